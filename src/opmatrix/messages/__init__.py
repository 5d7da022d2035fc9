"""The errors that users meet, and the English that messages share."""

"""How to make valid nodes of each operator, in the language of `trials.forms`."""

"""Files, folders, interpreters and memory."""

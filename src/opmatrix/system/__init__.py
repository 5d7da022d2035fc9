"""Files, folders, interpreters, worker processes and memory."""

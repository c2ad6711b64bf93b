"""The typed catalog of operations and tasks, in JavaScript and Python."""

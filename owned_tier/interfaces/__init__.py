"""The command line, the language server and HTTP."""

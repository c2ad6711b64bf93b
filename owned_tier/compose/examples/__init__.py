"""Programs found from input and output examples. None is ever a table of the examples."""

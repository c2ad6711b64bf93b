"""The solver that repairs broken code."""

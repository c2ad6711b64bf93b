"""The solver that explains."""

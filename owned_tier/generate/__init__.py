"""Solvers that write new code."""

"""Solvers that change code as an instruction says."""

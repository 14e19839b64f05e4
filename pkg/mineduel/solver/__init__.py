"""Reasoning about a view: deductions, exact chances and uniform samples."""

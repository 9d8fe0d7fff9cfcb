"""Tests what formulas claim, on the values that the course gives its symbols."""

"""Finds the faults in parsed pages: numbers, formulas, links and programs. It runs nothing itself."""

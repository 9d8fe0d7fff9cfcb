"""Reads a student's file, and fits it. `make sync` copies these modules into snippets/fit_csv.py.

They end up in one file, on a student's own Python. So they must run on Python 3.9, import one another's names with
`from`, and never use the same top-level name twice.
"""

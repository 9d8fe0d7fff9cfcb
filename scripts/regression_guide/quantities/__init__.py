"""The names that a page's numbers comments may use: every public variable of every module in this folder.

A module finds a file from docs/data/ by its bare name.
"""

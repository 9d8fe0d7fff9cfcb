"""Markdown, formulas and notebook cells to HTML. Nothing here imports MkDocs."""

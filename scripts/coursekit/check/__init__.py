"""The doctest run. It knows Markdown and numbers, not regression and not MkDocs."""

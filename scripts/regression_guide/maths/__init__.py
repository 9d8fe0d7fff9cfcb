"""Regression in exact fractions, and the site's named examples. Imports nothing else of ours."""

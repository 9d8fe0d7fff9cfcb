"""Builds and checks a course site. It knows pages, numbers, formulas and questions, and no subject."""

"""Runs the site's programs and notebooks as a student would: in an empty folder, with nothing of ours."""

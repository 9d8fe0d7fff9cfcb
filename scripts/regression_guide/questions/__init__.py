"""The tutor's topics and mistakes."""

"""What the figures share, whether they are still or move."""

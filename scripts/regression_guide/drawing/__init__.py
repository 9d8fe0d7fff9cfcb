"""The guide's figures, drawn with matplotlib from maths/."""

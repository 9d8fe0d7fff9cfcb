"""Double a recipe."""

print(2 * 500)

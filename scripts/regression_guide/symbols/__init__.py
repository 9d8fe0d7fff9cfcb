"""What the symbols in the pages' formulas mean. Each is worked out by another route than the page's own."""

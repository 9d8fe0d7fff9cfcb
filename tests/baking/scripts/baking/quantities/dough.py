from fractions import Fraction
from pathlib import Path

from baking.recipe import FLOUR, WATER

flour, water = FLOUR, WATER
hydration = Fraction(water, flour)
loaves = len(Path("loaves.csv").read_text().split())

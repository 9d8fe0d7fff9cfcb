FLOUR, WATER = 500, 300  # grams

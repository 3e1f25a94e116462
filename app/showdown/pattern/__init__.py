"""Mini-notation and songs: pure Python on exact fractions, with seeded randomness."""

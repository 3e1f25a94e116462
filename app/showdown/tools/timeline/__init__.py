"""A run's history, and moving about in it."""

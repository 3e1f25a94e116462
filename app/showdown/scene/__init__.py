"""Reads, checks and instantiates scene files, and opens the project that holds them."""

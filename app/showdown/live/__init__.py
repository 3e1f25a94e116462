"""A run from launch to exit, and the tools that work on it meanwhile."""

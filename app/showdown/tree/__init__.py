"""The scene tree: nodes, their properties, signals and tasks, and the tick that moves them all on."""

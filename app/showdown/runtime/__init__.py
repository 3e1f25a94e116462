"""The game loop, from launch to exit, and recording a run so that it can be played again."""

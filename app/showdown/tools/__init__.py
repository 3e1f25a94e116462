"""What only a game's designer runs: hot reload, rewind and the inspector, and the keys that call them up."""

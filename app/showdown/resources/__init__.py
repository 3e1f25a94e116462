"""What a game keeps in files: its settings, pictures, shaders and saves, and the rules for values read from them."""

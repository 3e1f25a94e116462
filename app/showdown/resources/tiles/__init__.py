"""What a tile map is made of: tiles, cells, and the way that cells are laid out."""

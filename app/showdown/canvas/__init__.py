"""Where each 2D node is and what it looks like, as plain data for the renderer: transforms and draw lists."""

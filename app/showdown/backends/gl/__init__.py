"""Draws the renderer's batches with OpenGL 3.3. Import these modules only once a context exists."""

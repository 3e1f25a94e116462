"""The only code that talks to OpenGL, the window system or the sound device."""

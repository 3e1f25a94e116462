"""Makes sound with pyo, in a child process or offline. The game's own process imports only `speakers`."""

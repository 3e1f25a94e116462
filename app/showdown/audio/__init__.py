"""Sound output. pyo runs in a child process, or offline; the game process imports only `speakers`."""

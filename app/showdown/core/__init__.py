"""The scene tree and its value types. Nothing here draws, plays sound or reads scene files."""

"""A real window: input devices in, frames out."""

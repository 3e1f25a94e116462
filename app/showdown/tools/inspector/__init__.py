"""The F1 panel, which shows the running game's nodes and edits them."""

"""Turns the canvas's draw lists into a few batches of quads, and hands those to a back end. It knows no node type."""

"""The shape of the sound that is made."""

from __future__ import annotations

SAMPLE_RATE = 44_100
BLOCK = 512  # Samples at a time. 256 leaves gaps under load.

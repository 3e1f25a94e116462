"""Folds surround sound down to two speakers."""

from __future__ import annotations

import numpy as np

_SIDE = 0.5**0.5
# How much of each speaker goes left and right. The bass channel is left out, as is usual.
_SHARES = {
    "L": (1, 0),
    "R": (0, 1),
    "C": (_SIDE, _SIDE),
    "l": (_SIDE, 0),
    "r": (0, _SIDE),
    "c": (0.5, 0.5),
    "_": (0, 0),
}
# The speakers in order, by their number. Small letters are behind or beside the listener.
_WAV_AND_FLAC = {3: "LRC", 4: "LRlr", 5: "LRClr", 6: "LRC_lr", 7: "LRC_clr", 8: "LRC_lrlr"}
_VORBIS = {3: "LCR", 4: "LRlr", 5: "LCRlr", 6: "LCRlr_", 7: "LCRlrc_", 8: "LCRlrlr_"}


def in_stereo(samples: np.ndarray, container: str) -> np.ndarray:
    """Rows of one sample from each channel, with at most two channels."""
    if (count := samples.shape[1]) <= 2:
        return samples
    speakers = (_VORBIS if container == "OGG" else _WAV_AND_FLAC).get(count, "c" * count)
    folded: np.ndarray = samples @ (np.array([_SHARES[each] for each in speakers], np.float32) * _SIDE)
    return folded

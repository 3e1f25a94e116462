"""Imports pyo safely."""

from __future__ import annotations

import ctypes
import os
import sys
from contextlib import suppress
from typing import Any

from showdown.audio.format import BLOCK, SAMPLE_RATE
from showdown.errors import ShowdownError

NO_PYO = "pyo is not available"


def import_pyo() -> Any:
    """pyo, with no banner, and able to see a Linux desktop's sound devices."""
    os.environ["PYO_GUI_WX"] = "0"
    if sys.platform == "linux":
        # The wheel's own libasound looks for its plug-ins in the wrong folder.
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2", mode=ctypes.RTLD_GLOBAL)
    try:
        # In single precision, rounding now and then makes a delay line read past its end. A NaN there never fades.
        import pyo64 as pyo
    except ImportError as error:
        raise ShowdownError(f"{NO_PYO} ({error})") from None
    return pyo


def make_server(audio: str) -> Any:
    """A stereo server that is yet to be booted."""
    server = import_pyo().Server(sr=SAMPLE_RATE, nchnls=2, buffersize=BLOCK, duplex=0, audio=audio, verbosity=1)
    server.deactivateMidi()
    return server

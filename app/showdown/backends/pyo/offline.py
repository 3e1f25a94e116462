"""Renders sound with no device, the same bytes every time."""

from __future__ import annotations

import wave
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from showdown.audio.format import BLOCK, SAMPLE_RATE
from showdown.backends.pyo.library import import_pyo, make_server
from showdown.resources.replacing import replacing
from showdown.tree.audio import Message


def _blocks(messages: Iterable[tuple[float, Message]], seconds: float) -> Iterator[np.ndarray]:
    from showdown.backends.pyo.mixer import LOOKAHEAD_SAMPLES
    from showdown.backends.pyo.synth import Synth

    pyo, server = import_pyo(), make_server("manual").boot()
    server.setGlobalSeed(1)
    try:
        synth = Synth(server)
        table = pyo.DataTable(BLOCK, 2)
        recorder = pyo.TableFill(synth.mixer.output, table)
        pending = sorted(messages, key=lambda timed: timed[0])[::-1]
        server.start()
        # The limiter hears each sample a little before it lets it out. Dropping that delay keeps the grid.
        first, last = LOOKAHEAD_SAMPLES, LOOKAHEAD_SAMPLES + round(seconds * SAMPLE_RATE)
        while (now := synth.clock) < last:
            while pending and pending[-1][0] * SAMPLE_RATE <= now:
                synth.handle(pending.pop()[1])
            synth.work_ahead()
            server.process()
            # A table frees its buffer even while it is viewed, so no view is kept.
            block = np.stack([np.asarray(table.getBuffer(channel)) for channel in range(2)], axis=1)
            yield block[max(0, first - now) : last - now]
        recorder.stop()
    finally:
        server.stop()
        server.shutdown()


def render(messages: Iterable[tuple[float, Message]], seconds: float) -> np.ndarray:
    """Stereo samples from -1 to 1. Each message comes with the second at which it is sent."""
    return np.concatenate(list(_blocks(messages, seconds)))


def write_wav(file: Path, messages: Iterable[tuple[float, Message]], seconds: float) -> None:
    """Render to a 16-bit WAV file, a block at a time."""
    import_pyo()
    with replacing(file) as partial, partial.open("wb") as stream, wave.open(stream, "wb") as output:
        output.setparams((2, 2, SAMPLE_RATE, 0, "NONE", ""))
        for block in _blocks(messages, seconds):
            output.writeframesraw(np.round(block * 32767).astype("<i2").tobytes())

"""The sound process. It reads pickled messages on stdin, and writes a line on stdout for each warning.

pyo aborts its process when the sound server goes away, and any long C call in its process silences it.
"""

from __future__ import annotations

import gc
import os
import pickle
import queue
import signal
import sys
import threading
import time
from dataclasses import replace
from functools import cache, partial
from typing import TextIO

from showdown.audio.format import BLOCK
from showdown.backends.pyo.library import import_pyo, make_server
from showdown.backends.pyo.speakers import READY, WARNING
from showdown.errors import ShowdownError
from showdown.pattern.song import length_of
from showdown.tree.audio import Effect, Message, Music, looped

_STALE_AFTER = 0.3
_LONGEST_START = 5.0
_STUCK_AFTER = 3.0


def _listen(inbox: queue.SimpleQueue[tuple[float, Message]]) -> None:
    try:
        while True:
            inbox.put(pickle.load(sys.stdin.buffer))
    finally:
        # The pipe closes however the game ends, even by SIGKILL.
        os._exit(0)


def _start_listening(inbox: queue.SimpleQueue[tuple[float, Message]]) -> None:
    threading.Thread(target=_listen, args=(inbox,), daemon=True).start()


def _caught_up(music: Music, delay: float) -> Music:
    """A device takes a moment to start. That is better than a clipped opening, unless the game follows the beat."""
    if music.song is None or music.paused or delay < (_STALE_AFTER if music.keeps_time else _LONGEST_START):
        return music
    length, reached = length_of(music.song), music.position + delay
    return replace(music, position=looped(reached, length, music.loop_offset) if music.loop else reached)


def _serve(inbox: queue.SimpleQueue[tuple[float, Message]], report: TextIO) -> None:
    pyo = import_pyo()
    # Booting with no device is a segmentation fault.
    if (device := pyo.pa_get_default_output()) < 0:
        raise ShowdownError("no sound device was found")
    server = make_server("portaudio")
    if sys.platform != "win32":  # There pyo has chosen DirectSound's, and this is that of MME, which lags more.
        server.setOutputDevice(device)
    if not server.boot().getIsBooted():
        raise ShowdownError("the sound device could not be opened")
    from showdown.backends.pyo.synth import Synth

    if sys.platform == "win32":  # Not sooner: there, a DLL that looks at stdin as it loads waits for any read of it.
        _start_listening(inbox)
    synth = Synth(server, music_lead_in=3 * BLOCK)
    synth.mixer.output.out()
    gc.freeze()
    # The audio callback needs the GIL, and must not wait the usual 5 ms for it.
    sys.setswitchinterval(0.0005)
    server.start()
    print(READY, file=report, flush=True)

    warn_once, heard_late = cache(partial(print, WARNING, file=report, flush=True)), set[bytes]()
    clock, clock_moved = 0, time.monotonic()
    while time.monotonic() - clock_moved < _STUCK_AFTER:
        try:
            sent, message = inbox.get(timeout=0.02)
            # What was asked for while the device started is heard late, but each sound only once, not as a burst.
            if isinstance(message, Effect) and message.volume and time.time() - sent > _STALE_AFTER:
                if (sound := pickle.dumps(message.sound)) in heard_late:
                    continue
                heard_late.add(sound)
            synth.handle(_caught_up(message, time.time() - sent) if isinstance(message, Music) else message)
        except queue.Empty:
            heard_late.clear()
        except ValueError as error:
            warn_once(str(error))
        try:
            synth.work_ahead()
        except ValueError as error:
            warn_once(str(error))
        if synth.clock != clock:
            clock, clock_moved = synth.clock, time.monotonic()
    raise ShowdownError("the sound device stopped")


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # pyo and ALSA chatter on both standard streams, so reports get a descriptor of their own.
    report = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)
    inbox: queue.SimpleQueue[tuple[float, Message]] = queue.SimpleQueue()
    if sys.platform != "win32":
        _start_listening(inbox)
    try:
        _serve(inbox, report)
    except Exception as error:
        print(error, file=report, flush=True)
    os._exit(1)


if __name__ == "__main__":
    main()

"""Note names."""

import re
from functools import lru_cache

_NAME = re.compile(r"([a-g])([#sbf]*)(-?\d)?", re.IGNORECASE)
_SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
_DEFAULT_OCTAVE = 3

# A hit with no pitch of its own, for noise.
UNPITCHED = "x"


@lru_cache(maxsize=1024)
def midi_number(note: str) -> float:
    """From a name such as c4, F#3, fs3, Bb2 or bf2, or from a MIDI number. C4 is 60."""
    if match := _NAME.fullmatch("c" if note.lower() == UNPITCHED else note):
        letter, accidentals, octave = match[1].lower(), match[2].lower(), int(match[3] or _DEFAULT_OCTAVE)
        number = float(12 * (octave + 1) + _SEMITONES[letter] + sum(1 if mark in "#s" else -1 for mark in accidentals))
    elif re.fullmatch(r"-?\d*\.?\d+", note):
        number = float(note)
    else:
        raise ValueError(f"'{note}' is not a note such as c3, f#4 or bb2, a MIDI number, or {UNPITCHED}")
    if not 0 <= number <= 135:
        raise ValueError(f"'{note}' is outside the range of notes, 0 (c-1) to 135 (d#10)")
    return number


def frequency(midi: float) -> float:
    """Hertz, in equal temperament with A4 at 440."""
    return float(440 * 2 ** ((midi - 69) / 12))

import re
from collections import deque
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Any

from scripts.botfights.content.catalogue import Catalogue
from scripts.botfights.content.formats import PLACEHOLDER, Moment, Voice
from scripts.botfights.show.speech import Speech
from showdown import Label, Node2D, ShowdownError, SoundPlayer, data_folder

_MOST_SYLLABLES = 22
_SYLLABLES_PER_WORD = 1.6


class Announcer(Node2D):
    """Captions every line. It speaks where it can, and otherwise babbles. A line never talks over the one before."""

    voice: str = ""
    caption_time: float = 3.6
    share_of_catchphrases: float = 0.2

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self._speech = Speech(data_folder() / "botfights-speech")
        self._recent: deque[str] = deque(maxlen=60)
        self._coming: tuple[Future[Path | None], str] | None = None
        self._syllables: deque[float] = deque()
        self._shown_for = self._quiet_at = 0.0

    def _exit_tree(self) -> None:
        self._speech.close()

    @property
    def _voice(self) -> Voice:
        voices = Catalogue(self.get_tree().resources).voices()
        return voices.get(self.voice) or next(iter(voices.values()))

    def change_voice(self) -> None:
        self.voice = self.get_tree().rng("announcer").choice(list(Catalogue(self.get_tree().resources).voices()))

    def call(self, moment: Moment, **names: str) -> None:
        rng, lines = self.get_tree().rng("announcer"), Catalogue(self.get_tree().resources).lines().lines[moment]
        line = rng.choice([line for line in lines if line not in self._recent] or lines)
        self._recent.append(line)
        if self._voice.catchphrases and rng.random() < self.share_of_catchphrases + (moment == "intro"):
            line = f"{rng.choice(self._voice.catchphrases)} {line}"
        self.say(PLACEHOLDER.sub(lambda match: names.get(match[1], ""), line))

    def say(self, text: str) -> None:
        self.get_node("Caption", Label).text, self._shown_for = text, 0.0
        if self._speech.program and self.get_tree().audio.is_heard:
            self._coming = self._speech.request(text, self._voice), text
        else:
            self._babble(text)

    def _babble(self, text: str) -> None:
        """The pitch follows the words, so a line always sounds the same."""
        syllables = re.findall(r"[^aeiouy\W]*[aeiouy]+|\w", text.lower())[:_MOST_SYLLABLES]
        wobble = self._voice.wobble
        self._syllables = deque(2 ** (wobble * (sum(map(ord, each)) % 9 - 4) / 48) for each in syllables)

    def _process(self, delta: float) -> None:
        self._shown_for += delta
        self.visible = self._shown_for < self.caption_time and bool(self.get_node("Caption", Label).text)
        now, player = self.get_tree().ticks / 60, self.get_node("Mouth", SoundPlayer)
        if now < self._quiet_at:
            return
        if self._coming is not None and self._coming[0].done():
            (made, text), self._coming = self._coming, None
            with suppress(ShowdownError):
                if (file := made.result()) and self.visible:
                    self._quiet_at = now + player.play_file(file)
                    return
            self._babble(text * self.visible)
        elif self._syllables:
            voice, babble = self._voice, self.get_node("Babble", SoundPlayer)
            babble.sound, babble.pitch_scale = voice.babble, voice.babble_pitch * self._syllables.popleft()
            babble.play()
            self._quiet_at = now + 60 / voice.speed / _SYLLABLES_PER_WORD / 2

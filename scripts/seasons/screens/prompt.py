from scripts.seasons.prompts import with_keys
from showdown import Label


class Prompt(Label):
    """Shows its `words` with the keys that are bound now, on the device in use."""

    words: str = ""

    def _ready(self) -> None:
        self._process(0.0)

    def _process(self, delta: float) -> None:
        if self.is_visible_in_tree():
            self.text = with_keys(self, self.words)

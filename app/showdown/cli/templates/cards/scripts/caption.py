from typing import Annotated

from showdown import RichTextLabel, Translatable


class Caption(RichTextLabel):
    """Rich text in the player's language, made of those phrases whose {value} is neither 0 nor empty."""

    phrases: Annotated[list[str], Translatable] = []
    values: dict[str, int | str] = {}
    separator: str = "\n"

    def _process(self, delta: float) -> None:
        wanted = [f"{{{name}}}" for name, value in self.values.items() if value]
        shown = [self.tr(phrase) for phrase in self.phrases if any(name in phrase for name in wanted)]
        self.text = self.separator.join(shown).format(**self.values)

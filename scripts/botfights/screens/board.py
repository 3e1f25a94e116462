from scripts.botfights.content.catalogue import title_of
from scripts.botfights.league.challenges.phrasing import labelled_answers
from scripts.botfights.league.record import Answer, Record, Round
from scripts.botfights.screens.text import excerpt
from showdown import CanvasLayer, Color, ColorRect, Label, Node2D, ProgressBar

_SIDES = "Left", "Right"


class Board(CanvasLayer):
    """A fight's names, health, prompt and answers."""

    longest_text: int = 300
    longest_answer: int = 130
    right_color: Color = Color.of("#5BE37A")
    wrong_color: Color = Color.of("#FF5C6C")
    waiting_color: Color = Color.of("#4A4166")

    def introduce(self, record: Record) -> None:
        for side, fighter in zip(_SIDES, record["fighters"], strict=True):
            self.get_node(f"{side}/Name", Label).text = excerpt(fighter["name"], 40)
            self.get_node(f"{side}/Rating", Label).text = f"TIER {fighter['tier']}   {fighter['rating_before']:.0f}"
            for bar in ("Health", "Loss"):
                self.get_node(f"{side}/{bar}", ProgressBar).max_value = record["max_health"]
                self.get_node(f"{side}/{bar}", ProgressBar).value = record["max_health"]
        modifier = "" if record["modifier"] == "none" else f", with {record['modifier'].replace('_', ' ')}"
        self.tell(f"FIGHT {record['id']}", f"Live from the {record['arena'].replace('_', ' ')}{modifier}")

    def tell(self, heading: str, text: str) -> None:
        self.get_node("Heading", Label).text, self.get_node("Prompt", Label).text = (
            heading,
            excerpt(text, self.longest_text),
        )
        for side in range(2):
            self.show_words(side, "", "", self.waiting_color)

    def ask(self, number: int, asked: Round) -> None:
        self.tell(f"ROUND {number}: {title_of(asked['type'])}", asked["prompt"])
        for side in range(2):
            self.show_words(side, "...", "", self.waiting_color)

    def gist_of(self, answer: Answer) -> str:
        """A model's final answer, without the working that came before it."""
        words = (labelled_answers(answer["text"]) or [answer["text"]])[-1].strip()
        return f"({answer['error']})" if answer["error"] else words or "(silence)"

    def show_answer(self, side: int, answer: Answer) -> None:
        verdict = "NO ANSWER" if answer["error"] else "RIGHT" if answer["correct"] else "WRONG"
        color = self.right_color if answer["correct"] else self.wrong_color
        self.show_words(side, self.gist_of(answer), f"{verdict}   {answer['ms'] / 1000:.2f} s", color)

    def reveal(self, expected: str) -> None:
        self.get_node("Heading", Label).text += f"    ANSWER: {excerpt(expected, 40)}"

    def show_words(self, side: int, words: str, verdict: str, color: Color) -> None:
        box = self.get_node(f"{_SIDES[side]}Answer", ColorRect)
        box.border_color, box.get_node("Words", Label).text = color, excerpt(words, self.longest_answer)
        box.get_node("Verdict", Label).text, box.get_node("Verdict", Label).color = verdict, color

    def show_health(self, health: list[int]) -> None:
        for side, value in zip(_SIDES, health, strict=True):
            self.get_node(f"{side}/Health", ProgressBar).value = value
            self.create_tween().tween_property(self.get_node(f"{side}/Loss"), "value", value, 0.4).set_delay(0.4)

    def health(self) -> list[int]:
        return [round(self.get_node(f"{side}/Health", ProgressBar).value) for side in _SIDES]

    def flash_banner(self, text: str, seconds: float | None = 1.1) -> None:
        """With no `seconds`, it stays."""
        banner = self.get_node("Banner", Label)
        banner.text, banner.alpha = text, 1.0
        tween = banner.create_tween()
        tween.tween_property(banner, "scale", (1, 1), 0.3).from_((1.5, 1.5)).set_ease("back_out")
        if seconds is not None:
            tween.tween_interval(seconds)
            tween.tween_callback(lambda: self._clear_banner(banner, text))

    def _clear_banner(self, banner: Node2D, text: str) -> None:
        if self.get_node("Banner", Label).text == text:
            banner.alpha = 0.0

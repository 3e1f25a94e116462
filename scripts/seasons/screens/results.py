from scripts.seasons.progress import Result
from scripts.seasons.world.tally import Tally
from showdown import AnimationPlayer, Label, Node2D


def stopwatch_text(seconds: float) -> str:
    minutes, tenths = divmod(round(seconds * 10), 600)
    return f"{minutes}:{tenths / 10:04.1f}"


class Results(Node2D):
    def reveal(self, tally: Tally, best: Result | None, bonus: int) -> None:
        """`best` is from before this run."""
        now = tally.result()
        better = now.better_of(best or now)
        for column, result in (("Now", now), ("Best", better)):
            lines = (
                stopwatch_text(result.seconds),
                f"{result.items} / {len(tally.items)}",
                f"{result.secrets} / {len(tally.secrets)}",
            )
            self.get_node(column, Label).text = "\n".join(lines)
        self.get_node("News", Label).text = "\n".join(
            "NEW!" * (old != new) for old, new in zip(best or better, better, strict=True)
        )
        self.get_node("Bonus", Label).text = f"Time bonus  +{bonus}" if bonus else ""
        self.get_node("Animation", AnimationPlayer).play("show")

from showdown import Label, Node2D, Signal

from .menu import describe


class Night(Node2D):
    """One run, which keeps the score and saves the best. Its Schedule keeps the time."""

    won = Signal()
    lost = Signal()

    seconds: float = 0
    kills: int = 0

    def count_kill(self) -> None:
        self.kills += 1

    def finish(self, survived: bool) -> None:
        tree, result = self.get_tree(), (int(self.seconds), self.kills)
        best = tree.saves.get("best", (0, 0))
        tree.saves.set("best", max(result, best))
        verdict = "A new best!" if result > best else f"Best: {describe(*best)}"
        self.get_node("Hud/Result/Score", Label).text = f"{describe(*result)}\n{verdict}"
        tree.paused = True
        (self.won if survived else self.lost).emit()

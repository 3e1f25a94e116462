import numpy as np

from showdown import Node, Vector2

from .dungeon import Dungeon, Points

HEADINGS = np.array([Vector2.from_angle(turn * np.pi / 8) for turn in range(16)])
STRIDES = np.array([18, 40, 70, 110, 160, 220])


def distances(spots: Points, others: Points) -> Points:
    return np.sqrt((spots[..., :1] - others[:, 0]) ** 2 + (spots[..., 1:] - others[:, 1]) ** 2)


class Bot(Node):
    """Plays under --autoplay: it takes the fiercest card, and walks towards embers and away from monsters."""

    heading: Vector2 = Vector2.ZERO

    def think(self) -> None:
        tree = self.get_tree()
        if not tree.autoplay or not (scene := tree.current_scene):
            return
        if scene.name == "Night" and not tree.paused:
            self.heading = x, y = self._best_heading(scene.get_node("Dungeon", Dungeon))
            tree.input.hold_actions({"left": max(-x, 0), "right": max(x, 0), "up": max(-y, 0), "down": max(y, 0)})
        elif tree.ticks % 30 == 0 and scene.name == "Title":
            tree.input.action_tap("ui_accept")
        elif tree.ticks % 30 == 0 and (menu := scene.get_node("Hud/LevelUp")).visible:
            fiercest = max(1, 0, 2, key=lambda card: len(menu.offered[card].adds.keys() & {"damage", "flames", "hits"}))
            has_focus = menu.get_node("Cards").get_child(fiercest).has_focus()
            tree.input.action_tap("ui_accept" if has_focus else "ui_left" if fiercest == 0 else "ui_right")

    def _best_heading(self, dungeon: Dungeon) -> Vector2:
        spots = HEADINGS[:, None] * STRIDES[:, None] + dungeon.get_node("Hero").position
        crowded = np.tanh(np.exp(-((distances(spots, dungeon.get_node("Horde").points) / 36) ** 2)).sum(axis=2))
        behind_wall = dungeon.are_solid(spots).cumsum(axis=1) > 0
        danger = np.where(behind_wall, 1.1, crowded) @ np.exp(-STRIDES / 80)
        embers = np.exp(-distances(spots[:, 2], dungeon.get_node("Embers").positions) / 90).sum(axis=1)
        scores = np.log(embers + 1e-4) + 0.5 * HEADINGS @ self.heading - 9 * danger
        return Vector2(*HEADINGS[scores.argmax()].tolist())

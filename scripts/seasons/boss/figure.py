import math

from scripts.seasons.boss.boss import Boss
from showdown import Camera2D, CanvasLayer, Color, Label, Node2D, Particles2D, Sprite2D, Vector2


class Figure(Node2D):
    """How a boss looks: he rears up for each attack, and slumps under circling stars while he can be hit."""

    hints: dict[str, str] = {}

    def _process(self, delta: float) -> None:
        boss, look, now = self.get_node("..", Boss), self.get_node("Look", Sprite2D), self.get_tree().time
        is_open, is_down = boss.stage == "open", boss.stage in ("open", "beaten")
        swell = 0.02 * math.sin(now * (10 if boss.stage == "attacking" else 4))
        wanted = Vector2(1.14, 0.72) if is_down else Vector2(1 - swell, 1 + swell)
        look.texture, look.scale = boss.sprite, look.scale.lerp(wanted, min(1.0, 9 * delta))
        look.rotation = 0.07 * math.sin(now * 5) * is_down
        look.modulate = look.modulate.lerp(Color.WHITE, min(1.0, 5 * delta))
        for index, star in enumerate(self.get_node("Stars").get_children(Sprite2D)):
            angle = now * 4 + index * math.tau / 3
            star.visible, star.position = is_down, (50 * math.cos(angle), 10 * math.sin(angle))
        is_closing = is_open and boss.clock - boss.since > boss.phase.open_for - 1
        arrow = self.get_node("Arrow", Node2D)
        arrow.visible, arrow.y = is_open and not (is_closing and now % 0.2 < 0.1), -156 - 10 * abs(math.sin(now * 6))
        self._show_banner(boss)

    def _show_banner(self, boss: Boss) -> None:
        banner = self.get_node("Banner", CanvasLayer)
        banner.visible = boss.stage not in ("waiting", "beaten")
        banner.get_node("Title", Label).text = boss.title.upper()
        for index, heart in enumerate(banner.get_node("Hearts").get_children(Sprite2D)):
            heart.alpha = 1.0 if index < 3 - boss.hits else 0.25
        if banner.visible:
            hint = {"open": boss.hit_by, "attacking": "" if boss.phase.open_for else "survive"}.get(boss.stage, "")
            banner.get_node("Hint", Label).text = self.hints.get(hint, "")

    def on_wound_up(self) -> None:
        look = self.get_node("Look", Sprite2D)
        look.scale, look.modulate = Vector2(0.86, 1.2), Color(1, 0.6, 0.55)

    def on_hit(self) -> None:
        self.get_node("Look", Sprite2D).scale = Vector2(1.5, 0.4)
        self.get_node("Sparks", Particles2D).burst()
        if player := self.get_node("..", Boss).player:
            player.get_node("Camera", Camera2D).shake(0.014, 0.3)

    def on_spoke(self, line: str) -> None:
        self.get_tree().call_group("hud", "announce", line.upper(), 2.0)

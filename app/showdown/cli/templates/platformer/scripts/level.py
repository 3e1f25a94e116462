from showdown import Camera2D, Label, Node2D, TileMap, clamp

from .coin import Coin
from .hero import Hero


class Level(Node2D):
    """Counts the coins, keeps the hero on the map, and saves the player's progress at the flag."""

    next_scene: str = "ending"
    coins: int = 0
    coins_in_all: int = 0

    def _ready(self) -> None:
        self.coins_in_all = len(self.get_tree().get_nodes_in_group("coins"))
        self._hero = self.get_node("Map/Things/Hero", Hero)
        self._bounds = self.get_node("Map/Ground", TileMap).get_rect()
        camera = self._hero.get_node("Camera", Camera2D)
        camera.limit_left, camera.limit_top = self._bounds.position
        camera.limit_right, camera.limit_bottom = self._bounds.end

    def _process(self, delta: float) -> None:
        self.get_node("Hud/Coins", Label).text = f"{self.coins}/{self.coins_in_all}"
        self._hero.x = clamp(self._hero.x, self._bounds.x, self._bounds.end.x)
        if self._hero.y > self._bounds.end.y:
            self._hero.die()

    def on_coin_reached(self, coin: Coin) -> None:
        coin.collect()
        self.coins += 1

    def on_flag_reached(self) -> None:
        self._hero.in_control = False
        tree = self.get_tree()
        best: dict[str, int] = tree.saves.get("best_coins", {})
        best[tree.current_scene_path] = max(self.coins, best.get(tree.current_scene_path, 0))
        tree.saves.set("best_coins", best)
        tree.saves.set("continue_from", self.next_scene)

    def retry(self) -> None:
        self.get_tree().fade_to_scene(self.get_tree().current_scene_path, 0.2, 0.2)

    def move_on(self) -> None:
        self.get_tree().fade_to_scene(self.next_scene)

    def leave(self) -> None:
        self.get_tree().fade_to_scene("title")

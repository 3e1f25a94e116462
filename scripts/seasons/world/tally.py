from scripts.seasons.autoloads import state
from scripts.seasons.progress import Result
from showdown import Node


class Tally(Node):
    """How a level is going. Things in the groups `items` and `secrets` count, once they have told it they are done."""

    seconds: float = 0.0
    hits_taken: int = 0
    done: list[str] = []
    items: list[str] = []
    secrets: list[str] = []

    def _physics_process(self, delta: float) -> None:
        self.seconds += delta * (state(self).state != "won")

    def take_stock(self) -> None:
        """Before any room is opened, so that only the level's own count."""
        self.items, self.secrets = (
            [each.get_path() for each in self.get_tree().get_nodes_in_group(group)] for group in ("items", "secrets")
        )

    def note(self, thing: Node) -> None:
        if thing.get_path() not in self.done:
            self.done.append(thing.get_path())

    def on_hit(self) -> None:
        self.hits_taken += 1

    def restore(self, top: Node) -> None:
        for thing in top.walk():
            if thing.is_in_group("placed") and thing.get_path() in self.done:
                thing.call_deferred("was_done")

    def result(self) -> Result:
        items, secrets = (sum(path in self.done for path in paths) for paths in (self.items, self.secrets))
        return Result(round(self.seconds, 2), items, secrets)

from showdown import Label


class BestCoins(Label):
    """Adds up the most coins ever collected in each level, and says nothing until there are some."""

    message: str = "{coins}"

    def _ready(self) -> None:
        best: dict[str, int] = self.get_tree().saves.get("best_coins", {})
        if coins := sum(best.values()):
            self.text = self.message.format(coins=coins)

from showdown import Button


class GameCard(Button):
    """Starts one of the project's games."""

    game: str = ""

    def play(self) -> None:
        self.get_tree().change_game(self.game)

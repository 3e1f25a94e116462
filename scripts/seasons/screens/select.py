from scripts.seasons.autoloads import campaign, state
from scripts.seasons.progress import best_result
from scripts.seasons.screens.hud import clock_text
from showdown import Button, InputEvent, Label, Node2D


class Select(Node2D):
    """Its cards are the campaign's levels, in order. One that has been won can be played again."""

    def _ready(self) -> None:
        state(self).state, levels = "chooser", campaign(self).levels
        places = [(season, number, path) for season in levels for number, path in enumerate(levels[season], 1)]
        self.get_node("Back", Button).grab_focus()
        for card, (season, number, path) in reversed(
            list(zip(self.get_node("Cards").get_children(Button), places, strict=True))
        ):
            card.position = 480 + (number - 3) * 184, 190 + (season - 1) * 176
            card.disabled = not campaign(self).is_won(path)
            card.get_node("Picture").modulate = "#403858" if card.disabled else "white"
            card.get_node("Number", Label).text = f"{season}-{number}"
            words = "Not won yet" if card.disabled else ""
            if best := best_result(self.get_tree().saves, path):
                secrets = f"{best.secrets} secret{'s' * (best.secrets != 1)}"
                words = f"{clock_text(best.seconds)}   {best.items} items   {secrets}"
            card.get_node("Best", Label).text = words
            card.pressed.connect(self.on_chosen, arguments=(season, number))
            if not card.disabled and (
                path == campaign(self).level_scene() or self.get_node("Back", Button).has_focus()
            ):
                card.grab_focus()

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel"):
            campaign(self).quit_to_title()

    def on_chosen(self, season: int, number: int) -> None:
        if state(self).state == "chooser":
            campaign(self).play_again(season, number)

from scripts.seasons.autoloads import campaign, state
from scripts.seasons.campaign import ATTRACT_KEY
from scripts.seasons.progress import Progress
from showdown import Button, InputEvent, Label, Node2D, Timer


class Title(Node2D):
    """Coming back here resets the playthrough. At launch, it goes on to wherever the State was `--set` to."""

    def _ready(self) -> None:
        tree, now = self.get_tree(), state(self)
        tree.paused = False
        if campaign(self).mode:
            campaign(self).mode = ""
            now.reset()
        if now.state != "title":
            campaign(self).mode = "story"
            onward = {"chooser": "seasons/chooser", "game_complete": campaign(self).closing_scene()}
            self.call_deferred(tree.change_scene_to_file, onward.get(now.state, campaign(self).level_scene()))
        else:
            self._offer(Progress.saved(tree.saves))

    def _offer(self, progress: Progress | None) -> None:
        tree, levels = self.get_tree(), (level for season in campaign(self).levels.values() for level in season)
        self.get_node("Levels").visible = any(map(campaign(self).is_won, levels))
        if tree.saves.get(ATTRACT_KEY, False):
            self.get_node("Demo").show()
            self.get_node("Idle", Timer).start()
        if progress is not None and not tree.autoplay:
            self.get_node("Continue").show()
            self.get_node("Continue/Where", Label).text = "{player_name}\n{season}-{level}".format(**progress.state)
        buttons = [button for button in self.get_children(Button) if button.visible]
        for index, button in enumerate(buttons):
            button.y = 352 + (index - (len(buttons) - 1) / 2) * 54
        buttons[0].grab_focus()

    def _input(self, event: InputEvent) -> None:
        if not (idle := self.get_node("Idle", Timer)).is_stopped():
            idle.start()

    def on_play(self) -> None:
        if state(self).state == "title":
            campaign(self).go_to("seasons/chooser")

    def on_continue(self) -> None:
        if state(self).state == "title" and (progress := Progress.saved(self.get_tree().saves)):
            campaign(self).resume(progress)

    def on_levels(self) -> None:
        if state(self).state == "title":
            campaign(self).go_to("seasons/select")

    def on_demo(self) -> None:
        if state(self).state == "title":
            campaign(self).start_demo()

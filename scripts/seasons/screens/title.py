from scripts.seasons.autoloads import campaign, state
from scripts.seasons.campaign import ATTRACT_KEY
from showdown import InputEvent, Node2D, Timer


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
        elif tree.saves.get(ATTRACT_KEY, False):
            self.get_node("Demo").show()
            self.get_node("Idle", Timer).start()

    def _input(self, event: InputEvent) -> None:
        if not (idle := self.get_node("Idle", Timer)).is_stopped():
            idle.start()

    def on_play(self) -> None:
        if state(self).state == "title":
            campaign(self).go_to("seasons/chooser")

    def on_demo(self) -> None:
        if state(self).state == "title":
            campaign(self).start_demo()

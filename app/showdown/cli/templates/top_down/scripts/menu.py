from showdown import Control, Label


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def describe(seconds: int, kills: int) -> str:
    return f"{clock(seconds)} alight, {kills} monsters"


class Menu(Control):
    """What the title and the result screen can do."""

    def show_best(self) -> None:
        if best := self.get_tree().saves.get("best", ()):
            self.get_node("Best", Label).text = f"Best: {describe(*best)}"

    def go_to(self, scene: str) -> None:
        self.get_tree().paused = False
        self.get_tree().change_scene_to_file(scene)

    def quit(self) -> None:
        self.get_tree().quit()

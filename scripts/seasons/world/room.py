from scripts.seasons.world.place import Place


class Room(Place):
    """A secret room. Opened alone, it brings in a player of its own."""

    def _ready(self) -> None:
        super()._ready()
        if self.get_tree().current_scene is self:
            self.add_child(self.get_tree().load_scene("seasons/play").instantiate()).begin()

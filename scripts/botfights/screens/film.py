from pathlib import Path

from scripts.botfights.league.record import read_record
from scripts.botfights.screens.replay import Replay
from showdown import Label


class Film(Replay):
    """Acts out the record in a file, as `showdown botfights record --json` prints one, and then quits."""

    record_file: str = ""

    async def _ready(self) -> None:
        self.get_node("Board/Controls", Label).visible = False
        if not self.record_file:
            return self._set_up_idle("Name a record's file with: --set .:record_file=fight.json")
        self.play(read_record(Path(self.record_file).read_bytes()))
        await self.ended
        await self._wait(self.pause_between_fights)
        return self.get_tree().quit()

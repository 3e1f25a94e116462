from showdown import Button, CanvasLayer, NonNegative, Signal


class KnockOut(CanvasLayer):
    """The choice after the knock-out. It comes late, so that a last press of the pose key cannot make it."""

    kept_going = Signal()
    took_the_win = Signal()

    delay: NonNegative = 2.2
    bot_waits: NonNegative = 1.5

    async def offer(self) -> None:
        tree = self.get_tree()
        await tree.create_timer(self.delay, process_always=False, ignore_time_scale=True)
        self.visible = True
        self.take_focus()
        if tree.autoplay:
            await tree.create_timer(self.bot_waits, process_always=False)
            self.keep_going()

    def take_focus(self) -> None:
        if self.visible:
            self.get_node("KeepGoing", Button).grab_focus()

    def keep_going(self) -> None:
        if self.visible:
            self.visible = False
            self.kept_going.emit()

    def take_the_win(self) -> None:
        self.took_the_win.emit()

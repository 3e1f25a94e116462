from showdown import Button, InputEvent, Node2D, RichTextLabel, Signal

GEM = "[img=24]examples/interface/gem.svg[/img]"


class Dialogue(Node2D):
    """The conversation is one `async` method, which reads from top to bottom."""

    advanced = Signal()
    answered = Signal()
    gem_taken = Signal()

    letters_a_second: float = 60

    async def _ready(self) -> None:
        await self.say(
            self.tr("[font_size=30]Hoo![/font_size] Nobody comes this way after dark. Nobody [i]sensible[/i].")
        )
        await self.type_out(self.tr("What do they call you?"))
        (field := self.get_node("%Name")).show()
        field.grab_focus()
        name = RichTextLabel.escape(await field.text_submitted or self.tr("Nobody"))
        field.hide()
        await self.type_out(self.tr("Well, [b]{name}[/b], can you climb?").format(name=name))
        if await self.choose(self.tr("Of course"), self.tr("Not at all")) == 1:
            await self.say(self.tr("Then it is lucky that you have a pointer."))
        await self.type_out(
            self.tr("My [color=#4FD1C5]gem[/color] {gem} is stuck in that tree. Click it down.").format(gem=GEM)
        )
        if self.get_node("Gem").visible:
            await self.gem_taken
        await self.say(self.tr("[u]Thank you[/u], {name}. Mind the wolves.").format(name=name))
        self.get_tree().reload_current_scene()

    async def type_out(self, text: str) -> None:
        line = self.get_node("%Line")
        line.text, line.visible_characters = text, 0
        self.get_node("Box").grab_focus()
        while line.visible_ratio < 1:
            line.visible_characters += 1
            await self.get_tree().create_timer(1 / self.letters_a_second, process_always=False).timeout

    async def say(self, text: str) -> None:
        await self.type_out(text)
        key = self.get_tree().input.get_action_prompt("ui_accept")
        self.get_node("%Prompt").text = self.tr("Press {key}").format(key=key)
        await self.advanced
        self.get_node("%Prompt").text = ""

    async def choose(self, *answers: str) -> int:
        for index, answer in enumerate(answers):
            button = self.get_node("%Choices").add_child(Button(text=answer, size=(170, 40), autofocus=index == 0))
            button.pressed.connect(self.answered.emit, arguments=(index,))
        chosen: int = await self.answered
        for button in self.get_node("%Choices").get_children():
            button.queue_free()
        return chosen

    def on_box_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_accept") or (event.name == "mouse_left" and event.pressed):
            if (line := self.get_node("%Line")).visible_ratio < 1:
                line.visible_ratio = 1
            else:
                self.advanced.emit()

    def light_gem(self, size: float) -> None:
        self.get_node("Gem/Look").scale = size, size

    def on_gem_input(self, event: InputEvent) -> None:
        if event.name == "mouse_left" and event.pressed:
            self.get_node("Gem").hide()
            self.gem_taken.emit()

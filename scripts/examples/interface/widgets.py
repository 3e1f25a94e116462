from showdown import RichTextLabel, TabContainer


class Widgets(TabContainer):
    """Keeps a sentence about the hero in step with the form."""

    def _ready(self) -> None:
        self.get_tree().locale_changed.connect(self.describe)
        self.describe()

    def describe(self) -> None:
        name, calling, luck = (self.get_node(f"%{each}") for each in ("Name", "Calling", "Luck"))
        self.get_node("%Loot").value = luck.value
        gems = round(luck.value / 20)
        story = self.tr_n(
            "[b]{name}[/b] the [i]{calling}[/i] sets out with [color=#E09A2B]one gem[/color]",
            "[b]{name}[/b] the [i]{calling}[/i] sets out with [color=#E09A2B]{gems} gems[/color]",
            gems,
        ).format(
            name=RichTextLabel.escape(name.text or self.tr("Nobody")),
            calling=self.tr(calling.get_item_text(calling.selected)),
            gems=gems,
        )
        self.get_node("%Story").text = f"{story} [img=20]examples/interface/gem.svg[/img]"

    async def ask(self) -> None:
        if await self.get_node("%Sure").popup():
            self.current_tab = 1

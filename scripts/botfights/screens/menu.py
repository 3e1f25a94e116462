from scripts.botfights.content.catalogue import Catalogue
from scripts.botfights.league.bot import Bot, Brain
from scripts.botfights.show.ring import Ring
from scripts.botfights.show.show import show
from showdown import Label, Node2D


class Menu(Node2D):
    """Two of the league's bots spar behind the buttons."""

    autoplay_after: float = 1.0

    async def _ready(self) -> None:
        tree, ring, catalogue = self.get_tree(), self.get_node("Ring", Ring), Catalogue(self.get_tree().resources)
        rng = tree.rng("menu")
        first, second = rng.choices(show(self).store.bots() or [Bot(0, "nobody", Brain("mock"))], k=2)
        ring.set_up(rng.choice(list(catalogue.arenas())), (first.name, second.name), (first.tier, second.tier))
        await tree.create_timer(self.autoplay_after)
        if tree.autoplay:
            tree.input.action_tap("ui_accept")
        while True:
            await ring.perform(show(self).picker.pick(catalogue.moves("attack"), rng), rng.randrange(2))
            await tree.create_timer(1.5)

    def _process(self, delta: float) -> None:
        if self.get_tree().ticks % 15 == 1:
            fights = show(self).store.fight_count()
            note = (
                f"Seeding a new league: {fights} fights so far"
                if show(self).is_seeding
                else f"{fights:,} fights on record"
            )
            self.get_node("Panel/Note", Label).text = note

    def watch_any(self) -> None:
        show(self).fight = 0
        show(self).open("replay")

    def watch_live(self) -> None:
        show(self).fight = 0
        show(self).open("live")

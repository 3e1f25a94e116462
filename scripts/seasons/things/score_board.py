from scripts.seasons.boss.boss import Boss
from scripts.seasons.things.goal import Goal
from scripts.seasons.things.placed import Placed
from scripts.seasons.world.tally import Tally
from showdown import Label


class ScoreBoard(Placed):
    """Each goal, and each ball that floors the coach, is one to us. Each hit that the player takes is one to them."""

    def _process(self, delta: float) -> None:
        tree = self.get_tree()
        us = sum(goal.scored for goal in tree.get_nodes_in_group("goals", Goal))
        us += sum(boss.hits for boss in tree.get_nodes_in_group("bosses", Boss))
        them = sum(tally.hits_taken for tally in tree.get_nodes_in_group("tally", Tally))
        for side, score in (("Us", us), ("Them", min(99, them))):
            if (label := self.get_node(side, Label)).text != str(score):
                label.text = str(score)
                self.create_tween().tween_property(label, "scale", (1, 1), 0.5).from_((2, 2)).set_ease("back_out")

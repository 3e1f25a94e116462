from typing import Any

from scripts.botfights.content.archetype import HIP_HEIGHT
from scripts.botfights.content.catalogue import Catalogue, Entry
from scripts.botfights.content.timeline import HOME, Cue, State, Timeline
from scripts.botfights.show.arena import FLOOR, HEIGHT, WIDTH, ArenaView
from scripts.botfights.show.effects import Effects
from scripts.botfights.show.fighter import Fighter
from scripts.botfights.show.pixels import dress
from showdown import Camera2D, Node2D, Signal, Sprite2D, Vector2, clamp


class Ring(Node2D):
    """An arena with two fighters and a judge in it. It acts out one move at a time, from either side."""

    impact = Signal()
    finished = Signal()

    pixel_size: float = 3.0

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self._timeline: Timeline | None = None
        self._side = self._next_cue = 0
        self._time = 0.0
        self._props: dict[str, Sprite2D] = {}

    @property
    def arena(self) -> ArenaView:
        return self.get_node("Arena", ArenaView)

    @property
    def judge(self) -> Fighter:
        return self.get_node("Floor/Judge", Fighter)

    def fighter(self, side: int) -> Fighter:
        return self.get_node(("Floor/Left", "Floor/Right")[side], Fighter)

    def set_up(self, arena: str, names: tuple[str, str], tiers: tuple[int, int] = (0, 0)) -> None:
        """An arena that has no art, as from an old record, is shown as the first that has."""
        arenas = Catalogue(self.get_tree().resources).arenas()
        self.arena.show_arena(arenas.get(arena) or next(iter(arenas.values())))
        self.judge.become("judge", archetype="judge")
        for side in (0, 1):
            self.fighter(side).become(names[side], tiers[side])
        self.reset()

    def reset(self) -> None:
        """Drop any move, without its signals, and put both fighters home."""
        self._timeline = None
        self._clear_props()
        for side in (0, 1):
            self._place(self.fighter(side), State(*HOME), side)
            self.fighter(side).pose = "idle"
        self._aim(State(0, 0), 0)

    def perform(self, entry: Entry, side: int) -> Signal:
        """Await the result."""
        self.reset()
        self._timeline, self._side, self._time, self._next_cue = entry.timeline(), side, 0.0, 0
        return self.finished

    def _process(self, delta: float) -> None:
        if (timeline := self._timeline) is not None:
            self._time = min(self._time + delta, timeline.length)
            self._act(timeline)
        self.get_node("Floor", Node2D).modulate = self.arena.light()
        for side, shadow in enumerate(self.get_node("Floor/Shadows").get_children(Node2D)):
            fighter = self.fighter(side)
            shadow.x, shadow.alpha = fighter.x, fighter.alpha * clamp(1 + (fighter.y + HIP_HEIGHT) / 70, 0, 1)

    def _act(self, timeline: Timeline) -> None:
        time, side = self._time, self._side
        self._place(self.fighter(side), timeline.state("me", time), side)
        foe = timeline.state("foe", time)
        self._place(self.fighter(1 - side), foe._replace(scale_x=-foe.scale_x), side)
        self._aim(timeline.state("camera", time), side)
        for key, actor in timeline.actors.items():
            if actor.prop and actor.born <= time < actor.gone:
                if key not in self._props:
                    sprite = dress(
                        Sprite2D(name=actor.prop, z_index=-1 if actor.behind else 2),
                        timeline.family.props[actor.prop],
                        self.fighter(side).palette,
                    )
                    has_words = any(shape.text for shape in timeline.family.props[actor.prop].shapes)
                    sprite.flip_h = has_words and side == 1  # Or they would read backwards.
                    self._props[key] = self.get_node("Floor/Props").add_child(sprite)
                self._place(self._props[key], timeline.state(key, time), side)
            elif key in self._props:
                self._props.pop(key).free()
        while (
            self._timeline is timeline
            and self._next_cue < len(timeline.cues)
            and timeline.cues[self._next_cue].time <= time
        ):
            self._next_cue += 1
            self._follow(timeline.cues[self._next_cue - 1])
        if self._timeline is timeline and time >= timeline.length:
            self._timeline = None
            self.finished.emit()

    def _follow(self, cue: Cue) -> None:
        step, me, foe = cue.step, self.fighter(self._side), self.fighter(1 - self._side)
        me.pose, foe.pose = step.pose or me.pose, step.foe_pose or ("hit" if step.impact else foe.pose)
        self.get_node("Effects", Effects).play(step, cue.place * (1 - 2 * self._side, 1) + (WIDTH / 2, FLOOR))
        if step.impact:
            foe.add_mark(step.impact)
            self.arena.excitement = 1.4
            self.impact.emit()

    def _place(self, node: Node2D, state: State, side: int) -> None:
        mirror = 1 - 2 * side
        node.position, node.rotation_degrees = (round(state.x) * mirror, round(state.y)), state.angle * mirror
        node.scale, node.alpha = (state.scale_x * mirror, state.scale_y), state.alpha

    def _aim(self, view: State, side: int) -> None:
        """The stage fills the top of the screen, and a zoom never looks past its edges."""
        zoom = 1.0 if self.get_tree().reduced_motion else max(1.0, view.scale_x)
        half, camera = Vector2(WIDTH, HEIGHT) / zoom / 2, self.get_node("Camera", Camera2D)
        x, y = view.x * (1 - 2 * side) + WIDTH / 2, view.y + FLOOR
        camera.zoom = Vector2.ONE * zoom * self.pixel_size
        below = (self.get_tree().size.y / self.pixel_size - HEIGHT) / zoom / 2
        camera.position = clamp(x, half.x, WIDTH - half.x), clamp(y, half.y, HEIGHT - half.y) + below

    def _clear_props(self) -> None:
        while self._props:
            self._props.popitem()[1].free()

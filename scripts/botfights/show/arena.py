import math
from typing import Any

from scripts.botfights.content.archetype import palette_for
from scripts.botfights.content.formats import Arena, Layer, Weather
from scripts.botfights.show.pixels import dress
from showdown import Color, MusicPlayer, Node2D, Particles2D, Sprite2D, Vector2

WIDTH, HEIGHT, FLOOR = 320, 124, 114

_WRAP_MARGIN = 60
_CROWD_COLORS = 5


class ArenaView(Node2D):
    """Shows an arena, from its top left corner."""

    excitement: float = 0.0  # Seconds of cheering left.

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.arena: Arena | None = None
        self._layers: list[tuple[Sprite2D, Layer]] = []
        self._crowd: list[tuple[Sprite2D, Sprite2D]] = []
        self._time = 0.0

    def show_arena(self, arena: Arena) -> None:
        parts = self.get_node("Parts", Node2D)
        for child in parts.get_children():
            child.free()
        self.arena, crowd = arena, arena.crowd
        parts.add_child(dress(Sprite2D(name="Back"), arena.back, outline=False))
        self._layers = [
            (
                parts.add_child(dress(Sprite2D(name="Layer", z_index=20 * layer.in_front), layer.art, outline=False)),
                layer,
            )
            for layer in arena.layers
        ]
        places = [x for start, end in crowd.spans for x in range(round(start), round(end) + 1, round(crowd.spacing))]
        self._crowd = []
        for number, x in enumerate(places):
            palette, place = palette_for(str(number * 3 % _CROWD_COLORS)), (x + number * 7 % 5 - 2, crowd.y)
            rest, cheer = (
                parts.add_child(dress(Sprite2D(name="Fan", position=place), art, palette))
                for art in (crowd.rest, crowd.cheer)
            )
            rest.modulate = cheer.modulate = arena.light.lerp(Color.BLACK, 0.2)
            self._crowd.append((rest, cheer))
        parts.add_child(_weather(arena.weather))
        self.get_node("Ambience", MusicPlayer).switch_to(arena.ambience)
        self._process(0.0)

    def light(self) -> Color:
        if self.arena is None:
            return Color.WHITE
        dip = self.arena.flicker * (1 + math.sin(self._time * 5) * math.sin(self._time * 2.3)) / 2
        return self.arena.light.lerp(Color.BLACK, 0.0 if self.get_tree().reduced_motion else dip)

    def _process(self, delta: float) -> None:
        self._time += delta
        self.excitement = max(0.0, self.excitement - delta)
        for sprite, layer in self._layers:
            _animate(sprite, layer, self._time / layer.period + layer.phase)
        for number, (rest, cheer) in enumerate(self._crowd):
            cheer.visible = self.excitement > number * 13 % 7 / 10
            rest.visible = not cheer.visible
            cheer.y = rest.y - round(4 * abs(math.sin(self._time * 9 + number * 2)))


def _animate(sprite: Sprite2D, layer: Layer, turns: float) -> None:
    wave, (x, y) = math.sin(turns * math.tau), layer.at
    match layer.motion:
        case "drift":
            x = (x + layer.amount.x * turns + _WRAP_MARGIN) % (WIDTH + 2 * _WRAP_MARGIN) - _WRAP_MARGIN
            y += layer.amount.y * wave
        case "bob":
            x, y = layer.at + layer.amount * wave
        case "sway":
            sprite.rotation_degrees = layer.amount.x * wave
        case "spin":
            sprite.rotation = turns * math.tau
        case "blink":
            sprite.visible = turns % 1 < 0.5
        case "pulse":
            sprite.alpha = 0.65 + 0.35 * wave
    sprite.position = round(x), round(y)


def _weather(weather: Weather) -> Particles2D:
    speed = weather.velocity.length()
    return Particles2D(
        name="Weather", position=Vector2(WIDTH, HEIGHT) / 2 - weather.velocity * 0.75, z_index=21, local_coords=True,
        emitting=True, preprocess=True, amount=1, interval=1 / weather.each_second, lifetime=1.5, fade_in=0.2,
        fade_out=0.2, emission_size=(WIDTH, HEIGHT), direction_degrees=math.degrees(weather.velocity.angle()),
        spread_degrees=6, speed=(speed * 0.7, speed * 1.3), size=(weather.size, weather.size * 1.6),
        sway=weather.sway, colors=list(weather.colors),
    )  # fmt: skip

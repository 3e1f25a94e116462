"""The built-in node types. A scene's `type:` names one of those listed here."""

from showdown.core.node import Node
from showdown.nodes.animation_player import AnimationPlayer
from showdown.nodes.area2d import Area2D, CollisionShape2D
from showdown.nodes.audio_players import MusicPlayer, SoundPlayer
from showdown.nodes.button import Button
from showdown.nodes.camera2d import Camera2D
from showdown.nodes.canvas_layer import CanvasLayer
from showdown.nodes.color_rect import ColorRect
from showdown.nodes.control import Control
from showdown.nodes.label import Label
from showdown.nodes.node2d import Marker2D, Node2D
from showdown.nodes.particles2d import Particles2D
from showdown.nodes.progress_bar import ProgressBar
from showdown.nodes.sprite2d import Sprite2D
from showdown.nodes.timer import Timer

__all__ = [
    "AnimationPlayer",
    "Area2D",
    "Button",
    "Camera2D",
    "CanvasLayer",
    "CollisionShape2D",
    "ColorRect",
    "Control",
    "Label",
    "Marker2D",
    "MusicPlayer",
    "Node",
    "Node2D",
    "Particles2D",
    "ProgressBar",
    "SoundPlayer",
    "Sprite2D",
    "Timer",
]

NODE_TYPES: dict[str, type[Node]] = {name: globals()[name] for name in __all__}

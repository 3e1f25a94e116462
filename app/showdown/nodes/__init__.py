"""The built-in node types. A scene's `type:` names one of those listed here."""

from showdown.core.node import Node
from showdown.nodes.animated_sprite2d import AnimatedSprite2D
from showdown.nodes.animation_player import AnimationPlayer
from showdown.nodes.area2d import Area2D
from showdown.nodes.audio_players import MusicPlayer, SoundPlayer
from showdown.nodes.button import Button
from showdown.nodes.camera2d import Camera2D
from showdown.nodes.canvas_layer import CanvasLayer
from showdown.nodes.character_body2d import CharacterBody2D
from showdown.nodes.collision_object2d import CollisionShape2D
from showdown.nodes.color_rect import ColorRect
from showdown.nodes.containers import HBoxContainer, ScrollContainer, VBoxContainer
from showdown.nodes.control import Control
from showdown.nodes.label import Label
from showdown.nodes.line2d import Line2D
from showdown.nodes.multi_sprite2d import MultiSprite2D
from showdown.nodes.node2d import Marker2D, Node2D
from showdown.nodes.parallax2d import Parallax2D
from showdown.nodes.particles2d import Particles2D
from showdown.nodes.path2d import Path2D, PathFollow2D
from showdown.nodes.physics_body2d import StaticBody2D
from showdown.nodes.polygon2d import Polygon2D
from showdown.nodes.progress_bar import ProgressBar
from showdown.nodes.ray_cast2d import RayCast2D
from showdown.nodes.rigid_body2d import RigidBody2D
from showdown.nodes.screen_effect import ScreenEffect
from showdown.nodes.sprite2d import Sprite2D
from showdown.nodes.tile_map import TileMap
from showdown.nodes.timer import Timer
from showdown.nodes.visible_on_screen_notifier2d import VisibleOnScreenNotifier2D

__all__ = [
    "AnimatedSprite2D",
    "AnimationPlayer",
    "Area2D",
    "Button",
    "Camera2D",
    "CanvasLayer",
    "CharacterBody2D",
    "CollisionShape2D",
    "ColorRect",
    "Control",
    "HBoxContainer",
    "Label",
    "Line2D",
    "Marker2D",
    "MultiSprite2D",
    "MusicPlayer",
    "Node",
    "Node2D",
    "Parallax2D",
    "Particles2D",
    "Path2D",
    "PathFollow2D",
    "Polygon2D",
    "ProgressBar",
    "RayCast2D",
    "RigidBody2D",
    "ScreenEffect",
    "ScrollContainer",
    "SoundPlayer",
    "Sprite2D",
    "StaticBody2D",
    "TileMap",
    "Timer",
    "VBoxContainer",
    "VisibleOnScreenNotifier2D",
]

NODE_TYPES: dict[str, type[Node]] = {name: globals()[name] for name in __all__}

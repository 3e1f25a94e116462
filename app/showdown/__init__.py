"""Showdown: a scene-tree game engine. Games import only from here and from `showdown.testing`."""

from showdown.core.audio import Audio
from showdown.core.clock import SceneTreeTimer
from showdown.core.color import Color
from showdown.core.easing import Easing, ease
from showdown.core.errors import ProjectError, ScriptError, ShowdownError
from showdown.core.events import InputEvent
from showdown.core.game import GameSettings, PackedScene
from showdown.core.geometry import Rect2, Transform2D, clamp, lerp, move_toward
from showdown.core.input import Input
from showdown.core.node import is_instance_valid
from showdown.core.properties import NonNegative, Positive, within
from showdown.core.saves import Saves
from showdown.core.screen import Screen
from showdown.core.signal import Signal, Task
from showdown.core.tree import SceneTree
from showdown.core.tween import Tween
from showdown.core.vector import Vector2
from showdown.nodes import (
    AnimationPlayer,
    Area2D,
    Button,
    Camera2D,
    CanvasLayer,
    CollisionShape2D,
    ColorRect,
    Control,
    Label,
    Marker2D,
    MusicPlayer,
    Node,
    Node2D,
    Particles2D,
    ProgressBar,
    SoundPlayer,
    Sprite2D,
    Timer,
)
from showdown.nodes.animation_player import Animation
from showdown.nodes.audio_players import SongPath, SoundPath
from showdown.nodes.image import TexturePath
from showdown.physics.shape import Shape

__all__ = [
    "Animation",
    "AnimationPlayer",
    "Area2D",
    "Audio",
    "Button",
    "Camera2D",
    "CanvasLayer",
    "CollisionShape2D",
    "Color",
    "ColorRect",
    "Control",
    "Easing",
    "GameSettings",
    "Input",
    "InputEvent",
    "Label",
    "Marker2D",
    "MusicPlayer",
    "Node",
    "Node2D",
    "NonNegative",
    "PackedScene",
    "Particles2D",
    "Positive",
    "ProgressBar",
    "ProjectError",
    "Rect2",
    "Saves",
    "SceneTree",
    "SceneTreeTimer",
    "Screen",
    "ScriptError",
    "Shape",
    "ShowdownError",
    "Signal",
    "SongPath",
    "SoundPath",
    "SoundPlayer",
    "Sprite2D",
    "Task",
    "TexturePath",
    "Timer",
    "Transform2D",
    "Tween",
    "Vector2",
    "clamp",
    "ease",
    "is_instance_valid",
    "lerp",
    "move_toward",
    "within",
]

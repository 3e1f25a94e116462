"""Showdown: a scene-tree game engine. Games import only from here and from `showdown.testing`."""

from showdown.core.audio import Audio
from showdown.core.autoload import autoload
from showdown.core.clock import SceneTreeTimer
from showdown.core.color import Color
from showdown.core.easing import Easing, ease
from showdown.core.errors import ProjectError, ScriptError, ShowdownError, TextError, did_you_mean
from showdown.core.events import InputEvent
from showdown.core.game import GameSettings, PackedScene, Resources
from showdown.core.geometry import Rect2, Transform2D, clamp, lerp, move_toward
from showdown.core.input import Input
from showdown.core.node import is_instance_valid
from showdown.core.properties import NonNegative, Parsed, Positive, observed, within
from showdown.core.saves import Saves, data_folder
from showdown.core.screen import Screen
from showdown.core.signal import Signal, Task
from showdown.core.tree import SceneTree
from showdown.core.tween import PropertyTweener, Tween, Tweener
from showdown.core.vector import Vector2
from showdown.nodes import (
    AnimatedSprite2D,
    AnimationPlayer,
    Area2D,
    Button,
    Camera2D,
    CanvasLayer,
    CharacterBody2D,
    CollisionShape2D,
    ColorRect,
    Control,
    HBoxContainer,
    Label,
    Line2D,
    Marker2D,
    MultiSprite2D,
    MusicPlayer,
    Node,
    Node2D,
    Parallax2D,
    Particles2D,
    Path2D,
    PathFollow2D,
    Polygon2D,
    ProgressBar,
    RayCast2D,
    RigidBody2D,
    ScreenEffect,
    ScrollContainer,
    SoundPlayer,
    Sprite2D,
    StaticBody2D,
    TileMap,
    Timer,
    VBoxContainer,
    VisibleOnScreenNotifier2D,
)
from showdown.nodes.animated_sprite2d import SpriteAnimation
from showdown.nodes.animation_player import Animation
from showdown.nodes.audio_players import SongPath, SoundPath
from showdown.nodes.collision_object2d import CollisionObject2D, LayerMask
from showdown.nodes.image import TexturePath
from showdown.nodes.physics_body2d import KinematicCollision2D, PhysicsBody2D
from showdown.nodes.screen_effect import ShaderPath
from showdown.nodes.texture import Texture
from showdown.nodes.tile_map import Tile
from showdown.physics.queries import RayHit, World2D
from showdown.physics.shape import Shape

__all__ = [
    "AnimatedSprite2D",
    "Animation",
    "AnimationPlayer",
    "Area2D",
    "Audio",
    "Button",
    "Camera2D",
    "CanvasLayer",
    "CharacterBody2D",
    "CollisionObject2D",
    "CollisionShape2D",
    "Color",
    "ColorRect",
    "Control",
    "Easing",
    "GameSettings",
    "HBoxContainer",
    "Input",
    "InputEvent",
    "KinematicCollision2D",
    "Label",
    "LayerMask",
    "Line2D",
    "Marker2D",
    "MultiSprite2D",
    "MusicPlayer",
    "Node",
    "Node2D",
    "NonNegative",
    "PackedScene",
    "Parallax2D",
    "Parsed",
    "Particles2D",
    "Path2D",
    "PathFollow2D",
    "PhysicsBody2D",
    "Polygon2D",
    "Positive",
    "ProgressBar",
    "ProjectError",
    "PropertyTweener",
    "RayCast2D",
    "RayHit",
    "Rect2",
    "Resources",
    "RigidBody2D",
    "Saves",
    "SceneTree",
    "SceneTreeTimer",
    "Screen",
    "ScreenEffect",
    "ScriptError",
    "ScrollContainer",
    "ShaderPath",
    "Shape",
    "ShowdownError",
    "Signal",
    "SongPath",
    "SoundPath",
    "SoundPlayer",
    "Sprite2D",
    "SpriteAnimation",
    "StaticBody2D",
    "Task",
    "TextError",
    "Texture",
    "TexturePath",
    "Tile",
    "TileMap",
    "Timer",
    "Transform2D",
    "Tween",
    "Tweener",
    "VBoxContainer",
    "Vector2",
    "VisibleOnScreenNotifier2D",
    "World2D",
    "autoload",
    "clamp",
    "data_folder",
    "did_you_mean",
    "ease",
    "is_instance_valid",
    "lerp",
    "move_toward",
    "observed",
    "within",
]

"""Showdown: a scene-tree game engine. Games import only from here and from `showdown.testing`."""

from showdown.canvas.draw_list import DrawList
from showdown.core.vector import Vector2
from showdown.errors import ProjectError, ScriptError, ShowdownError, TextError, did_you_mean
from showdown.input.actions import Input
from showdown.input.events import InputEvent
from showdown.launcher import run
from showdown.math.color import Color
from showdown.math.easing import ease
from showdown.math.geometry import Rect2, Transform2D, clamp, lerp, move_toward
from showdown.navigation.grid import AStarGrid2D, FlowField
from showdown.nodes import (
    AcceptDialog,
    AnimatedSprite2D,
    AnimationPlayer,
    Area2D,
    Button,
    Camera2D,
    CanvasLayer,
    CanvasModulate,
    CenterContainer,
    CharacterBody2D,
    CheckBox,
    CollisionShape2D,
    ColorRect,
    ConfirmationDialog,
    Control,
    DampedSpringJoint2D,
    GridContainer,
    GrooveJoint2D,
    HBoxContainer,
    HSlider,
    ItemList,
    Label,
    LdtkLevel,
    LevelObject,
    LightOccluder2D,
    Line2D,
    LineEdit,
    MarginContainer,
    Marker2D,
    MultiSprite2D,
    MusicPlayer,
    NavigationAgent2D,
    NavigationRegion2D,
    NinePatchRect,
    Node,
    Node2D,
    OptionButton,
    OptionsScreen,
    PanelContainer,
    Parallax2D,
    Particles2D,
    Path2D,
    PathFollow2D,
    PinJoint2D,
    PointLight2D,
    Polygon2D,
    ProgressBar,
    RayCast2D,
    RemoteTransform2D,
    RichTextLabel,
    RigidBody2D,
    ScreenEffect,
    ScrollContainer,
    ShapeCast2D,
    SoundPlayer,
    SoundPlayer2D,
    Sprite2D,
    StaticBody2D,
    SubViewport,
    SubViewportContainer,
    TabContainer,
    TextureButton,
    TextureRect,
    TiledMap,
    TileMap,
    Timer,
    VBoxContainer,
    VisibleOnScreenNotifier2D,
)
from showdown.nodes.animation.animation_player import Animation
from showdown.nodes.audio.playback import SongPath, SoundPath
from showdown.nodes.physics.collision_object2d import CollisionObject2D
from showdown.nodes.physics.joints import Joint2D
from showdown.nodes.physics.physics_body2d import KinematicCollision2D, PhysicsBody2D
from showdown.nodes.physics.rigid_body2d import Contact2D
from showdown.nodes.ui.rows import ListItem
from showdown.nodes.visual.animated_sprite2d import SpriteAnimation
from showdown.physics.queries import RayHit, World2D
from showdown.physics.shape import Shape
from showdown.resources.asset import Asset, AssetPath
from showdown.resources.fonts import FontPath
from showdown.resources.image import TexturePath
from showdown.resources.noise import FastNoiseLite
from showdown.resources.rules import LayerMask, NonNegative, Parsed, Positive, within
from showdown.resources.saves import Saves, data_folder
from showdown.resources.settings import GameSettings
from showdown.resources.shader import ShaderPath
from showdown.resources.texture import Texture
from showdown.resources.theme import ThemePath
from showdown.resources.tiles.layout import TileLayout
from showdown.resources.tiles.tile import Tile
from showdown.resources.translation import Translatable
from showdown.tree.audio import Audio
from showdown.tree.autoload import autoload
from showdown.tree.clock import SceneTreeTimer
from showdown.tree.node import SceneTree, is_instance_valid
from showdown.tree.observed import observed
from showdown.tree.resources import PackedScene, Resources
from showdown.tree.screen import Screen
from showdown.tree.service import Service
from showdown.tree.signal import Signal, Task
from showdown.tree.tween import Easing, PropertyTweener, Tween, Tweener
from showdown.tree.window import Window

__all__ = [
    "AStarGrid2D",
    "AcceptDialog",
    "AnimatedSprite2D",
    "Animation",
    "AnimationPlayer",
    "Area2D",
    "Asset",
    "AssetPath",
    "Audio",
    "Button",
    "Camera2D",
    "CanvasLayer",
    "CanvasModulate",
    "CenterContainer",
    "CharacterBody2D",
    "CheckBox",
    "CollisionObject2D",
    "CollisionShape2D",
    "Color",
    "ColorRect",
    "ConfirmationDialog",
    "Contact2D",
    "Control",
    "DampedSpringJoint2D",
    "DrawList",
    "Easing",
    "FastNoiseLite",
    "FlowField",
    "FontPath",
    "GameSettings",
    "GridContainer",
    "GrooveJoint2D",
    "HBoxContainer",
    "HSlider",
    "Input",
    "InputEvent",
    "ItemList",
    "Joint2D",
    "KinematicCollision2D",
    "Label",
    "LayerMask",
    "LdtkLevel",
    "LevelObject",
    "LightOccluder2D",
    "Line2D",
    "LineEdit",
    "ListItem",
    "MarginContainer",
    "Marker2D",
    "MultiSprite2D",
    "MusicPlayer",
    "NavigationAgent2D",
    "NavigationRegion2D",
    "NinePatchRect",
    "Node",
    "Node2D",
    "NonNegative",
    "OptionButton",
    "OptionsScreen",
    "PackedScene",
    "PanelContainer",
    "Parallax2D",
    "Parsed",
    "Particles2D",
    "Path2D",
    "PathFollow2D",
    "PhysicsBody2D",
    "PinJoint2D",
    "PointLight2D",
    "Polygon2D",
    "Positive",
    "ProgressBar",
    "ProjectError",
    "PropertyTweener",
    "RayCast2D",
    "RayHit",
    "Rect2",
    "RemoteTransform2D",
    "Resources",
    "RichTextLabel",
    "RigidBody2D",
    "Saves",
    "SceneTree",
    "SceneTreeTimer",
    "Screen",
    "ScreenEffect",
    "ScriptError",
    "ScrollContainer",
    "Service",
    "ShaderPath",
    "Shape",
    "ShapeCast2D",
    "ShowdownError",
    "Signal",
    "SongPath",
    "SoundPath",
    "SoundPlayer",
    "SoundPlayer2D",
    "Sprite2D",
    "SpriteAnimation",
    "StaticBody2D",
    "SubViewport",
    "SubViewportContainer",
    "TabContainer",
    "Task",
    "TextError",
    "Texture",
    "TextureButton",
    "TexturePath",
    "TextureRect",
    "ThemePath",
    "Tile",
    "TileLayout",
    "TileMap",
    "TiledMap",
    "Timer",
    "Transform2D",
    "Translatable",
    "Tween",
    "Tweener",
    "VBoxContainer",
    "Vector2",
    "VisibleOnScreenNotifier2D",
    "Window",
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
    "run",
    "within",
]

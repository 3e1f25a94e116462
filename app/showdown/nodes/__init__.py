"""The built-in node types. A scene's `type:` names one of those listed here."""

from showdown.nodes.animation.animation_player import AnimationPlayer
from showdown.nodes.animation.timer import Timer
from showdown.nodes.audio.music_player import MusicPlayer
from showdown.nodes.audio.sound_player import SoundPlayer, SoundPlayer2D
from showdown.nodes.canvas_layer import CanvasLayer
from showdown.nodes.navigation.navigation import NavigationAgent2D, NavigationRegion2D
from showdown.nodes.navigation.path2d import Path2D, PathFollow2D
from showdown.nodes.node2d import Marker2D, Node2D
from showdown.nodes.physics.area2d import Area2D
from showdown.nodes.physics.casts import RayCast2D, ShapeCast2D
from showdown.nodes.physics.character_body2d import CharacterBody2D
from showdown.nodes.physics.collision_object2d import CollisionShape2D
from showdown.nodes.physics.joints import DampedSpringJoint2D, GrooveJoint2D, PinJoint2D
from showdown.nodes.physics.physics_body2d import StaticBody2D
from showdown.nodes.physics.rigid_body2d import RigidBody2D
from showdown.nodes.remote_transform2d import RemoteTransform2D
from showdown.nodes.tiles.levels import LdtkLevel, LevelObject, TiledMap
from showdown.nodes.tiles.tile_map import TileMap
from showdown.nodes.ui.button import Button, CheckBox
from showdown.nodes.ui.color_rect import ColorRect
from showdown.nodes.ui.containers import (
    CenterContainer,
    GridContainer,
    HBoxContainer,
    MarginContainer,
    PanelContainer,
    VBoxContainer,
)
from showdown.nodes.ui.control import Control
from showdown.nodes.ui.dialogs import AcceptDialog, ConfirmationDialog
from showdown.nodes.ui.label import Label
from showdown.nodes.ui.line_edit import LineEdit
from showdown.nodes.ui.lists import ItemList, OptionButton
from showdown.nodes.ui.options_screen import OptionsScreen
from showdown.nodes.ui.progress_bar import ProgressBar
from showdown.nodes.ui.rich_text_label import RichTextLabel
from showdown.nodes.ui.scroll_container import ScrollContainer
from showdown.nodes.ui.slider import HSlider
from showdown.nodes.ui.tab_container import TabContainer
from showdown.nodes.ui.textures import NinePatchRect, TextureButton, TextureRect
from showdown.nodes.visual.animated_sprite2d import AnimatedSprite2D
from showdown.nodes.visual.camera2d import Camera2D
from showdown.nodes.visual.lights import CanvasModulate, LightOccluder2D, PointLight2D
from showdown.nodes.visual.line2d import Line2D
from showdown.nodes.visual.multi_sprite2d import MultiSprite2D
from showdown.nodes.visual.parallax2d import Parallax2D
from showdown.nodes.visual.particles2d import Particles2D
from showdown.nodes.visual.polygon2d import Polygon2D
from showdown.nodes.visual.screen_effect import ScreenEffect
from showdown.nodes.visual.sprite2d import Sprite2D
from showdown.nodes.visual.sub_viewport import SubViewport, SubViewportContainer
from showdown.nodes.visual.visible_on_screen_notifier2d import VisibleOnScreenNotifier2D
from showdown.tree.node import Node

__all__ = [
    "AcceptDialog",
    "AnimatedSprite2D",
    "AnimationPlayer",
    "Area2D",
    "Button",
    "Camera2D",
    "CanvasLayer",
    "CanvasModulate",
    "CenterContainer",
    "CharacterBody2D",
    "CheckBox",
    "CollisionShape2D",
    "ColorRect",
    "ConfirmationDialog",
    "Control",
    "DampedSpringJoint2D",
    "GridContainer",
    "GrooveJoint2D",
    "HBoxContainer",
    "HSlider",
    "ItemList",
    "Label",
    "LdtkLevel",
    "LevelObject",
    "LightOccluder2D",
    "Line2D",
    "LineEdit",
    "MarginContainer",
    "Marker2D",
    "MultiSprite2D",
    "MusicPlayer",
    "NavigationAgent2D",
    "NavigationRegion2D",
    "NinePatchRect",
    "Node",
    "Node2D",
    "OptionButton",
    "OptionsScreen",
    "PanelContainer",
    "Parallax2D",
    "Particles2D",
    "Path2D",
    "PathFollow2D",
    "PinJoint2D",
    "PointLight2D",
    "Polygon2D",
    "ProgressBar",
    "RayCast2D",
    "RemoteTransform2D",
    "RichTextLabel",
    "RigidBody2D",
    "ScreenEffect",
    "ScrollContainer",
    "ShapeCast2D",
    "SoundPlayer",
    "SoundPlayer2D",
    "Sprite2D",
    "StaticBody2D",
    "SubViewport",
    "SubViewportContainer",
    "TabContainer",
    "TextureButton",
    "TextureRect",
    "TileMap",
    "TiledMap",
    "Timer",
    "VBoxContainer",
    "VisibleOnScreenNotifier2D",
]

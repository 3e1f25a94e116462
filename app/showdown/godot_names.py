"""What Godot's names are here. Guessing from the spelling would often offer a look-alike that does something else."""

from __future__ import annotations

# Each key is one or more of Godot's names. What stands in backticks is checked by a test to exist.
_TYPES = {
    "AudioStreamPlayer": "use `SoundPlayer` or `MusicPlayer`",
    "AudioStreamPlayer2D": "use `SoundPlayer2D`",
    "TileMapLayer": "use `TileMap`",
    "CPUParticles2D GPUParticles2D": "use `Particles2D`",
    "AnimatableBody2D": "use a `StaticBody2D`, and move it",
    "KinematicBody2D": "use `CharacterBody2D`",
    "CollisionPolygon2D": "use a `CollisionShape2D` with `shape: {polygon: ...}`",
    "CircleShape2D RectangleShape2D CapsuleShape2D SegmentShape2D WorldBoundaryShape2D ConvexPolygonShape2D "
    "ConcavePolygonShape2D": "use `Shape`",
    "ParallaxBackground ParallaxLayer": "use `Parallax2D`",
    "MultiMeshInstance2D": "use `MultiSprite2D`",
    "MeshInstance2D": "use a `Polygon2D` with a texture",
    "Panel": "use `PanelContainer` or `ColorRect`",
    "CheckButton": "use `CheckBox`",
    "TextureProgressBar": "use `ProgressBar`",
    "Popup PopupPanel": "use `AcceptDialog`",
    "Light2D": "use `PointLight2D`",
    "DirectionalLight2D": "there is none; use a `CanvasModulate`, or a large `PointLight2D`",
    "Viewport": "use `SubViewport`",
    "NavigationObstacle2D": "use a `StaticBody2D` on the region's collision_mask",
    "VisibleOnScreenEnabler2D": "use the signals of a `VisibleOnScreenNotifier2D`",
    "AnimationTree": "there is none; an `AnimationPlayer` can queue and cross-fade",
    "BackBufferCopy WorldEnvironment": "use `ScreenEffect`",
    "Curve2D": "give a `Path2D` points and handles",
    "Vector2i": "use a tuple of two ints",
    "Rect2i": "use `Rect2`",
    "Texture2D ImageTexture": "use `Texture`, or a path under assets/",
    "RandomNumberGenerator": 'use get_tree().rng("name")',
    "AStar2D": "use `AStarGrid2D` or `NavigationRegion2D`",
    "VSlider": "there is none; turn an `HSlider` by -90 degrees",
    "TextEdit": "there is none; a `LineEdit` takes one line",
}

_MEMBERS = {
    "Node": {
        "emit_signal": "write `self.hit.emit()`",
        "connect disconnect": "write `node.hit.connect(handler)`",
        "get_viewport": "its members are on `get_tree()`",
        "get_viewport_rect": "use `get_tree().size`",
        "get_process_delta_time get_physics_process_delta_time": "use `get_tree().delta`",
        "add_sibling": "use `get_parent().add_child`",
        "set_process_input set_process_unhandled_input": "return early from the callback, or set `process_mode`",
        "is_processing is_physics_processing": "use `can_process`",
        "has_method": "use Python's hasattr",
        "set_meta get_meta": "use an attribute of your own",
        "get_name set_name": "use `name`",
    },
    "Node2D": {
        "self_modulate": "there is none; `modulate` tints the children too",
        "material": "use `shader` and `shader_parameters`, or `blend_mode`",
        "transform": "use `get_transform()`",
        "global_transform": "use `get_global_transform()`",
        "translate global_translate move_local_x move_local_y set_position get_position": "use `position`",
        "rotate": "add to `rotation`",
        "show_behind_parent": "set `z_index` to -1",
        "get_local_mouse_position": "use `to_local(self.get_global_mouse_position())`",
        "light_mask": "there is none; a `z_index` of 1024 or more is not lit",
    },
    "Sprite2D": {"region_enabled": "giving `region_rect` is enough", "frame_coords": "use `frame`"},
    "AnimatedSprite2D": {"sprite_frames": "use `animations`"},
    "AnimationPlayer": {"libraries has_animation get_animation get_animation_list": "use `animations`"},
    "Camera2D": {
        "drag_horizontal_enabled drag_vertical_enabled drag_left_margin drag_right_margin drag_top_margin "
        "drag_bottom_margin": "use `dead_zone`",
        "limit_smoothed": "limits are always smoothed with `position_smoothing_enabled`",
    },
    "CollisionObject2D": {
        "set_collision_layer_value get_collision_layer_value": "use the bits of `collision_layer`",
        "set_collision_mask_value get_collision_mask_value": "use the bits of `collision_mask`",
    },
    "RigidBody2D": {
        "physics_material_override": "use `friction` and `bounce`",
        "contact_monitor max_contacts_reported": "contacts are always reported; see `get_contacts`",
        "get_contact_count": "use `get_contacts`",
        "continuous_cd": "a fast body is always swept",
        "center_of_mass_mode": "giving `center_of_mass` is enough",
        "add_constant_central_force": "add to `constant_force`",
    },
    "CharacterBody2D": {"apply_floor_snap": "see `floor_snap_length`", "floor_stop_on_slope": "it always does"},
    "TileMap": {
        "tile_set": "use `texture`, `tile_size` and `tiles`",
        "erase_cell": "use `set_cell` with no tile",
        "get_cell_tile_data": "use `get_tile`",
        "get_cell_source_id get_cell_atlas_coords": "use `get_cell`",
        "get_used_rect": "use `get_rect`, which is in units and not in cells",
    },
    "Particles2D": {
        "restart": "use `burst`",
        "explosiveness": "each emission is all at once; see `interval`",
        "initial_velocity_min initial_velocity_max": "use `speed`",
        "direction": "use `direction_degrees`",
        "spread": "use `spread_degrees`",
        "scale_amount_min scale_amount_max": "use `size`",
        "scale_amount_curve": "use `scale_curve`",
        "angular_velocity_min angular_velocity_max": "use `spin_degrees`",
        "emission_rect_extents emission_sphere_radius": "use `emission_size`, which is the whole width and height",
        "process_material": "its settings, such as `speed`, are on the node",
    },
    "Path2D": {"curve": "use `points` and `handles`", "get_baked_length": "use `get_length`"},
    "Line2D": {"clear_points": "set `points` to ()"},
    "PointLight2D": {"texture_scale": "use `radius`"},
    "LightOccluder2D": {"occluder": "use `polygon`"},
    "NavigationRegion2D": {"navigation_polygon": "use `polygon`", "bake_navigation_polygon": "it bakes by itself"},
    "NavigationAgent2D": {"avoidance_enabled velocity set_velocity": "agents do not avoid each other"},
    "SoundPlayer": {
        "stream": "use `sound`",
        "volume_db": "use `volume`, where 1 is full and 0 is silent",
        "playing": "use `is_playing()`",
    },
    "MusicPlayer": {"stream": "use `song`", "volume_db": "use `volume`, where 1 is full and 0 is silent"},
    "Control": {
        "anchor_left anchor_top anchor_right anchor_bottom set_anchors_preset": "use `anchors_preset`",
        "offset_left offset_top offset_right offset_bottom": "use `anchor_margin`, or `position` and `size`",
        "pivot_offset": "set `centered` to turn about the middle",
        "clip_contents": "use `clip_children`",
        "add_theme_color_override add_theme_font_size_override add_theme_stylebox_override": "set the property itself",
    },
    "Label": {"autowrap_mode": "use `autowrap`", "label_settings": "use `font`, `font_size` and `color`"},
    "SceneTree": {
        "change_scene": "use `change_scene_to_file`",
        "get_frame": "use `ticks`",
        "get_root": "use `root`",
    },
    "Tween": {"set_trans": 'use `set_ease("back_out")`', "stop": "use `pause` or `kill`"},
    "Tweener": {"set_trans": 'use `set_ease("back_out")`', "from_current": "it always starts from the current value"},
    "Vector2": {
        "reflect": "use `bounce`",
        "angle_to_point": "use `direction_to(point).angle()`",
        "distance_squared_to": "use `distance_to`",
        "linear_interpolate": "use `lerp`",
        "clamped": "use `limit_length`",
        "orthogonal": "use `rotated(-math.pi / 2)`",
    },
    "PackedScene": {"instance": "use `instantiate`"},
    "AStarGrid2D": {"update": "it needs no update", "region": "pass `size` when you make it"},
}
_MEMBERS["SoundPlayer2D"] = _MEMBERS["SoundPlayer"]


def _spread(table: dict[str, str]) -> dict[str, str]:
    return {name: advice for names, advice in table.items() for name in names.split()}


TYPES = _spread(_TYPES)
MEMBERS = {owner: _spread(table) for owner, table in _MEMBERS.items()}


def advice_for_type(name: str) -> str:
    """A suffix for a message, or nothing."""
    return f"; {TYPES[name]}" if name in TYPES else ""


def advice_for_member(cls: type, name: str) -> str:
    """A suffix for a message, or nothing."""
    tables = (MEMBERS.get(base.__name__, {}) for base in cls.__mro__ if base.__module__.startswith("showdown."))
    return next((f"; {table[name]}" for table in tables if name in table), "")

# Godot 3's side of crowds.py.
extends SceneTree

const CENTRE = Vector2(640, 360)
const FRAMES_A_TURN = 10
var work = OS.get_cmdline_args()[-2]
var count = int(OS.get_cmdline_args()[-1])
var columns = count / 20 if work == "pile" else 50
var ticks = 0
var began = 0

class Mover extends Sprite:
	var velocity = Vector2.ZERO
	func _process(delta):
		position += velocity * delta
		rotation += 1.5 * delta

class Seeker extends Sprite:
	var velocity = Vector2.ZERO
	func _process(delta):
		var wanted = global_position.direction_to(CENTRE) * 200
		velocity = velocity.linear_interpolate(wanted, delta).clamped(180)
		position += velocity * delta
		rotation = velocity.angle()

class Chaser extends KinematicBody2D:
	func _physics_process(_delta):
		move_and_slide(position.direction_to(CENTRE) * 120)

class Walker extends KinematicBody2D:
	var way = 1.0
	var velocity = Vector2.ZERO
	func _physics_process(delta):
		velocity = move_and_slide(Vector2(way * 100, velocity.y + 900 * delta), Vector2.UP)
		if is_on_wall():
			way = -way

class Bullet extends Area2D:
	var velocity = Vector2.ZERO
	var age = 0
	func _physics_process(delta):
		position += velocity * delta
		age += 1
		if age == 50:
			queue_free()

func solid(node, at, size, layer = 1, mask = 1):
	var holder = CollisionShape2D.new()
	if size is Vector2:
		holder.shape = RectangleShape2D.new()
		holder.shape.extents = size / 2
	else:
		holder.shape = CircleShape2D.new()
		holder.shape.radius = size
	node.position = at
	node.collision_layer = layer
	node.collision_mask = mask
	node.add_child(holder)
	root.add_child(node)
	return node

func sprite(node, at):
	node.position = at
	root.add_child(node)
	return node

func build():
	Physics2DServer.area_set_param(root.world_2d.space, Physics2DServer.AREA_PARAM_GRAVITY, 980)
	if work in ["walkers", "pile"]:
		for box in [[640, 740, 1400, 40], [-20, 0, 40, 1500], [50 + columns * 25, 0, 40, 1500]]:
			solid(StaticBody2D.new(), Vector2(box[0], box[1]), Vector2(box[2], box[3]))
	var tween = Tween.new()
	root.add_child(tween)
	for i in range(20 if work == "bullets" else count):
		var at = Vector2(20 + i % columns * 25, 20 + i / columns % 28 * 25)
		match work:
			"movers": sprite(Mover.new(), at).velocity = Vector2.RIGHT.rotated(i) * 50
			"seekers": sprite(Seeker.new(), at)
			"horde": solid(Chaser.new(), CENTRE + Vector2.RIGHT.rotated(i * 2.39996) * 14 * sqrt(i + 1), 8)
			"walkers": solid(Walker.new(), Vector2(20 + i * 4, 690), Vector2(16, 32), 2, 1)
			"bullets": solid(Area2D.new(), CENTRE + Vector2.RIGHT.rotated(i) * 150, 20, 0, 2)
			"pile": solid(RigidBody2D.new(), Vector2(at.x + i / columns % 2 * 5, 720 - at.y), 10).can_sleep = false
			"tweens": tween.interpolate_property(sprite(Sprite.new(), at), "position", at, CENTRE, 60)
	tween.start()

func _iteration(_delta):
	ticks += 1
	if ticks == 1:
		build()
	if work == "bullets":
		for i in range(count / 50):
			var way = Vector2.RIGHT.rotated(ticks * 0.1 + i * 0.157)
			solid(Bullet.new(), CENTRE + way * 60, 3, 2, 0).velocity = way * 400
	if ticks >= 60 and ticks % FRAMES_A_TURN == 0:
		printraw((OS.get_ticks_usec() - began) / 1000.0 / FRAMES_A_TURN if began else "ready", "\n")
		# Godot 3 cannot read its stdin, but a child can. Quitting in the usual way hangs this build.
		if OS.execute("sh", ["-c", "read turn"], true, []) != 0:
			OS.kill(OS.get_process_id())
		began = OS.get_ticks_usec()
	return false

# Godot 3's side of turns.py. Its server build has no renderer, and only a wall clock.
extends SceneTree

const FRAMES_A_TURN = 10

class Scalars extends Sprite:
	var vx = rand_range(-9, 9)
	var vy = rand_range(-9, 9)
	var spin = rand_range(-9, 9)

	func _process(delta):
		position.x += vx * delta
		position.y += vy * delta
		rotation += spin * delta

class Vectors extends Sprite:
	var velocity = Vector2(rand_range(-9, 9), rand_range(-9, 9))
	var spin = rand_range(-9, 9)

	func _process(delta):
		position += velocity * delta
		rotation += spin * delta

var frames_left = 2
var began = 0

func _initialize():
	for _index in int(OS.get_cmdline_args()[-1]):
		var sprite = Scalars.new() if OS.get_cmdline_args()[-2] == "scalars" else Vectors.new()
		sprite.position = Vector2(randf(), randf()) * 500
		root.add_child(sprite)

func _idle(_delta):
	frames_left -= 1
	if frames_left > 0:
		return false
	printraw((OS.get_ticks_usec() - began) / 1000.0 / FRAMES_A_TURN if began else "ready", "\n")
	# Godot 3 cannot read its stdin, but a child can.
	if OS.execute("sh", ["-c", "read turn"], true, []) != 0:
		return true
	frames_left = FRAMES_A_TURN
	began = OS.get_ticks_usec()
	return false

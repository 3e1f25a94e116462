"""Fast movers, lifts, slopes, and bad numbers on a rigid body."""

import math

import pytest

from showdown import Area2D, CharacterBody2D, CollisionShape2D, Node2D, RigidBody2D, Shape, StaticBody2D
from showdown.nodes.tiles.tile_map import TileMap
from showdown.physics.world import PhysicsWorld


def shaped(node, one_way=False, **shape):
    node.add_child(CollisionShape2D(shape=Shape(**shape), one_way_collision=one_way))
    return node


def level(*nodes):
    root = Node2D()
    for node in nodes:
        root.add_child(node)
    return root


class Walker(CharacterBody2D):
    """The manual's platformer movement, with one direction held."""

    run: float = 0

    def _physics_process(self, delta):
        self.velocity = self.run, self.velocity.y + 1400 * delta
        self.move_and_slide()


class Lift(StaticBody2D):
    speed: float = 0

    def _physics_process(self, delta):
        self.y -= self.speed * delta


def fire(game, bullet, distance):
    """Move a bullet to the right in one tick, and give the names of what it met, in the order of its signals."""
    met = []
    bullet.area_entered.connect(lambda other: met.append(other.name))
    bullet.body_entered.connect(lambda other: met.append(other.name))
    game.step()
    bullet.x += distance
    game.step()
    return met


def test_a_swept_bullet_meets_targets_in_the_order_of_its_path(scene):
    places = {"Far": 250, "Near": 50, "Middle": 150}
    targets = [shaped(Area2D(name=name, position=(x, 0)), circle=10) for name, x in places.items()]
    bullet = shaped(Area2D(continuous=True), circle=2)
    assert fire(scene(level(*targets, bullet)), bullet, 300) == ["Near", "Middle", "Far"]


def test_a_swept_bullet_meets_a_wall_before_the_enemy_behind_it(scene):
    """A bullet is spent on the first thing that it meets."""
    enemy = shaped(Area2D(name="Enemy", position=(200, 0)), circle=10)
    wall = shaped(StaticBody2D(name="Wall", position=(100, 0)), rectangle=(10, 200))
    bullet = shaped(Area2D(continuous=True), circle=2)
    assert fire(scene(level(enemy, wall, bullet)), bullet, 300)[0] == "Wall"


def test_a_fast_ball_bounces_off_a_thin_wall(scene):
    """A ball at 1,500 units a second, and a wall at x = 212."""
    ball = shaped(RigidBody2D(linear_velocity=(1500, 0), gravity_scale=0, bounce=1), circle=5)
    wall = shaped(StaticBody2D(position=(212, 0)), rectangle=(4, 400))
    scene(level(wall, ball)).run_for(0.5)
    assert ball.x < 212


def test_a_character_that_starts_on_a_rising_one_way_lift_rides_it(scene):
    lift = shaped(Lift(speed=120, position=(0, 5)), one_way=True, rectangle=(100, 10))
    rider = shaped(Walker(position=(0, -20.1)), rectangle=(20, 40))
    scene(level(lift, rider)).run_for(1)
    assert (rider.y + 20) - (lift.y - 5) == pytest.approx(0, abs=3)


def test_a_rising_one_way_lift_picks_up_a_character_near_the_top_of_a_jump(scene):
    """The lift is the faster of the two."""
    lift = shaped(Lift(speed=240, position=(0, 15)), one_way=True, rectangle=(100, 10))
    rider = shaped(Walker(position=(0, -20), velocity=(0, -200)), rectangle=(20, 40))
    scene(level(lift, rider)).run_for(1)
    assert (rider.y + 20) - (lift.y - 5) == pytest.approx(0, abs=5)


def test_a_rider_keeps_up_with_a_lift_that_an_animation_moves(scene, workshop):
    """The lift rises 4 units a tick."""
    folder = workshop.write({"scenes/main.yaml": """
        type: Node2D
        children:
          - name: Lift
            type: StaticBody2D
            children:
              - {name: Shape, type: CollisionShape2D, shape: {rectangle: [100, 20]}}
              - name: Motion
                type: AnimationPlayer
                animations: {rise: {tracks: {".:y": [[0, 0], [2, -480]]}}}
    """})  # fmt: skip
    game = scene("main", project=folder)
    rider = game.root.add_child(shaped(Walker(position=(0, -31)), rectangle=(20, 40)))
    game.run_until(rider.is_on_floor)
    game.node("Lift/Motion").play("rise")
    game.run_for(0.5)
    assert (rider.y + 20) - (game.node("Lift").y - 10) == pytest.approx(0, abs=0.5)


@pytest.mark.parametrize("run", [0, 200], ids=["no key held", "pushing into it"])
def test_a_character_slides_down_a_slope_that_is_too_steep_to_stand_on(scene, run):
    """Dropped 300 units up a slope of 55 degrees, where a slide with no friction takes 0.8 s."""
    rise = math.tan(math.radians(55))
    ground = shaped(StaticBody2D(position=(0, 10)), rectangle=(4000, 20))
    slope = shaped(StaticBody2D(), polygon=((0, 0), (400, -400 * rise), (400, 0)))
    walker = shaped(Walker(run=run, position=(300 / rise - 15, -320)), rectangle=(20, 40))
    scene(level(ground, slope, walker)).run_for(2)
    assert walker.y + 20 == pytest.approx(0, abs=1)


def test_targets_hear_of_a_swept_bullet_in_the_order_of_its_path(scene):
    targets, heard = [shaped(Area2D(position=(x, 0)), circle=10) for x in (250, 50, 150)], []
    for target in targets:
        target.area_entered.connect(lambda other, target=target: heard.append(target.x), arguments=(None,))
    bullet = shaped(Area2D(continuous=True), circle=2)
    fire(scene(level(*targets, bullet)), bullet, 300)
    assert heard == [50, 150, 250]


@pytest.mark.parametrize("speed", [400, 1500, 20_000])
@pytest.mark.parametrize("shape", [{"circle": 5}, {"rectangle": (6, 10)}], ids=["ball", "crate"])
def test_a_fast_body_stays_between_two_thin_walls(scene, speed, shape):
    body = shaped(
        RigidBody2D(linear_velocity=(speed, 0), gravity_scale=0, bounce=1, linear_damp=0, lock_rotation=True), **shape
    )
    game = scene(level(*(shaped(StaticBody2D(position=(x, 0)), rectangle=(1, 4000)) for x in (-93, 107)), body))
    for _ in range(120):
        game.step()
        assert -93 < body.x < 107
    assert abs(body.linear_velocity.x) == pytest.approx(speed, rel=0.05)


def test_a_fast_body_sets_off_a_thin_area_and_is_not_slowed_by_the_floor(scene):
    ball = shaped(RigidBody2D(linear_velocity=(2940, 0), linear_damp=0, friction=0), circle=5)
    line = shaped(Area2D(position=(222, -30)), rectangle=(1, 60))
    tiles = [shaped(StaticBody2D(position=(x, 15)), rectangle=(40, 20)) for x in range(0, 800, 40)]
    game = scene(level(line, ball, *tiles))
    entered = game.watch(line.body_entered)
    game.step(10)
    assert entered.count((ball,)) == 1 and ball.x == pytest.approx(490, abs=1)


def test_an_overshooting_tween_keeps_friction_within_its_bounds(scene):
    crate = shaped(RigidBody2D(), rectangle=(20, 20))
    game = scene(level(crate))
    crate.create_tween().tween_property(crate, "friction", 0, 0.5).set_ease("back_out")
    game.run_for(0.4)
    assert crate.friction == 0


def test_a_large_map_makes_only_the_shapes_that_something_comes_near(scene):
    grid = "\n".join(("#." * 200)[row % 2 :][:200] for row in range(150))
    tiles, sensor = TileMap(tiles={"#": {}}, grid=grid), shaped(Area2D(position=(48, 16)), circle=4)
    game = scene(level(tiles, sensor))
    game.step()
    assert not sensor.has_overlapping_bodies()
    sensor.position = tiles.map_to_local((100, 100))
    game.step()
    assert sensor.get_overlapping_bodies() == [tiles]
    tiles.set_cell((100, 100))
    game.step()
    assert not sensor.has_overlapping_bodies()
    assert tiles.get_world_2d().intersect_ray((6500, 4016), (6000, 4016)).position == (6400, 4016)
    assert len(game.tree.service(PhysicsWorld).space.shapes) < 1500

from pytest import approx

from showdown import Area2D, Node2D, RayCast2D, Shape, StaticBody2D, Transform2D

BOX = {"rectangle": (20, 20)}


def test_queries_see_what_was_added_or_moved_a_moment_ago(yard):
    holder = yard.tree.root.add_child(Node2D())
    box = yard.add(StaticBody2D, BOX, holder)
    world = box.get_world_2d()
    assert world.intersect_point((9, 9)) == [box]
    holder.x = 100
    assert (world.intersect_point((9, 9)), world.intersect_point((109, 9))) == ([], [box])
    box.top_level = True
    assert world.intersect_point((9, 9)) == [box]
    box.get_node("Shape").disabled = True
    assert world.intersect_point((9, 9)) == []


def test_queries_choose_by_layer_and_kind(yard):
    body, area = yard.add(StaticBody2D, BOX, collision_layer=2), yard.add(Area2D, BOX)
    world, disc = body.get_world_2d(), Shape(circle=5)
    assert world.intersect_shape(disc, (14, 0)) == [body]
    assert world.intersect_shape(disc, (14, 0), collide_with_areas=True) == [body, area]
    assert world.intersect_shape(disc, (14, 0), 1, collide_with_areas=True) == [area]
    assert world.intersect_shape(disc, (14, 14), collide_with_areas=True) == []
    assert world.intersect_shape(disc, Transform2D.from_parts(14, 14, 0, 2, 2)) == [body]


def test_a_ray_finds_the_nearest_surface_and_ignores_what_it_starts_in(yard):
    home, near, far = (yard.add(StaticBody2D, BOX, x=x) for x in (0, 50, 100))
    world = home.get_world_2d()
    assert world.intersect_ray((0, 0), (200, 0)) == (near, approx((40, 0)), approx((-1, 0)))
    assert world.intersect_ray((0, 0), (200, 0), exclude=[near]).collider is far
    assert world.intersect_ray((0, 0), (39, 0)) is None


def test_a_point_in_line_with_a_capsule_is_not_inside_it(yard):
    world = yard.add(StaticBody2D, {"capsule": (5, 40)}).get_world_2d()
    assert world.intersect_ray((0, -100), (0, 100)).position == approx((0, -20))


def test_a_ray_cast_node_looks_after_each_step_past_its_parent(yard):
    owner, target = yard.add(StaticBody2D, BOX), yard.add(StaticBody2D, BOX, y=55)
    ray = owner.add_child(RayCast2D(position=(0, -15), target_position=(0, 70)))
    assert not ray.is_colliding()
    yard.step()
    assert ray.get_collider() is target and ray.get_collision_point() == approx((0, 45))
    owner.rotation = 1.5
    ray.force_raycast_update()
    assert not ray.is_colliding()
    owner.rotation = 0
    yard.step()
    target.free()
    assert ray.get_collider() is None

import pytest


@pytest.fixture
def arena(scene):
    """The arena with nothing falling, and ways to drop things on the player."""
    game = scene("mog/arena")
    game.state, game.events, game.player = (game.node(path) for path in ("/root/State", "/root/Events", "Player"))
    for spawner in ("Attacks", "PowerUps"):
        game.node(spawner).set_physics_process(False)
    game.run_for(2.5)  # The opening.

    def drop(name, offset=(0, 0), velocity=(0, 0)):
        return game.spawn(f"mog/{name}", game.root, position=game.player.position + offset, velocity=velocity)

    def catch(times=1):
        for _ in range(times):
            drop("shake")
            game.step()

    def hit():
        game.run_until(lambda: game.player.vulnerable)
        drop("hat")
        game.step()

    def frozen_ticks():
        time = game.tree.time
        return round(game.run_until(lambda: game.tree.time > time) * 60) - 1

    game.drop, game.catch, game.hit, game.frozen_ticks = drop, catch, hit, frozen_ticks
    return game

import numpy as np
import pytest

from showdown import FastNoiseLite

X, Y = np.meshgrid(np.arange(-300, 300, 3.0), np.arange(-300, 300, 3.0))


@pytest.mark.parametrize("kind", ["none", "fbm", "ridged"])
def test_it_is_smooth_varied_and_the_same_for_one_point_as_for_many(kind):
    noise = FastNoiseLite(seed=-4, fractal_type=kind)
    values = noise.get_noise_2d(X, Y)
    assert abs(values).max() <= 1 and values.std() > 0.15 and abs(np.diff(values)).mean() < 0.1
    assert [noise.get_noise_2dv((float(x), float(y))) for x, y in zip(X[7], Y[7], strict=True)] == values[7].tolist()


def test_seeds_are_unrelated():
    first, second = (FastNoiseLite(seed, 0.2).get_noise_2d(X, Y).ravel() for seed in (1, 2))
    assert abs(np.corrcoef(first, second)[0, 1]) < 0.05 and abs(first.mean()) < 0.02


def test_a_scene_sets_one_on_a_script(load):
    script = "from showdown import *\nclass Hills(Node):\n    noise: FastNoiseLite = FastNoiseLite()"
    game = load("script: hills.py\nnoise: {seed: 3, frequency: 0.1}", {"scripts/hills.py": script})
    assert game.root.noise.get_noise_1d(5) == FastNoiseLite(3, 0.1).get_noise_1d(5)
    assert game.root.noise.get_image(4, 3).size == (4, 3)

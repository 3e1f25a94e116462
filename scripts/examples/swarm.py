import numpy as np

from showdown import MultiSprite2D


class Swarm(MultiSprite2D):
    def _process(self, delta: float) -> None:
        share = np.linspace(0, 1, self.count)
        angles = np.arange(self.count) * 2.39996 + self.get_tree().time * (1.2 - share)
        self.positions[:] = np.stack([np.cos(angles), np.sin(angles)], axis=1) * np.sqrt(share)[:, None] * 370
        self.colors[:, 1] = 1 - 0.6 * share

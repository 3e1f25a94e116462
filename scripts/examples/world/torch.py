from showdown import FastNoiseLite, PointLight2D


class Torch(PointLight2D):
    flicker: FastNoiseLite = FastNoiseLite(frequency=3)

    def _process(self, delta: float) -> None:
        self.energy = 1.3 + self.flicker.get_noise_1d(self.get_tree().time + self.x) * 0.6

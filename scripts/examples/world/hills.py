from showdown import FastNoiseLite, Polygon2D, Vector2


class Hills(Polygon2D):
    noise: FastNoiseLite = FastNoiseLite()

    def _ready(self) -> None:
        ridge = [Vector2(x, self.noise.get_noise_1d(x) * 30) for x in range(0, 161, 2)]
        self.polygon = (*ridge, Vector2(160, 90), Vector2(0, 90))

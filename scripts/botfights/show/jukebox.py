from scripts.botfights.content.catalogue import Catalogue
from scripts.botfights.content.formats import GENRES, Intensity
from showdown import MusicPlayer


def intensity_of(health: list[int], full: int) -> Intensity:
    """It rises as the weaker fighter nears a KO, and is at its height only when the other is hurt too."""
    weaker, stronger = (each / full for each in sorted(health))
    return (
        "low" if weaker > 0.7 else "medium" if weaker > 0.4 else "max" if weaker <= 0.25 and stronger <= 0.6 else "high"
    )


class Jukebox(MusicPlayer):
    intensity: Intensity | None = None

    def follow(self, intensity: Intensity) -> None:
        if intensity != self.intensity:
            tracks = Catalogue(self.get_tree().resources).tracks()
            fitting = [track for track in tracks if track.genre in GENRES[intensity] and track.song != self.song]
            self.intensity = intensity
            self.switch_to(self.get_tree().rng("music").choice(fitting or tracks).song, fade=0.5)

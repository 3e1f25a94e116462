from scripts.mog.autoloads import state
from showdown import MusicPlayer, Node, SongPath, SoundPlayer, Timer


class GameAudio(Node):
    """Chooses the song. The scene wires the effects straight to their signals."""

    gameplay_song: SongPath = ""
    duel_song: SongPath = ""
    win_song: SongPath = ""
    lose_song: SongPath = ""

    def cue(self, song: str, fade: float = 0.0) -> None:
        """Stop the music, and have another song ready."""
        self.get_node("EndingDelay", Timer).stop()
        music = self.get_node("Music", MusicPlayer)
        music.stop(fade=fade)
        music.song, music.layer_volumes = song, {}

    def on_game_started(self) -> None:
        self.get_node("EndingDelay", Timer).stop()
        song = self.gameplay_song if state(self).mode == "classic" else self.duel_song
        self.get_node("Music", MusicPlayer).switch_to(song)

    def on_wound_up(self, sound: str) -> None:
        player = self.get_node("WindUp", SoundPlayer)
        player.sound = sound
        player.play()

    def on_pose_charged(self, charge: int, needed: int) -> None:
        if charge:
            self.get_node("Charged" if charge >= needed else "Charging", SoundPlayer).play()

    def on_game_over(self, won: bool) -> None:
        self.cue(self.win_song if won else self.lose_song)
        self.get_node("GameOver", SoundPlayer).play()
        self.get_node("EndingDelay", Timer).start()

    def on_game_restarted(self) -> None:
        self.cue(self.gameplay_song, fade=0.3)

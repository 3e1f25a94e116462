from showdown import MusicPlayer, Node, SongPath, SoundPlayer, Timer


class GameAudio(Node):
    """Chooses the song. The scene wires the effects straight to their signals."""

    gameplay_song: SongPath = ""
    win_song: SongPath = ""
    lose_song: SongPath = ""

    def cue(self, song: str, fade: float = 0.0) -> None:
        """Stop the music, and have another song ready."""
        self.get_node("EndingDelay", Timer).stop()
        music = self.get_node("Music", MusicPlayer)
        music.stop(fade=fade)
        music.song = song

    def on_game_started(self) -> None:
        self.get_node("EndingDelay", Timer).stop()
        self.get_node("Music", MusicPlayer).switch_to(self.gameplay_song)

    def on_game_over(self, won: bool) -> None:
        self.cue(self.win_song if won else self.lose_song)
        self.get_node("GameOver", SoundPlayer).play()
        self.get_node("EndingDelay", Timer).start()

    def on_game_restarted(self) -> None:
        self.cue(self.gameplay_song, fade=0.3)

# An autoload, so that the tune carries on from scene to scene.
type: MusicPlayer
song: music/theme.ogg
volume: 0.6
loop: true
autoplay: true
process_mode: always    # or the volume could not be judged in the options, which pause the game

voices:
  announcer_classic: {espeak: en-us+m3, pitch: 40, speed: 175, gap: 0, babble: botfights/babble/round.yaml, babble_pitch: 1, wobble: 4}

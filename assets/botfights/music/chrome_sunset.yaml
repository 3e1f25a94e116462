# Synthwave in E-flat major: long notes over a glittering arpeggio.
cpm: 45
delay_time: 0.1875
layers:
  lead:
    notes: >-
      <[c5@3 eb5@3 g5@2] [f5@5 d5 bb4 d5] [g5@3 bb5@3 f5@2] [eb5@6 ~ c5]
       [ab5@3 g5@3 eb5@2] [f5@3 bb5@3 c6 d6] [eb6@3 bb5@3 g5 f5] [g5@6 ~@2]>
    wave: square
    attack: 0.03
    lpf: 2200
    gain: 0.11
    delay: 0.35
    reverb: 0.3
  arp: {notes: "[eb4 bb4 eb5 bb4]*4", transpose: &roots <5 7 4 -3 5 7 0 0>, wave: sawtooth, decay: 0.12, sustain: 0,
    lpf: <1200 1800 2600 3600>/2, resonance: 2, gain: 0.11, pan: 0.7, delay: 0.25}
  bass: {notes: "[~ eb2 eb2 eb2]*4", transpose: *roots, wave: sawtooth, legato: 0.6, lpf: 550, gain: 0.24}
  kick: {notes: bb2*4, decay: 0.18, sustain: 0, sweep: -17, sweep_time: 0.06, gain: 0.37}
  snare: {notes: "~ x ~ <x!3 [x x]>", wave: noise, decay: 0.28, sustain: 0, hpf: 700, lpf: 5500, gain: 0.2, reverb: 0.5}

# What Androgenic throws, and when. docs/mog.md explains each key.
patterns:
  jab:
    wind_up: 0.6
    throws: [{seconds: 1.3}]
  lead:
    wind_up: 0.45
    throws: [{picture: &hat mog/art/hat.svg, aim: lead, seconds: 1.1}]
  one_two:
    throws:
      - {seconds: 1.05}
      - {picture: *hat, aim: prize, delay: 0.35, seconds: 1.05}
  pincer:
    sound: &whirr mog/sfx/whirr.yaml
    throws:
      - {picture: *hat, offsets: [0, 70], stagger: 0.2, seconds: 0.9}
  fan:
    wind_up: 0.6
    sound: &heave mog/sfx/heave.yaml
    throws: [{offsets: [-360, -180, 0, 180, 360], seconds: 1.15}]
  greedy_fan:
    wind_up: 0.55
    sound: *heave
    throws: [{aim: prize, offsets: [-180, 0, 180], seconds: 1.05}]
  boomerang:
    wind_up: 0.6
    sound: *whirr
    throws: [{picture: *hat, path: boomerang, swing: 150, seconds: 1.0}]
  bouncer:
    wind_up: 0.6
    sound: *whirr
    throws: [{picture: *hat, path: bounce, swing: 190, seconds: 1.05}]
  bank:
    sound: *whirr
    throws:
      - {path: bank, seconds: 1.25}
  wall:
    wind_up: 0.7
    sound: *heave
    throws: [{path: drop, aim: anywhere, gap: 170, seconds: 1.4}]
  curtain:    # A wave of wigs from one side, and then a wall of hats.
    wind_up: 0.8
    sound: &roar mog/sfx/roar.yaml
    throws:
      - {path: drop, offsets: [-320, -160, 0, 160, 320], stagger: 0.06, seconds: 1.3}
      - {path: drop, offsets: [-400, -240, -80, 80, 240, 400], delay: 0.8, stagger: 0.06, seconds: 1.3}
      - {picture: *hat, path: drop, aim: anywhere, gap: 170, delay: 2.2, seconds: 1.4}

corner: pincer

phases:
  - name: THE WARM-UP
    taunt: Hold still. This won't take long.
    patterns: [jab, lead, one_two]
    rest: 1.3
    color: "#3A55D0"
  - name: THE FAN
    taunt: Meet my biggest fans.
    patterns: [fan, lead, greedy_fan, one_two]
    rest: 0.9
    color: "#00C8B4"
    wears: [shades]
  - name: THE BOOMERANG
    taunt: My hats always come back.
    patterns: [boomerang, lead, fan, one_two]
    rest: 0.7
    color: "#FF1493"
    wears: [shades, chain]
  - name: THE RICOCHET
    taunt: I know all the angles.
    patterns: [bouncer, bank, greedy_fan, lead]
    rest: 0.55
    color: "#58D020"
    wears: [shades, chain, cape]
  - name: THE WALL
    taunt: Fit those shoulders through this.
    patterns: [wall, boomerang, bank, one_two]
    rest: 0.5
    color: "#FF7A10"
    wears: [chain, cape, spikes]
  - name: THE WHOLE WARDROBE
    taunt: Fine. Have all of it!
    patterns: [curtain, bouncer, fan, boomerang, wall]
    rest: 0.45
    color: "#FF2020"
    wears: &everything [chain, cape, spikes, crown]

endless:
  name: OVERTIME
  taunt: I slipped. Again, and faster!
  patterns: [fan, curtain, wall, bouncer, bank, boomerang, greedy_fan, one_two, lead]
  rest: 0.45
  color: "#E0C8FF"
  wears: *everything
speed_up: 1.08

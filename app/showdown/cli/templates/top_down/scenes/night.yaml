name: Night
script: night.py
connect:
  won: Hud/Result/Animation:play(won)
  lost: Hud/Result/Animation:play(lost)
children:
  - name: Schedule    # The whole run: each key is [seconds, value].
    type: AnimationPlayer
    autoplay: night
    connect:
      animation_finished: ..:finish(true)
    animations:
      night:
        tracks:
          Dungeon/Horde:population: [[0, 24], [25, 80], [55, 200], [90, 500]]
          Dungeon/Horde:variety: [[0, 1], [20, 2, step], [45, 3, step]]
          Dungeon/Horde:toughness: [[20, 1], [60, 2.6], [120, 6.5]]
          Dark:color: [[0, "#6C68AC"], [104, "#625E9E"], [120, "#C9A0A8"]]
          Hud/Sky/Moon:x: [[0, 0], [120, 220]]
          .:seconds: [[0, 0], [120, 120]]
  - {name: Dark, type: CanvasModulate}
  - name: Dungeon
    scene: dungeon.yaml
    children:
      - name: Embers
        script: embers.py
        texture: art/ember.svg
        connect:
          collected: ["../Hero:collect", "../../Sounds/Ember:play"]
      - name: Hero
        scene: hero.yaml
        position: [840, 552]
        connect:
          died: ../..:finish(false)
          leveled_up: ["../../Hud/LevelUp:offer", "../../Sounds/LevelUp:play"]
        children:    # `hits` is how many monsters one flame can burn. With no `flames`, a weapon waits for its upgrade.
          - {name: Sparks, scene: weapon.yaml, flame: flames/spark.yaml, wait_time: 0.6, sight: 260}
          - {name: Flare, scene: weapon.yaml, flame: flames/flare.yaml, wait_time: 3, sight: 90, damage: 1, hits: 500}
          - {name: Comets, scene: weapon.yaml, flame: flames/comet.yaml, wait_time: 2.5, flames: 0, damage: 3, hits: 15}
      - name: Horde
        script: horde.py    # The Schedule sets its population, variety and toughness.
        y_sort_enabled: true
        kinds: [monsters/slime.yaml, monsters/toadstool.yaml, monsters/skeleton.yaml]
        radius: 12
        shove: 0.3            # The share of an overlap that two monsters undo in a tick.
        crowd: 6              # A monster with more neighbours than this slows down.
        safe_distance: 400    # No drain nearer to the hero than this lets a monster out.
        connect:
          touched_hero: ../Hero:hurt
          monster_fell: ["../Embers:drop", "../Puffs:burst", "../..:count_kill", "../../Sounds/Pop:play"]
          ../../Spawner:timeout: .:spawn
      - name: Puffs
        type: Particles2D
        z_index: 1024
        amount: 6
        lifetime: 0.4
        speed: [40, 110]
        damping: 4
        gravity: [0, -120]
        size: [6, 12]
        end_scale: 0.2
        colors: ["#FFF1CF", "#FFC46B", "#C9B8F0"]
  - {name: Spawner, type: Timer, wait_time: 0.016, autostart: true}    # It tries one drain each tick.
  - name: Sounds
    type: Node
    process_mode: always
    children:
      - name: Music
        type: MusicPlayer
        song: sound/night.yaml
        autoplay: true
        connect:
          ../..:won: .:switch_to(sound/won.yaml)
          ../..:lost: .:switch_to(sound/lost.yaml)
      - {name: Pop, type: SoundPlayer, sound: sound/pop.yaml, max_polyphony: 3}
      - {name: Ember, type: SoundPlayer, sound: sound/ember.yaml, max_polyphony: 2}
      - {name: LevelUp, type: SoundPlayer, sound: sound/level_up.yaml}
  - name: Hud
    script: hud.py
    process_mode: always
    children:
      - name: Progress
        type: ProgressBar
        size: [0, 12]
        anchors_preset: bottom_wide
        anchor_margin: [18, 14]
      - {name: Level, scene: ui/text.yaml, position: [480, 496]}
      - {name: Hearts, type: TextureRect, position: [16, 14], size: [30, 30], texture: art/heart.svg, stretch_mode: tile}
      - {name: Skull, type: Sprite2D, texture: icons/skull.svg, position: [928, 30]}
      - {name: Kills, scene: ui/text.yaml, position: [906, 30], horizontal_alignment: right}
      - name: Sky
        type: Node2D
        position: [370, 28]
        children:
          - {name: Track, type: ColorRect, position: [0, -5], size: [220, 10], corner_radius: 5, color: "#5B4E96", border_width: 2, border_color: "#241A38"}
          - {name: Sun, type: Sprite2D, texture: icons/sun.svg, position: [220, 0]}
          - {name: Moon, type: Sprite2D, texture: icons/moon.svg}
      - {name: Clock, scene: ui/text.yaml, position: [480, 54]}
      - {name: LevelUp, scene: ui/level_up.yaml}
      - {name: Result, scene: ui/result.yaml}
      - {name: Options, type: OptionsScreen}

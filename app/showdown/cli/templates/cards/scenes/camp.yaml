type: Control
anchors_preset: full_rect
children:
  - {name: Garden, scene: parts/garden.yaml, modulate: "#C4B8DC"}
  - {name: Heading, type: Label, text: A moment's rest, position: [480, 10], theme_type_variation: Heading, font_size: 36, horizontal_alignment: center}
  - name: Hint
    type: Label
    text: Drag one card on to your knight to add it to your deck, or take a nap.
    position: [480, 318]
    theme_type_variation: OnNight
    horizontal_alignment: center
  - name: Fire
    type: Sprite2D
    texture: art/fire.svg
    position: [472, 240]
    children:
      - {name: Embers, type: Particles2D, emitting: true, amount: 1, spread_degrees: 20, speed: [50, 100], colors: [gold, tomato]}
  - name: Knight
    scene: parts/fighter.yaml
    position: [310, 190]
    groups: [takes_attacks, takes_help]
    connect: {card_dropped: ["/root/Journey:take_card", "Boost:play", "../Choices:hide"]}
  - name: Choices    # hidden once one is made, so that there is no second helping while the screen fades
    type: Node2D
    children:
      - name: Hand
        script: hand.py
        card_scene: parts/card.yaml
        position: [390, 452]
        size: [450, 0]
        centered: true
        spacing: 144
        connect: {ready: ".:draw_cards(3)"}
        discards:    # the rewards, which are shuffled before any is drawn
          - cards/berry.yaml
          - cards/chili.yaml
          - cards/feather.yaml
          - cards/match.yaml
          - cards/nettle.yaml
          - cards/pea.yaml
          - cards/pin.yaml
          - cards/teacup.yaml
      - name: Nap
        type: Button
        text: Take a nap
        position: [630, 404]
        size: [160, 96]
        connect: {pressed: ["/root/Journey:nap(10)", "../../Knight/Boost:play", "..:hide"]}
        children:
          - {name: Effect, scene: parts/effects.yaml, values: {heal: 10}, anchors_preset: center_bottom, anchor_margin: [0, 12]}
  - {name: Pause, scene: parts/pause.yaml}
  - {name: Music, type: MusicPlayer, song: music/garden.yaml, autoplay: true}

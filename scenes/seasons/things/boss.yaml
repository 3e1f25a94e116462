name: Boss
script: seasons/boss/boss.py
groups: [bosses]
z_index: 1050    # Above the night.
connect: {was_hit: "Figure:on_hit", wound_up: "Figure:on_wound_up", spoke: "Figure:on_spoke"}
children:
  - {name: Music, type: MusicPlayer, song: seasons/music/boss.yaml}
  - name: Figure
    script: seasons/boss/figure.py
    hints: {stomp: "Now! Land on top!", ball: "Now! Kick the ball at him!", survive: "Hold out!"}
    children:
      - {name: Look, type: Sprite2D, offset: [0, -75]}
      - name: Stars
        type: Node2D
        y: -116
        children:
          - &star {name: One, type: Sprite2D, size: [24, 24], texture: seasons/items/star.svg}
          - {<<: *star, name: Two}
          - {<<: *star, name: Three}
      - {name: Arrow, type: Sprite2D, texture: seasons/common/here.svg}
      - {name: Sparks, type: Particles2D, y: -90, amount: 26, lifetime: 0.7, speed: [160, 420], damping: 3,
         texture: seasons/common/spark.svg, size: [16, 30], end_scale: 0.2, colors: ["#FFE04A", "#FF9BD0", white]}
      - name: Banner
        type: CanvasLayer
        visible: false
        children:
          - {name: Title, scene: seasons/parts/text, position: [470, 66], horizontal_alignment: right, font_size: 18}
          - name: Hearts
            type: Node2D
            position: [500, 66]
            scale: [0.8, 0.8]
            children:
              - &heart {name: One, type: Sprite2D, texture: seasons/common/heart.svg}
              - {<<: *heart, name: Two, x: 36}
              - {<<: *heart, name: Three, x: 72}
          - {name: Hint, scene: seasons/parts/text, position: [480, 108], text: "", font_size: 26, color: "#7BE85C"}

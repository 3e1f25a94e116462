# 86 by 156, around its middle. For a head of your own, point Face at any sheet of four 200x300 frames.
name: Androgenic
script: mog/bobblehead.py
position: [270, 480]
lean: 0.12
children:
  - {name: Shadow, type: ColorRect, position: [0, 78], centered: true, size: [72, 72], scale: [1, 0.16],
     corner_radius: 36, color: "#0D022199"}
  - name: Body
    type: Node2D
    position: [0, 78]
    children:
      - &garment {name: Cape, type: Sprite2D, texture: mog/art/cape.svg, position: [0, -30], groups: [garments], visible: false}
      - &leg {name: BackLeg, type: Sprite2D, texture: mog/art/androgenic_leg.svg, position: [-10, -22],
              offset: [-1, 10.5], flip_h: true}
      - {<<: *leg, name: FrontLeg, position: [10, -22], offset: [1, 10.5], flip_h: false}
      - &arm {name: BackArm, type: Sprite2D, texture: mog/art/androgenic_arm.svg, position: [-30, -49],
              offset: [0, 11], rotation_degrees: 8}
      - {name: Torso, type: Sprite2D, texture: mog/art/androgenic_torso.svg, position: [0, -41]}
      - {<<: *garment, name: Chain, texture: mog/art/chain.svg, position: [0, -39]}
      - name: Head
        type: Node2D
        position: [0, -60]
        children:
          - {name: Face, type: Sprite2D, texture: mog/art/androgenic_head.svg, hframes: 4, size: [66, 99],
             position: [0, -43]}
          - {<<: *garment, name: Shades, texture: mog/art/shades.svg, position: [0, -35]}
          - {name: Wig, type: Sprite2D, texture: mog/art/androgenic_wig.svg, size: [73, 54.75], position: [0, -58]}
          - {name: Cap, type: Sprite2D, texture: mog/art/androgenic_cap.svg, size: [73, 43.8], position: [0, -71],
             children: [{<<: *garment, name: Crown, texture: mog/art/crown.svg, position: [0, -10]}]}
      - name: Shoulder
        type: Node2D
        position: [30, -49]
        children:
          - {<<: *arm, name: FrontArm, position: [0, 0], rotation_degrees: -8}
      - {<<: *garment, name: Spikes, texture: mog/art/spikes.svg, position: [0, -58]}
  - {name: Expression, type: Timer, one_shot: true, connect: {timeout: "..:look_normal"}}
  - name: Throwing
    type: AnimationPlayer
    animations:
      throw:
        tracks:
          Body/Shoulder:rotation_degrees: [[0, -150], [0.12, 28, quad_in], [0.45, 0, back_out]]
          .:scale: [[0, [0.95, 1.06]], [0.2, [1, 1], back_out]]
      wind_up:
        tracks:
          Body/Shoulder:rotation_degrees: [[0, 0], [0.18, -150, back_out]]
          .:scale: [[0, [1, 1]], [0.4, [1.1, 0.92], quad_out]]
          .:rotation_degrees: [[0, 0]]
      stand:
        tracks: {"Body/Shoulder:rotation_degrees": [[0, 0]], ".:rotation_degrees": [[0, 0]], ".:scale": [[0, [1, 1]]]}
      reel:
        tracks:
          Body/Shoulder:rotation_degrees: [[0, -80], [0.6, 0]]
          .:rotation_degrees: [[0, 0], [0.1, -18, quad_out], [0.5, 12, sine_in_out], [0.9, -7, sine_in_out], [1.3, 0, sine_in_out]]
          .:scale: [[0, [1, 1]]]
      fall:
        tracks:
          Body/Shoulder:rotation_degrees: [[0, -120]]
          .:rotation_degrees: [[0, 0], [0.5, 86, bounce_out]]
          .:y: [[0, 0], [0.15, -34, quad_out], [0.5, 46, bounce_out]]
          .:scale: [[0, [1, 1]]]
          Shadow:alpha: [[0, 0]]
      get_up:
        tracks:
          Body/Shoulder:rotation_degrees: [[0, -120], [0.5, 0]]
          .:rotation_degrees: [[0, 86], [0.5, 0, back_out]]
          .:y: [[0, 46], [0.5, 0, back_out]]
          Shadow:alpha: [[0.3, 0], [0.5, 1]]
  - name: Headwear
    type: AnimationPlayer
    animations:
      cap_off:
        tracks:
          Body/Head/Cap:position: [[0, [0, -71]], [0.6, [84, -84], cubic_out]]
          Body/Head/Cap:rotation_degrees: [[0, 0], [0.7, 400, quad_out]]
          Body/Head/Cap:alpha: [[0.3, 1], [0.7, 0]]
          Body/Head/Wig:position: [[0, [0, -58]], [0.25, [-56, -66], back_out]]
          Body/Head/Wig:rotation_degrees: [[0, 0], [0.25, -32, back_out]]
          Body:x: [[0, 0], [0.05, 6], [0.15, -6], [0.25, 5], [0.35, -5], [0.45, 4], [0.55, -3], [0.65, 2], [0.75, 0]]
      cap_on:
        tracks:
          Body/Head/Cap:position: [[0, [0, -90]], [0.25, [0, -71], bounce_out]]
          Body/Head/Cap:rotation_degrees: [[0, 0]]
          Body/Head/Cap:alpha: [[0, 0], [0.1, 1]]
          Body/Head/Wig:position: [[0, [-56, -66]], [0.12, [0, -58], quad_in]]
          Body/Head/Wig:rotation_degrees: [[0, -32], [0.12, 0, quad_in]]
          Body:x: [[0, 0]]

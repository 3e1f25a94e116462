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
      - &leg {name: BackLeg, type: Sprite2D, texture: mog/art/androgenic_leg.svg, position: [-10, -22],
              offset: [-1, 10.5], flip_h: true}
      - {<<: *leg, name: FrontLeg, position: [10, -22], offset: [1, 10.5], flip_h: false}
      - &arm {name: BackArm, type: Sprite2D, texture: mog/art/androgenic_arm.svg, position: [-30, -49],
              offset: [0, 11], rotation_degrees: 8}
      - {name: Torso, type: Sprite2D, texture: mog/art/androgenic_torso.svg, position: [0, -41]}
      - name: Head
        type: Node2D
        position: [0, -60]
        children:
          - {name: Face, type: Sprite2D, texture: mog/art/androgenic_head.svg, hframes: 4, size: [66, 99],
             position: [0, -43]}
          - {name: Wig, type: Sprite2D, texture: mog/art/androgenic_wig.svg, size: [73, 54.75], position: [0, -58]}
          - {name: Cap, type: Sprite2D, texture: mog/art/androgenic_cap.svg, size: [73, 43.8], position: [0, -71]}
      - name: Shoulder
        type: Node2D
        position: [30, -49]
        children:
          - {<<: *arm, name: FrontArm, position: [0, 0], rotation_degrees: -8}
  - {name: Expression, type: Timer, one_shot: true, connect: {timeout: "..:look_normal"}}
  - name: Throwing
    type: AnimationPlayer
    animations:
      throw:
        tracks:
          Body/Shoulder:rotation_degrees: [[0, -150], [0.12, 28, quad_in], [0.45, 0, back_out]]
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

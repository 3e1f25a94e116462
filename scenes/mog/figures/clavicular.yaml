# 76 by 136, around its middle. For a head of your own, point Face at any sheet of four 200x300 frames.
name: Clavicular
script: mog/bobblehead.py
position: [270, 480]
faces_movement: true
lean: 0.16
children:
  - {name: Shadow, type: ColorRect, position: [0, 68], centered: true, size: [64, 64], scale: [1, 0.2],
     corner_radius: 32, color: "#0D022199"}
  - name: Body
    type: Node2D
    position: [0, 68]    # he leans and breathes from the feet
    children:
      - &leg {name: BackLeg, type: Sprite2D, texture: mog/art/clavicular_leg.svg, position: [-6, -19], offset: [1, 9]}
      - {<<: *leg, name: FrontLeg, position: [6, -19]}
      - &arm {name: BackArm, type: Sprite2D, texture: mog/art/clavicular_arm.svg, position: [-27, -46],
              offset: [0, 9], rotation_degrees: 8}
      - {<<: *arm, name: FrontArm, position: [27, -46], rotation_degrees: -8}
      - {name: Torso, type: Sprite2D, texture: mog/art/clavicular_torso.svg, position: [0, -37]}
      - name: Head
        type: Node2D
        position: [0, -56]
        children:
          - {name: Face, type: Sprite2D, texture: mog/art/clavicular_head.svg, hframes: 4, size: [56, 84],
             position: [-1, -38]}
  - {name: Expression, type: Timer, one_shot: true, connect: {timeout: "..:look_normal"}}

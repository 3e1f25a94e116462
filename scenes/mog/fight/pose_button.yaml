name: PoseButton
script: mog/fight/pose_button.py
charging_color: white
charged_color: "#1A0B2E"
connect:
  /root/Events:pose_charged: .:show_charge
children:
  - name: Charge
    type: ProgressBar
    position: [270, 918]
    centered: true
    size: [220, 52]
    corner_radius: 26
    max_value: 1
    color: "#0D0221CC"
    fill_color: "#1673B8"
    border_width: 2
    border_color: "#5FD8FF"
  - name: Button
    type: Button
    position: [270, 918]
    centered: true
    size: [220, 52]
    corner_radius: 26
    fill_color: transparent
    focus_mode: none
    text: NEAR MISSES 0/3
    font_size: 19
    connect: {pressed: "..:press"}
  - name: Animation
    type: AnimationPlayer
    animations:
      charging:
        tracks:
          Charge:fill_color: [[0, "#5FD8FF"], [0.3, "#1673B8"]]
          Charge:scale: &settle [[0, [1.08, 1.08]], [0.25, [1, 1], back_out]]
          Button:scale: *settle
      charged:
        loop: true
        tracks:
          Charge:fill_color: [[0, "#FFD700"], [0.44, "#FFF0A0"], [0.89, "#FFD700"]]
          Charge:scale: &throb [[0, [1, 1]], [0.44, [1.1, 1.1], sine_in_out], [0.89, [1, 1], sine_in_out]]
          Button:scale: *throb

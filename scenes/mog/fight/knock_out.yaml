name: KnockOut
script: mog/fight/knock_out.py
layer: 5
delay: 2.2
connect:
  /root/Events:knocked_out: .:offer
  /root/Events:resumed: .:take_focus
children:
  - {name: Card, scene: mog/card.yaml, position: [270, 586], size: [380, 230]}
  - {name: Question, type: Label, position: [270, 508], text: He will only come back faster., font_size: 21,
     color: "#B9B2FF", horizontal_alignment: center, vertical_alignment: center}
  - {name: KeepGoing, scene: mog/button.yaml, position: [270, 574], text: KEEP GOING, connect: {pressed: "..:keep_going"}}
  - {name: TakeTheWin, scene: mog/small_button.yaml, position: [270, 654], size: [300, 52], text: TAKE THE WIN,
     connect: {pressed: "..:take_the_win"}}

type: AcceptDialog
title: How to play
ok_button_text: To the cheese!
children:
  - name: Rows
    type: VBoxContainer
    separation: 9
    children:
      - &rule
        name: Goal
        type: RichTextLabel
        size: [660, 0]
        font_size: 17
        text: "Beat every foe between you and the cheese. Drag [color=#C9303E]red cards[/color] on to the foe, and [color=#226FA8]blue cards[/color] on to your knight."
      - {<<: *rule, name: Acorns, text: "[img=22]icons/acorn.svg[/img] Cards cost [b]acorns[/b]. Each turn brings new acorns and a new hand."}
      - {<<: *rule, name: Block, text: "[img=22]icons/block.svg[/img] [b]Block[/b] stops damage for one turn, so watch the foe's next move."}
      - {<<: *rule, name: Poison, text: "[img=22]icons/poison.svg[/img] [b]Poison[/b] ignores block. It hurts every turn, by 1 less each time."}
      - {<<: *rule, name: Strength, text: "[img=22]icons/strength.svg[/img] [b]Strength[/b] adds to all damage until the fight ends."}
      - {<<: *rule, name: Health, text: "[img=22]icons/heal.svg[/img] Lost [b]health[/b] stays lost from one fight to the next."}

script: journey.py
max_health: 32
foes: [foes/snail.yaml, foes/wasp.yaml, foes/toad.yaml, foes/cat.yaml]
starting_deck:
  - cards/needle.yaml
  - cards/needle.yaml
  - cards/needle.yaml
  - cards/needle.yaml
  - cards/button.yaml
  - cards/button.yaml
  - cards/button.yaml
  - cards/button.yaml
  - cards/fork.yaml
  - cards/nettle.yaml

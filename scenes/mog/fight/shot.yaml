name: Shot
scene: mog/wig.yaml
script: mog/fight/shot.py
overrides:
  Picture: {z_index: 1}
children:
  - name: Guide
    script: mog/fight/guide.py
    top_level: true
    color: "#FF6672B8"
    dot_spacing: 26
    ring_height: 787

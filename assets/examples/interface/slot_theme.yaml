types:
  PanelContainer: {color: "#14141B", padding: [12, 12], corner_radius: 8}

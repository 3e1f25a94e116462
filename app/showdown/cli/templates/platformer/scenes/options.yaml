type: OptionsScreen
size: [320, 0]

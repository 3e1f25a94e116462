font_size: 15

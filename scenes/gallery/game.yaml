title: Showdown examples
size: [1440, 720]
background: "#15141F"
main: gallery/gallery
actions:
  previous_example: [pageup, pad_left_shoulder]
  next_example: [pagedown, pad_right_shoulder]
  next_file: [f2, pad_x]
  copy_example: [f3, pad_y]

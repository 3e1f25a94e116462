"""Plain values for 2D sums: vectors, rectangles, transforms, colours and easing curves."""

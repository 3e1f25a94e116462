"""What 500 widgets cost: `uv run tests/benchmarks/interface.py`. Each time is a median, in milliseconds.

The peer is Tk, which comes with Python, laying out the same grid. It is left out where there is no display.
"""

import statistics
import time
from contextlib import suppress
from itertools import count

from showdown import Button, CheckBox, GridContainer, HSlider, InputEvent, Label, LineEdit, SceneTree, Vector2

WIDGETS, COLUMNS = 500, 20
KINDS = [
    lambda number: Label(text=f"Row {number}"),
    lambda number: Button(text=f"Go {number}", size=(40, 20)),
    lambda number: CheckBox(text="On"),
    lambda number: HSlider(size=(40, 0)),
    lambda number: LineEdit(size=(40, 0), text=str(number)),
]


def milliseconds(work, repeats):
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times)


def showdown_times():
    tree, turns = SceneTree(), count()
    grid = GridContainer(columns=COLUMNS)
    for number in range(WIDGETS):
        grid.add_child(KINDS[number % len(KINDS)](number)).size_flags_horizontal = "expand_fill"
    tree.root.add_child(grid)

    def after(change):
        return lambda: (change(), tree.tick())

    def point():
        tree.input.parse_input_event(InputEvent("mouse_motion", position=Vector2(130 + next(turns) % 2, 10)))

    return {
        "lay out for a new width": milliseconds(after(lambda: setattr(grid, "size", (2000 + next(turns), 0))), 30),
        "change one label": milliseconds(after(lambda: setattr(grid.get_child(0), "text", next(turns))), 30),
        "move the pointer": milliseconds(after(point), 30),
        "idle, with the pointer on a widget": milliseconds(tree.tick, 600),
    }


def tk_times():
    with suppress(Exception):  # No tkinter, or no display.
        import tkinter as tk

        root, turns = tk.Tk(), count()
        for number in range(WIDGETS):
            kind = (tk.Label, tk.Button, tk.Checkbutton, tk.Scale, tk.Entry)[number % len(KINDS)]
            kind(root).grid(row=number // COLUMNS, column=number % COLUMNS, sticky="ew")
        root.columnconfigure(tuple(range(COLUMNS)), weight=1)

        def widen():
            root.geometry(f"{1400 + 20 * (next(turns) % 2)}x900")
            root.update()

        return {"Tk: lay out and paint for a new width": milliseconds(widen, 30)}
    return {}


if __name__ == "__main__":
    for name, taken in (times := showdown_times() | tk_times()).items():
        print(f"{name:40}{taken:8.3f}")
    print(f"idle is {times['idle, with the pointer on a widget'] / times['lay out for a new width']:.2%} of layout")

"""A worker's side of the benchmark: for each line on stdin, time some frames and answer."""

import random
import sys
import time

FRAMES_A_TURN = 10


def starts():
    """The same x, y, velocity and spin for each sprite in every engine."""
    rng = random.Random(1)
    return [
        [rng.uniform(0, 500), rng.uniform(0, 500), *(rng.uniform(-9, 9) for _ in "xyr")]
        for _ in range(int(sys.argv[-1]))
    ]


def serve(frame):
    frame()
    print("ready", flush=True)
    for _ in sys.stdin:
        began = time.thread_time()
        for _ in range(FRAMES_A_TURN):
            frame()
        print((time.thread_time() - began) * 1000 / FRAMES_A_TURN, flush=True)

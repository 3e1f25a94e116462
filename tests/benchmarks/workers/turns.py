"""A worker's side of the benchmark: for each line on stdin, time some work and answer in milliseconds."""

import random
import sys
import time

COUNT = int(sys.argv[-1])
SIDE = 500


def starts(count=COUNT, side=SIDE, speed=9):
    """The same x, y, velocity and spin for each sprite in every engine."""
    rng = random.Random(1)
    return [
        [rng.uniform(0, side), rng.uniform(0, side), *(rng.uniform(-speed, speed) for _ in "xyr")] for _ in range(count)
    ]


def serve(work, rasterize=None, repeats=10, between=lambda: None, clock=time.thread_time):
    """Work is timed on this thread's CPU clock. Rasterising uses other threads, so it is timed on the wall's."""
    work()
    print("ready", flush=True)
    for line in sys.stdin:
        job, now, times = (rasterize, time.perf_counter, 1) if line.strip() else (work, clock, repeats)
        between()
        began = now()
        for _ in range(times if job else 0):
            job()
        print((now() - began) * 1000 / times if job else "nan", flush=True)

"""The engine beside its peers, on the same work: `uv run tests/benchmarks/speed.py [ROW...]`. Needs Linux and Xvfb.

Each contender is a process of its own. They take turns, so that a busy machine slows all alike, and a ratio
is the median of the ratios within each round. Godot takes part where Debian's godot3-server is installed.
The targets are for the full size. The runs at a tenth of it show how the cost grows.
"""

import argparse
import math
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from subprocess import PIPE

sys.path.insert(0, str(Path(__file__).parents[1]))

from support import virtual_display

WORKERS = Path(__file__).resolve().parent / "workers"
PEERS = WORKERS / "peers"
CROWDS = {
    "horde": 300,
    "seekers": 5000,
    "pile": 1000,
    "walkers": 300,
    "tweens": 3000,
    "movers": 10_000,
    "bullets": 2000,
}
GODOT_OPTIONS = ["--fixed-fps", "60", "--audio-driver", "Dummy", "--language", "en", "--script"]


def worker(name, *arguments):
    return [sys.executable, WORKERS / name, *map(str, arguments)]


def pure(command):
    return ["env", "SHOWDOWN_PURE=1", *command]


def peer(name, count):
    environment = ["--project", PEERS, "--only-group", "peers", "--python", sys.executable, "--isolated"]
    return ["uv", "run", "--quiet", *environment, PEERS / name, str(count)]


def ask(process, request=""):
    print(request, file=process.stdin, flush=True)
    return float(process.stdout.readline())


def race(commands, rounds, draws=0):
    """Each contender's milliseconds in each round. Their medians are printed."""
    environment = os.environ | {"PYTHONPATH": str(WORKERS), "ALSOFT_DRIVERS": "null", "LANG": "en_US.UTF-8"}
    options = {"stdin": PIPE, "stdout": PIPE, "text": True, "env": environment}
    with ExitStack() as stack:
        options["cwd"] = stack.enter_context(tempfile.TemporaryDirectory())  # Godot leaves logs where it runs.
        processes = {name: stack.enter_context(subprocess.Popen(each, **options)) for name, each in commands.items()}
        for name, process in processes.items():
            if "ready\n" not in process.stdout:
                sys.exit(f"{name} did not start")
        times = {name: [] for name in processes}
        for _ in range(rounds):
            for name, process in processes.items():
                times[name].append(ask(process))
        for name, process in processes.items():
            drawn = [ask(process, "draw") for _ in range(draws * ("Godot" not in name))]
            apart = f"   and {statistics.median(drawn):.0f} ms to rasterise" if drawn else ""
            print(f"  {name:28}{statistics.median(times[name]):9.3f} ms{apart}")
    return times


def median_ratio(numerators, denominators):
    return statistics.median(a / b for a, b in zip(numerators, denominators, strict=True))


def compare(what, numerators, denominators, least=-math.inf, most=math.inf):
    ratio = median_ratio(numerators, denominators)
    target = f"at least {least:g}" if most == math.inf else f"at most {most:g}"
    return f"  {what:48}{ratio:8.3f}", f"   {'met' if least <= ratio <= most else 'MISSED'}: {target}"


def crowds(share, rounds):
    """All sizes run in the same turns, so that growth is a fair ratio too."""
    if share != 1:
        return
    godot, speeds = shutil.which("godot3-server") or sys.exit("this row needs godot3-server"), []
    for work in os.environ.get("WORK", " ".join(CROWDS)).split():
        print(f"{CROWDS[work]:,} {work}, a tick")
        commands = {}
        for size, count in (("", CROWDS[work]), (", a tenth", CROWDS[work] // 10)):
            commands[f"compiled{size}"] = worker("crowds.py", work, count)
            commands[f"plain Python{size}"] = pure(worker("crowds.py", work, count))
            commands[f"Godot 3{size}"] = [godot, *GODOT_OPTIONS, PEERS / "godot_crowds.gd", work, str(count)]
        times = race(commands, rounds // 2)
        speeds.append([median_ratio(times["Godot 3"], times[core]) for core in ("compiled", "plain Python")])
        yield compare("speed against Godot 3", times["Godot 3"], times["compiled"], least=1)
        yield compare("cost against a tenth", times["compiled"], times["compiled, a tenth"], most=12)
        for what, pair in {
            "plain Python's speed against Godot 3": ("Godot 3", "plain Python"),
            "plain Python's cost against a tenth": ("plain Python", "plain Python, a tenth"),
            "a tenth's speed against Godot 3": ("Godot 3, a tenth", "compiled, a tenth"),
            "Godot's cost against a tenth": ("Godot 3", "Godot 3, a tenth"),
        }.items():
            yield compare(what, *map(times.get, pair))[0], ""
    compiled, plain = map(statistics.geometric_mean, zip(*speeds, strict=True))
    print("All the crowds")
    yield compare("geometric mean of the speeds against Godot 3", [compiled], [1], least=2)
    yield compare("the same in plain Python", [plain], [1])[0], ""


def sprites(share, rounds):
    count = 10_000 // share
    print(f"{count:,} sprites, a frame")
    commands = {mode: worker("sprites.py", mode, count) for mode in ("scalars", "spawning", "vectors", "idle")}
    commands["vectors, plain Python"] = pure(commands["vectors"])
    commands |= {f"{mode}, plain Python": pure(commands[mode]) for mode in ("scalars", "spawning")}
    commands |= {"multi, ten times as many": worker("sprites.py", "multi", 10 * count)}
    commands |= {name: peer(f"{name}_sprites.py", count) for name in ("arcade", "pyglet")}
    commands["pygame-ce, not spinning"] = peer("pygame_sprites.py", count)
    if godot := shutil.which("godot3-server"):
        for mode in ("scalars", "vectors"):
            commands[f"Godot 3, {mode}"] = [godot, *GODOT_OPTIONS, PEERS / "godot_sprites.gd", mode, str(count)]
    times = race(commands, rounds, draws=3)
    moving, arcade = times["scalars"], times["arcade"]
    yield compare("x and y, speed against arcade", arcade, moving, least=2)
    yield compare("x and y, speed against pyglet", times["pyglet"], moving, least=3.5)
    if godot:
        yield compare("x and y, speed against the same in Godot 3", times["Godot 3, scalars"], moving, least=1)
        yield compare("x and y, speed against vectors in Godot 3", times["Godot 3, vectors"], moving, least=1)
    yield compare("position, speed against arcade", arcade, times["vectors"], least=3)
    yield compare("position in plain Python, speed against arcade", arcade, times["vectors, plain Python"], least=1)
    per_sprite = [each / 10 for each in times["multi, ten times as many"]]
    yield compare("MultiSprite2D, speed a sprite against arcade", arcade, per_sprite, least=30)
    yield compare("idle, cost against moving", times["idle"], moving, most=0.03)
    yield compare("replacing 1% a tick, cost against moving", times["spawning"], moving, most=1.5)
    plain = times["spawning, plain Python"], times["scalars, plain Python"]
    yield compare("the same in plain Python", *plain, most=1.5)


def sensors(share, rounds):
    print(f"{(count := 1000 // share):,} moving sensors, a tick")
    commands = {name: worker("sensors.py", name, count) for name in ("showdown", "pymunk")}
    times = race(commands | {"plain Python": pure(commands["showdown"])}, rounds)
    yield compare("plain Python's cost against bare pymunk", times["plain Python"], times["pymunk"])[0], ""
    yield compare("cost against bare pymunk", times["showdown"], times["pymunk"], most=2)


def loading(share, rounds):
    print(f"A scene of {(count := 10_000 // share):,} nodes")
    times = race({name: worker("loading.py", name, count) for name in ("showdown", "yaml")}, rounds // 3)
    yield compare("cost against yaml.load", times["showdown"], times["yaml"], most=1.5)


def headless(share, rounds):
    print(f"{(minutes := 10 // share)} minutes of MOG, on a new seed each round")
    command = worker("mog.py", "speed", minutes)
    times, plain = race({"showdown": command, "plain Python": pure(command)}, max(1, rounds * share // 15)).values()
    yield compare("plain Python's speed against real time", [minutes * 60_000] * len(plain), plain)[0], ""
    yield compare("speed against real time", [minutes * 60_000] * len(times), times, least=50)


def launch(share, rounds):
    if share == 1:
        print("From launch to the first frame")
        times = {"showdown": [], "pyglet": []}
        with virtual_display() as display, tempfile.TemporaryDirectory() as data:
            environment = os.environ | {"DISPLAY": display, "SHOWDOWN_DATA_DIR": data, "SHOWDOWN_CACHE_DIR": data}
            environment.pop("PYTHONDONTWRITEBYTECODE", None)  # Installing compiled pyglet, but not a checkout.
            for _ in range(1 + rounds // 3):
                for name, each in times.items():
                    began = time.perf_counter()
                    subprocess.run(worker("first_frame.py", name), env=environment, check=True)
                    each.append(1000 * (time.perf_counter() - began))
        for name, (first, *later) in times.items():
            print(f"  {name:28}{statistics.median(later):9.0f} ms   and {first:.0f} ms with nothing cached")
        yield compare("cost against a bare pyglet window", times["showdown"][1:], times["pyglet"][1:], most=3)


def memory(share, rounds):
    if share == 1:
        print("MOG's memory, after each 3 of 30 minutes\n  ", end="", flush=True)
        subprocess.run(worker("mog.py", "memory", 30), check=True)


ROWS = {row.__name__: row for row in (crowds, sprites, sensors, loading, headless, launch, memory)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; by default all")
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--full-only", action="store_true", help="leave out the runs at a tenth of the size")
    options = parser.parse_args()
    for name in options.rows or ROWS:
        for share in (1,) if options.full_only else (1, 10):
            for ratio, verdict in ROWS[name](share, options.rounds) or ():
                print(ratio + verdict if share == 1 else ratio)

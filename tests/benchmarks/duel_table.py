"""The table in docs/mog.md: `uv run tests/benchmarks/duel_table.py [SEEDS [WORD...]]`. Words choose rows."""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import mean, median

from showdown.scene.project import bundled_folder
from showdown.testing import SceneLoader

sys.path.append(str(Path(__file__).parents[1]))
from duelists import BLIND, BOTS, play, search

scene = SceneLoader(bundled_folder())


def run(style, seed):
    try:
        return search(scene, seed) if style == "search" else play(scene, style, seed)
    finally:
        scene.close()


if __name__ == "__main__":
    seeds, words = range(int(sys.argv[1]) if sys.argv[1:] else 50), sys.argv[2:] or [""]
    print("| Player | Wins | Knock-outs | Median score | Median seconds |\n|---|---|---|---|---|")
    with ProcessPoolExecutor() as pool:
        for style in (style for style in (*BLIND, *BOTS, "search") if any(word in style for word in words)):
            results = list(pool.map(partial(run, style), seeds))
            if style == "search":
                unfair, volleys = sum(len(found) for found, _ in results), sum(count for _, count in results)
                print(f"\n{unfair} of {volleys} volleys left some place with no way out")
            else:
                won, knocked_out, scores, seconds = zip(*results, strict=True)
                shares = f"{mean(won):.0%} | {mean(knocked_out):.0%}"
                print(f"| {style} | {shares} | {median(scores):g} | {median(seconds):.0f} |")

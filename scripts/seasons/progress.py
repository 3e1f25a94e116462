"""What is saved of a playthrough, and of each level that has been won."""

from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple, get_args

from scripts.seasons.state import Gear, State
from showdown import Saves

PROGRESS_KEY = "progress"
LEVEL_BESTS_KEY = "level_bests"


@dataclass
class Progress:
    """With no `flag`, it is the start of a level. `done` has the paths of what was collected, scored or entered."""

    state: dict[str, Any] = field(default_factory=dict)
    flag: str = ""
    time_left: float = 0.0
    seconds: float = 0.0
    done: list[str] = field(default_factory=list)

    @staticmethod
    def of(state: State, **rest: Any) -> "Progress":
        return Progress({name: getattr(state, name) for name in State.__annotations__ if name != "state"}, **rest)

    @staticmethod
    def saved(saves: Saves) -> "Progress | None":
        """None if there is none, or it has been edited into something that no game could reach."""
        given = saves.get(PROGRESS_KEY, dict[str, Any]())
        progress = Progress(**_like(asdict(Progress()), given))
        now = progress.state = _like(Progress.of(State()).state, progress.state)
        is_sound = now["season"] in (1, 2) and 1 <= now["level"] <= 5 and 0 <= now["speed_tier"] <= 3
        return progress if given and is_sound and all(each in get_args(Gear) for each in now["equipment"]) else None

    def save(self, saves: Saves) -> None:
        saves.set(PROGRESS_KEY, asdict(self))


def _like(usual: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
    return {name: given[name] if type(given.get(name)) is type(value) else value for name, value in usual.items()}


class Result(NamedTuple):
    seconds: float
    items: int
    secrets: int

    def better_of(self, other: "Result") -> "Result":
        return Result(min(self[0], other[0]), max(self[1], other[1]), max(self[2], other[2]))


def best_result(saves: Saves, level: str) -> Result | None:
    """Each figure is the best of any run."""
    match saves.get(LEVEL_BESTS_KEY, dict[str, Any]()).get(level):
        case {"seconds": float(seconds), "items": int(items), "secrets": int(secrets)} if 0 <= seconds < 1e6:
            return Result(seconds, items, secrets)
    return None


def save_result(saves: Saves, level: str, result: Result) -> None:
    best = result.better_of(best_result(saves, level) or result)
    saves.set(LEVEL_BESTS_KEY, saves.get(LEVEL_BESTS_KEY, {}) | {level: best._asdict()})

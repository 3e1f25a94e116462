"""Plain Python is the reference, and the compiled core must give the same bits."""

import gc
import importlib.util
import operator
import os
import shutil
import subprocess
import sys
import weakref
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from showdown import Node2D, ScriptError, Vector2, core
from support import SHOWDOWN, lacking, slow_but

NUMBERS = st.one_of(st.floats(), st.floats(-500, 500), st.integers(-9, 9), st.sampled_from([0.0, -0.0, True, 10**400]))
CALLS = [name for name, member in vars(Vector2).items() if callable(member) and name[0] != "_"]


@pytest.fixture(scope="module")
def compiled():
    if not any(core.compiled_folder().glob("vector.*")):
        lacking("the compiled core, which needs a C compiler")


@pytest.fixture(scope="module")
def plain_vector(compiled):
    if core.IS_PURE_BY_CHOICE:
        pytest.skip("this process has only the plain core")
    spec = importlib.util.spec_from_file_location("plain_vector", core.FOLDER / "vector.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module.Vector2


def on_both(*command, **options):
    runs = []
    for pure in "01":
        own = {"SHOWDOWN_PURE": pure, "SHOWDOWN_DATA_DIR": os.environ["SHOWDOWN_DATA_DIR"] + pure}
        runs.append(subprocess.Popen(command, env=os.environ | own, stdout=subprocess.PIPE, text=True, **options))
    outputs = [run.communicate()[0] for run in runs]
    assert [run.returncode for run in runs] == [0, 0]
    return outputs


def outcome(kind, call, *arguments):
    try:
        result = call(*(kind(*each) if type(each) is list else each for each in arguments))
    except (ArithmeticError, TypeError, ValueError, AttributeError, IndexError) as error:
        return type(error)
    return type(result).__name__, repr(result[:] if isinstance(result, tuple) else result)


@settings(max_examples=300)
@given(st.lists(NUMBERS, min_size=4, max_size=4), NUMBERS)
def test_every_sum_of_vectors_gives_the_same_bits_or_the_same_error(plain_vector, parts, number):
    first, second = parts[:2], parts[2:]
    for others in ([], [number], [second], [tuple(second)], [second, number], [second, first], [None]):
        for name in CALLS:
            plain, fast = (outcome(kind, getattr(kind, name), first, *others) for kind in (plain_vector, Vector2))
            assert plain == fast, name
    for call in (operator.add, operator.sub, operator.mul, operator.truediv):
        for other in (number, second, tuple(second), None):
            for pair in ((first, other), (other, first)):
                assert outcome(plain_vector, call, *pair) == outcome(Vector2, call, *pair), call


def test_vectors_may_be_subclassed_and_may_hold_a_cycle():
    class Heading(Vector2):
        def __radd__(self, other):
            return "mine"

    class Holder:
        pass

    assert (Heading(1.0, 2.0) + Vector2.ONE, Vector2.ONE + Heading()) == ((2, 3), "mine")
    spare = [Vector2(1.0, 2.0) for _ in range(9)]
    del spare  # So that the next is made from the free list.
    watched = weakref.ref(holder := Holder())
    holder.pair = Vector2(holder, 0.0)
    del holder
    gc.collect()
    assert watched() is None and hash(Vector2(1.0, 2.0) * 2) == hash((2, 4))


@pytest.mark.parametrize("seed", slow_but(0, range(8)))
def test_a_busy_scene_gives_the_same_numbers(compiled, seed):
    fast, plain = on_both(sys.executable, Path(__file__).with_name("bustle.py"), str(seed))
    assert len(plain) > 10**6 and fast.splitlines() == plain.splitlines()


@pytest.mark.slow
@pytest.mark.parametrize("game", ["mog/arena", "mog", "seasons", "botfights"])
def test_each_games_replay_ends_the_same(compiled, tmp_path, game):
    play = "--headless", "--dump", "-"
    record = "--scene", game, "--autoplay", "--frames", "3000", "--record", tmp_path / "run"
    recorded = subprocess.check_output([*SHOWDOWN, *play, *record], text=True)
    assert on_both(*SHOWDOWN, *play, "--replay", tmp_path / "run") == [recorded] * 2


def test_the_version_says_which_core_is_in_use(compiled):
    fast, plain = on_both(*SHOWDOWN, "--version")
    assert fast.startswith("Showdown 0.") and "compiled core" in fast and "SHOWDOWN_PURE is set" in plain


def test_an_edited_source_is_never_hidden_by_its_old_binary(compiled, tmp_path):
    shutil.copytree(core.FOLDER, copy := tmp_path / "showdown/core")
    (tmp_path / "showdown/__init__.py").touch()
    report = "from showdown import core; from showdown.core.vector import Vector2; print(Vector2.ONE, core.describe())"
    assert on_both(sys.executable, "-c", report, cwd=tmp_path)[0] == "Vector2(1, 1) compiled core\n"
    (copy / "vector.py").write_text((copy / "vector.py").read_text().replace("ONE = Vector2(1.0", "ONE = Vector2(7.0"))
    assert on_both(sys.executable, "-c", report, cwd=tmp_path)[0].startswith("Vector2(7, 1) plain Python core, since")


@pytest.mark.parametrize("line", ["x = 'far'", "position = None", "position = (1,)", "rotation = [1]", "position += 1"])
def test_a_wrong_value_fails_at_its_line(load, line):
    script = f"from showdown import Node2D\nclass A(Node2D):\n    def _ready(self):\n        self.{line}"
    with pytest.raises(ScriptError, match=r"^scripts/a\.py:4: "):
        load("script: a.py", {"scripts/a.py": script})


def test_what_is_no_node_has_no_position():
    for thing in (object(), Node2D.__new__(Node2D)):
        with pytest.raises((TypeError, AttributeError)):
            Node2D.position.fget(thing)


def test_a_large_crowd_may_free_itself_in_the_middle_of_a_pass(tree):
    class Member(Node2D):
        def _process(self, delta):
            self.x += 1
            if self.get_index() == 500:
                crowd[700].free()

    crowd = [tree.root.add_child(Member()) for _ in range(1200)]
    tree.tick()
    assert [index for index, node in enumerate(crowd) if node.x != 1] == [700]

"""Godot's order of callbacks, on the tree R(A(A1, A2), B)."""

import pytest

from showdown import InputEvent, Node, ShowdownError, is_instance_valid


class Spy(Node):
    def note(self, what):
        self.log.append((what, self.name))
        self.hooks.pop(what, lambda: None)()

    def _enter_tree(self):
        self.note("enter")

    def _ready(self):
        self.note("ready")

    def _exit_tree(self):
        self.note("exit")

    def _physics_process(self, delta):
        self.note("physics")

    def _process(self, delta):
        self.note("process")

    def _input(self, event):
        self.note("input")

    def _unhandled_key_input(self, event):
        self.note("key")

    def _unhandled_input(self, event):
        self.note("unhandled")


class Family:
    def __init__(self):
        self.log = []
        self.R, self.A, self.A1, self.A2, self.B, self.N = map(self.spy, ["R", "A", "A1", "A2", "B", "N"])
        for parent, child in [(self.R, self.A), (self.A, self.A1), (self.A, self.A2), (self.R, self.B)]:
            parent.add_child(child)

    def spy(self, name):
        node = Spy(name=name)
        node.log, node.hooks = self.log, {}
        return node

    def seen(self, what):
        return " ".join(name for kind, name in self.log if kind == what)

    def kinds(self, node):
        return " ".join(kind for kind, name in self.log if name == node.name)

    def hear(self, signal_name):
        for node in self.R.walk():
            getattr(node, signal_name).connect(lambda node=node: self.log.append((signal_name, node.name)))


@pytest.fixture
def detached():
    return Family()


@pytest.fixture
def f(tree, detached):
    tree.root.add_child(detached.R)
    detached.log.clear()
    return detached


def test_all_enter_parents_first_then_are_ready_children_first(tree, detached):
    tree.root.add_child(detached.R)
    assert detached.seen("enter") == "R A A1 A2 B"
    assert detached.seen("ready") == "A1 A2 A B R"
    assert [kind for kind, _ in detached.log] == ["enter"] * 5 + ["ready"] * 5


def test_signals_follow_the_nodes_own_callbacks(tree, detached):
    for name in ("tree_entered", "tree_exiting"):
        detached.hear(name)
    detached.A.ready.connect(lambda: detached.log.append(("ready_signal", "A")))
    tree.root.add_child(detached.R).free()
    assert detached.kinds(detached.A) == "enter tree_entered ready ready_signal exit tree_exiting"


def test_the_whole_physics_pass_comes_before_the_process_pass(tree, f):
    tree.tick()
    assert f.seen("physics") == f.seen("process") == "R A A1 A2 B"
    assert [kind for kind, _ in f.log] == ["physics"] * 5 + ["process"] * 5


def test_exit_is_in_reverse_and_tree_exited_comes_after_all_have_left(f):
    f.hear("tree_exited")
    f.R.free()
    assert f.seen("exit") == f.seen("tree_exited") == "B A2 A1 A R"
    assert [kind for kind, _ in f.log] == ["exit"] * 5 + ["tree_exited"] * 5


def test_each_pass_has_its_own_priority_which_children_do_not_inherit(tree, f):
    f.B.process_priority, f.R.process_priority, f.A.process_physics_priority = -1, 1, 1
    tree.tick()
    assert (f.seen("process"), f.seen("physics")) == ("B A A1 A2 R", "R A1 A2 B A")


@pytest.mark.parametrize(("adder", "parent"), [("A", "A"), ("B", "R")])
def test_a_node_added_in_ready_is_ready_before_add_child_returns(tree, detached, adder, parent):
    f, was_ready = detached, []
    getattr(f, adder).hooks["ready"] = lambda: was_ready.append(getattr(f, parent).add_child(f.N).is_node_ready())
    tree.root.add_child(f.R)
    assert was_ready == [True]
    assert f.kinds(f.N) == "enter ready"


def test_a_node_added_in_enter_tree_keeps_its_place_in_tree_order(tree, detached):
    f = detached
    f.A.hooks["enter"] = lambda: f.A.add_child(f.N)
    tree.root.add_child(f.R)
    tree.tick()
    assert (f.seen("ready"), f.seen("process")) == ("A1 A2 N A B R", "R A A1 A2 N B")


@pytest.mark.parametrize(("during", "first_tick"), [("process", "enter ready"), ("physics", "enter ready process")])
def test_a_node_added_during_a_pass_misses_that_pass(tree, f, during, first_tick):
    f.A.hooks[during] = lambda: f.R.add_child(f.N)
    tree.tick()
    assert f.kinds(f.N) == first_tick
    tree.tick()
    assert f.kinds(f.N) == first_tick + " physics process"


def test_a_node_removed_during_a_pass_is_skipped(tree, f):
    f.A.hooks["process"] = lambda: f.R.remove_child(f.B)
    tree.tick()
    assert f.seen("process") == "R A A1 A2"


def test_ready_runs_once_unless_requested_again(f):
    f.R.remove_child(f.A)
    f.R.add_child(f.A)
    assert (f.seen("enter"), f.seen("ready")) == ("A A1 A2", "")
    f.A.request_ready()
    f.A.reparent(f.B)
    assert f.seen("ready") == "A"


def test_a_node_queued_in_process_finishes_the_tick(tree, f):
    alive = []
    f.R.hooks["process"] = lambda: (
        f.A.queue_free(),
        f.R.call_deferred(lambda: alive.append(f.A.is_inside_tree())),
    )
    tree.tick()
    assert (f.seen("process"), alive) == ("R A A1 A2 B", [True])
    assert not is_instance_valid(f.A) and not is_instance_valid(f.A1)


def test_a_node_queued_in_physics_is_gone_before_the_process_pass(tree, f):
    f.A.hooks["physics"] = f.B.queue_free
    tree.tick()
    assert f.kinds(f.B) == "physics exit"


def test_queueing_twice_or_under_a_queued_parent_exits_once(tree, f):
    f.B.add_to_group("mobs")
    for node in (f.B, f.B, f.A1, f.R):
        node.queue_free()
    assert not f.A.is_queued_for_deletion()
    assert tree.get_nodes_in_group("mobs") == [f.B]
    tree.tick()
    assert f.seen("exit") == "B A1 A2 A R"


def test_deferred_calls_run_in_order_straight_after_the_pass(tree, f):
    def defer():
        f.A.call_deferred(lambda: (f.A.note("d1"), f.A.call_deferred("note", "d3")))
        f.A.call_deferred("note", "d2")
        f.A.set_deferred("process_priority", 3)
        f.B.call_deferred("note", "dropped")
        f.B.free()

    f.A.hooks["physics"] = defer
    tree.tick()
    assert f.kinds(f.A) == "physics d1 d2 d3 process"
    assert (f.A.process_priority, f.seen("dropped")) == (3, "")


def test_a_call_deferred_outside_the_tree_runs_once_inside(tree, f):
    f.N.call_deferred("note", "later")
    f.R.add_child(f.N)
    tree.tick()
    assert f.seen("later") == "N"


def test_groups_are_listed_and_called_in_tree_order(tree, f):
    for node in (f.B, f.A2, f.R, f.A, tree.root):
        node.add_to_group("all")
    tree.call_group("all", "note", "called")
    assert f.seen("called") == "R A A2 B"
    f.R.move_child(f.B, 0)
    f.A.remove_child(f.A2)
    assert tree.get_nodes_in_group("all", Spy) == [f.R, f.B, f.A]
    assert f.A2.is_in_group("all")


def test_move_child_changes_the_order_of_processing(tree, f):
    f.R.move_child(f.A, -1)
    f.A.move_child(f.A2, 0)
    tree.tick()
    assert f.seen("process") == "R B A A2 A1"


def test_the_nearest_explicit_process_mode_decides(tree, f):
    f.A.process_mode, f.A1.process_mode, f.B.process_mode = "disabled", "always", "when_paused"
    tree.tick()
    assert f.seen("process") == "R A1"
    f.log.clear()
    tree.paused = True
    tree.input.parse_input_event(InputEvent("key", "a", 1))
    tree.tick()
    assert (f.seen("physics"), f.seen("process"), f.seen("input")) == ("A1 B", "A1 B", "B A1")


def test_ready_deferred_calls_and_frees_work_while_paused(tree, f):
    tree.paused = True
    f.R.add_child(f.N).call_deferred("note", "deferred")
    f.N.queue_free()
    tree.tick()
    assert f.kinds(f.N) == "enter ready deferred exit"


def test_set_process_turns_one_pass_off_and_on(tree, f):
    f.A.set_process(False)
    tree.tick()
    f.A.set_process(True)
    f.A.set_physics_process(False)
    tree.tick()
    assert f.kinds(f.A) == "physics process"


def test_input_goes_from_the_last_node_to_the_first_until_handled(tree, f):
    f.A1.hooks["unhandled"] = tree.set_input_as_handled
    tree.input.parse_input_event(InputEvent("key", "a", 1))
    tree.tick()
    assert (f.seen("input"), f.seen("unhandled")) == ("B A2 A1 A R", "B A2 A1")
    assert f.kinds(f.B) == "input key unhandled physics process"


def test_duplicate_names_are_numbered_and_illegal_characters_replaced(tree):
    first = tree.root.add_child(Node(name="Mob"))
    first.queue_free()
    assert [tree.root.add_child(Node(name="Mob")).name for _ in range(2)] == ["Mob2", "Mob3"]
    first.name = "a/b.c:d@e"
    assert tree.root.get_node("a_b_c_d_e") is first


def test_paths(f):
    assert [f.A1.get_node(path) for path in (".", "..", "../../B", "/root//R/A/")] == [f.A1, f.A, f.B, f.A]
    assert f.R.get_node_or_null("a") is None
    with pytest.raises(ShowdownError, match=r"/root/R/A has no child 'a1'; did you mean 'A1'"):
        f.R.get_node("A/a1")


def test_outside_the_tree_only_relative_paths_work(detached):
    assert detached.A1.get_node("../../B") is detached.B
    with pytest.raises(ShowdownError, match="only inside the tree"):
        detached.A1.get_node("/root/R")


def test_a_second_parent_or_a_loop_is_refused(f):
    with pytest.raises(ShowdownError, match="/root/R/A/A1 already has a parent"):
        f.B.add_child(f.A1)
    with pytest.raises(ShowdownError, match="below itself"):
        f.A.reparent(f.A1)
    assert f.A1.get_path() == "/root/R/A/A1"

import gc
import weakref

import pytest

from showdown import Node, ScriptError, ShowdownError, Signal


class Bell(Node):
    rang = Signal()
    heard: list = []

    def hear(self, *arguments):
        self.heard.append(arguments)

    def hear_first(self, first):
        self.heard.append(first)

    async def wait(self, awaitable):
        try:
            self.heard.append(await awaitable)
        finally:
            self.heard.append("done")


@pytest.fixture
def bell(tree):
    return tree.root.add_child(Bell())


@pytest.fixture
def ear(tree):
    return tree.root.add_child(Bell(name="Ear"))


def test_handlers_run_in_connection_order(bell):
    for name in "CAB":
        bell.rang.connect(lambda name=name: bell.hear_first(name))
    bell.rang.emit()
    assert bell.heard == ["C", "A", "B"]


def test_connecting_twice_is_an_error_and_fires_once(bell, ear):
    bell.rang.connect(ear.hear)
    with pytest.raises(ShowdownError, match="already connected to hear"):
        bell.rang.connect(ear.hear)
    bell.rang.emit(1, 2)
    ear.rang.emit(3)
    assert ear.heard == [(1, 2)]


def test_a_handler_may_take_fewer_arguments(bell, ear):
    bell.rang.connect(ear.hear_first)
    bell.rang.emit(1, 2)
    assert ear.heard == [1]


def test_a_one_shot_fires_once_even_if_the_signal_is_emitted_again_meanwhile(bell, ear):
    bell.rang.connect(bell.rang.emit, one_shot=True)
    bell.rang.connect(ear.hear, one_shot=True)
    bell.rang.emit()
    assert ear.heard == [()]


def test_deferred_calls_still_arrive_after_a_disconnect(tree, bell, ear):
    bell.rang.connect(ear.hear, deferred=True)
    bell.rang.emit(1)
    bell.rang.emit(2)
    bell.rang.disconnect(ear.hear)
    assert ear.heard == []
    tree.tick()
    assert ear.heard == [(1,), (2,)]


def test_changes_during_an_emit_apply_from_the_next(bell, ear):
    bell.rang.connect(lambda: (bell.rang.disconnect(ear.hear), bell.rang.connect(bell.hear)), one_shot=True)
    bell.rang.connect(ear.hear)
    bell.rang.emit(1)
    bell.rang.emit(2)
    assert (ear.heard, bell.heard) == ([(1,)], [(2,)])


def test_a_removed_receiver_is_called_and_a_freed_one_is_not(tree, bell, ear):
    bell.rang.connect(lambda number: number == 2 and ear.free())
    bell.rang.connect(ear.hear)
    tree.root.remove_child(ear)
    bell.rang.emit(1)
    bell.rang.emit(2)
    assert ear.heard == [(1,)]
    assert not bell.rang.is_connected(ear.hear)


def test_a_freed_node_is_held_by_nothing(tree, bell):
    node = tree.root.add_child(Bell())
    node.add_to_group("bells")
    bell.rang.connect(node.hear)
    node.rang.connect(bell.hear)
    node.start_task(node.wait(bell.rang))
    node.create_tween().tween_interval(9)
    reference = weakref.ref(node)
    node.queue_free()
    del node
    tree.tick()
    gc.collect()
    assert reference() is None


@pytest.mark.parametrize(("arguments", "result"), [((), None), ((1,), 1), ((1, 2), (1, 2))])
def test_awaiting_a_signal_gives_its_arguments(bell, ear, arguments, result):
    ear.start_task(ear.wait(bell.rang))
    bell.rang.emit(*arguments)
    bell.rang.emit("again")
    assert ear.heard == [result, "done"]


def test_a_task_resumes_after_removal_but_is_cancelled_by_freeing(tree, bell, ear):
    ear.start_task(ear.wait(bell.rang))
    ear.start_task(ear.wait(tree.create_timer(1)))
    tree.root.remove_child(ear)
    bell.rang.emit(7)
    ear.free()
    assert ear.heard == [7, "done", "done"]


def test_a_task_may_free_its_own_node(bell, ear):
    async def vanish():
        ear.free()
        await ear.wait(bell.rang)
        bell.hear("resumed")

    assert ear.start_task(vanish()).done
    bell.rang.emit()
    assert bell.heard == []


def test_a_task_can_be_awaited_for_its_result(bell, ear):
    async def double():
        return 2 * await bell.rang

    ear.start_task(ear.wait(bell.start_task(double())))
    bell.rang.emit(4)
    assert ear.heard == [8, "done"]


def test_an_exception_after_an_await_names_the_node_and_line(bell, ear):
    async def fail():
        await bell.rang
        raise KeyError("lost")

    ear.start_task(fail())
    with pytest.raises(ScriptError, match=r"test_signals.py:\d+: /root/Ear: KeyError: 'lost'"):
        bell.rang.emit()


def test_process_cannot_be_async():
    with pytest.raises(ShowdownError, match="cannot be async"):

        class Eager(Node):
            async def _process(self, delta):
                pass

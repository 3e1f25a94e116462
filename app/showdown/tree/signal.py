"""Signals, and the tasks that await them."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Coroutine, Generator
from types import CoroutineType, MethodType
from typing import Any

from showdown.errors import ShowdownError, blame
from showdown.tree.faults import Fault, contained, report
from showdown.tree.stopwatch import Stopwatch, timed

Handler = Callable[..., Any]
Arguments = tuple[object, ...]

_SETUP = ("_enter_tree", "_ready")


class Ties:
    """A node's connections and tasks, all of which end when it is freed."""

    __slots__ = ("connections", "freed", "tasks")

    def __init__(self) -> None:
        self.freed = False
        self.connections: dict[Connection, None] = {}
        self.tasks: dict[Task, None] = {}

    def sever(self) -> None:
        self.freed = True
        if self.tasks or self.connections:
            for task in list(self.tasks):
                task.cancel()
            for connection in list(self.connections):
                connection.abandon()


class Participant:
    """The part of a node that signals and tasks know."""

    __slots__ = ("__dict__", "__state__", "__weakref__")

    def __init__(self) -> None:
        self.__state__ = Ties()

    def __describe__(self) -> str:
        return type(self).__name__

    def __undoer__(self, is_setup: bool) -> Callable[[], None] | None:
        """A function that takes back, as far as it can, what a callback is about to do to this node."""
        return None

    def call_deferred(self, method: str | Handler, *arguments: object) -> None:
        """Call a method after the current pass."""
        raise ShowdownError(f"{self.__describe__()} has no tree to defer a call to")

    def start_task(self, coroutine: Coroutine[Any, Any, object]) -> Task:
        """Run an `async def` call without waiting for it. Freeing this node cancels it."""
        task = Task(self, coroutine, None if contained() is None else _call_behind(coroutine))
        task._resume()
        return task


def invoke(owner: Participant, handler: Handler, *arguments: object) -> None:
    """Call script code on a node's behalf, sync or async, naming the node if it fails."""
    undo = None if contained() is None else owner.__undoer__(getattr(handler, "__name__", "") in _SETUP)
    try:
        result = handler(*arguments) if Stopwatch.seconds is None else timed(handler, *arguments)
    except Exception as error:
        fault = _fault(owner, error, handler, arguments)
    else:
        if type(result) is CoroutineType:
            Task(owner, result, (handler, arguments))._resume()
        return
    if undo:
        undo()
    report(fault)


def _fault(owner: Participant, error: Exception, handler: Handler | None, arguments: Arguments) -> Fault:
    blamed = blame(owner.__describe__(), error)
    receiver, target = identify(handler) if handler else (None, "")
    if not (receiver and target and isinstance(target, str)):
        return Fault(blamed)  # A lambda keeps its old code, and would only fail again.

    def retry() -> None:
        if not any(map(is_freed, (receiver, *arguments))) and callable(method := getattr(receiver, target, None)):
            invoke(receiver, method, *_accepted(method, arguments))

    return Fault(blamed, retry, target in _SETUP)


def abandon(signal: Signal) -> None:
    """It will never be emitted again, so cancel the tasks that wait for it."""
    for connection in list(signal._handlers.values()):
        connection.abandon()


def is_freed(thing: object) -> bool:
    """Whether this is a node, and has been freed."""
    return isinstance(thing, Participant) and thing.__state__.freed


def identify(handler: Handler) -> tuple[Participant | None, str | Handler]:
    """A node's method is kept by name, so that the connection follows a reloaded script."""
    receiver = getattr(handler, "__self__", None)
    if not isinstance(receiver, Participant):
        return None, handler
    name = handler.__name__
    is_its_own = getattr(getattr(receiver, name, None), "__qualname__", None) == handler.__qualname__
    return receiver, name if is_its_own else handler


def _call_behind(coroutine: Any) -> tuple[Handler, Arguments] | None:
    """The method call that made a coroutine which has not started yet."""
    if not isinstance(coroutine, CoroutineType) or (frame := coroutine.cr_frame) is None:
        return None
    code = frame.f_code
    receiver, *arguments = [frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]] or [None]
    method = getattr(receiver, code.co_name, None)
    return (method, tuple(arguments)) if method and getattr(method, "__code__", None) is code else None


def _accepted(handler: Handler, arguments: tuple[object, ...]) -> tuple[object, ...]:
    """A handler may leave out trailing arguments that it has no use for."""
    code = getattr(handler, "__code__", None)
    if not arguments or code is None or code.co_flags & inspect.CO_VARARGS:
        return arguments
    return arguments[: code.co_argcount - (type(handler) is MethodType)]


class Connection:
    """One handler on one signal."""

    def __init__(
        self,
        signal: Signal,
        handler: Handler,
        one_shot: bool = True,
        deferred: bool = False,
        arguments: Arguments | None = None,
    ) -> None:
        self.signal = signal
        self.emitter = signal._emitter
        self.receiver, self.target = identify(handler)
        self.key = self.receiver, self.target, arguments
        self.arguments = arguments
        self.one_shot = one_shot
        self.deferred = deferred
        self.spent = False
        signal._handlers[self.key] = self
        for party in (self.emitter, self.receiver):
            if party is not None:
                party.__state__.connections[self] = None

    def end(self) -> None:
        if self.signal._handlers.get(self.key) is self:
            del self.signal._handlers[self.key]
        for party in (self.emitter, self.receiver):
            if party is not None:
                party.__state__.connections.pop(self, None)

    def abandon(self) -> None:
        self.end()
        if isinstance(waiter := getattr(self.target, "__self__", None), Task):
            waiter.cancel()

    def fire(self, arguments: tuple[object, ...]) -> None:
        owner = self.receiver or self.emitter or Participant()
        if self.spent or (self.receiver is not None and self.receiver.__state__.freed):
            return
        if self.one_shot:
            self.spent = True
            self.end()
        handler = getattr(owner, self.target) if isinstance(self.target, str) else self.target
        given = _accepted(handler, arguments) if self.arguments is None else self.arguments
        owner.call_deferred(handler, *given) if self.deferred else invoke(owner, handler, *given)


class Signal:
    """A Signal calls the functions that are connected to it each time that it is emitted.

    ```python
    class Player(Node2D):
        hit = Signal()

        def _ready(self) -> None:
            self.hit.connect(lambda damage: print("Ouch", damage))
            self.hit.emit(3)
    ```

    Declare it on a class, and each instance gets its own. In an `async def`, `await node.hit` waits for the next emit.
    """

    def __init__(self) -> None:
        self._name = "signal"
        self._emitter: Participant | None = None
        self._handlers: dict[object, Connection] = {}

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type | None = None) -> Signal:
        if instance is None:
            return self
        own = Signal()
        object.__setattr__(instance, self._name, own)
        own._name = self._name
        own._emitter = instance if isinstance(instance, Participant) else None
        return own

    def connect(
        self, handler: Handler, *, one_shot: bool = False, deferred: bool = False, arguments: Arguments | None = None
    ) -> None:
        """Call `handler` on each emit, until the signal's node or the handler's is freed.

        Handlers run in the order that they were connected. `one_shot` disconnects it after one call, and `deferred`
        calls it as `call_deferred` would. Given `arguments`, the handler gets those in place of the signal's own.
        """
        if not callable(handler):
            raise ShowdownError(f"signal '{self._name}' needs a function to call, got {handler!r}")
        if self.is_connected(handler, arguments):
            name = getattr(handler, "__name__", repr(handler))
            raise ShowdownError(f"signal '{self._name}' is already connected to {name}")
        Connection(self, handler, one_shot, deferred, arguments)

    def disconnect(self, handler: Handler, arguments: Arguments | None = None) -> None:
        """Stop calling `handler`. An emit already under way still reaches it."""
        if not self.is_connected(handler, arguments):
            name = getattr(handler, "__name__", repr(handler))
            raise ShowdownError(f"signal '{self._name}' is not connected to {name}")
        self._handlers[*identify(handler), arguments].end()

    def is_connected(self, handler: Handler, arguments: Arguments | None = None) -> bool:
        """Whether an emit would call `handler`."""
        return (*identify(handler), arguments) in self._handlers

    def emit(self, *arguments: object) -> None:
        """Call every connected handler now, with these arguments. A handler may leave out trailing ones."""
        for connection in list(self._handlers.values()):
            connection.fire(arguments)

    def __await__(self) -> Generator[Signal, Any, Any]:
        """Wait for the next emit. The `await` gives its one argument, a tuple of several, or None for none."""
        return (yield self)


def listened_to(node: object, declared: Signal) -> Signal | None:
    """A node's copy of a signal that the engine added, if it has listeners and the script has not taken its name."""
    own = vars(node).get(declared._name)
    is_engines = isinstance(own, Signal) and own._emitter is node and getattr(type(node), declared._name) is declared
    return own if is_engines and own is not None and own._handlers else None


def locals_of(task: Task) -> list[object]:
    """What a waiting handler holds in its variables."""
    frame = getattr(task._coroutine, "cr_frame", None)
    return list(frame.f_locals.values()) if frame else []


def signals_of(cls: type) -> list[str]:
    """The names of the signals that a class declares or inherits."""
    return [name for owner in cls.__mro__ for name, value in vars(owner).items() if isinstance(value, Signal)]


class Task:
    """A Task is a running `async def` call, as `start_task` returns. Await it to wait for its end."""

    finished = Signal()
    """The `async def` call has returned. The signal gives the value that it returned."""

    def __init__(
        self, owner: Participant, coroutine: Coroutine[Any, Any, object], call: tuple[Handler, Arguments] | None = None
    ) -> None:
        self._call = call or (None, ())
        self._owner = owner
        self._coroutine = coroutine
        self._waiting_on: Connection | None = None
        self._executing = False
        self._result: object = None
        self.done = False
        """This is true once the task has returned, failed or been cancelled."""
        owner.__state__.tasks[self] = None

    def _resume(self, *arguments: object) -> None:
        """Run on to the next `await`, which gives a signal's one argument, or a tuple of several."""
        if self.done or self._owner.__state__.freed:
            return self.cancel()
        self._executing = True
        try:
            send, given = self._coroutine.send, arguments[0] if len(arguments) == 1 else arguments or None
            awaited = send(given) if Stopwatch.seconds is None else timed(send, given)
            if not isinstance(awaited, Signal):
                self._coroutine.throw(TypeError("only signals, timers, tweens and tasks can be awaited"))
        except StopIteration as stop:
            self._result = stop.value
            self._retire()
            return self.finished.emit(stop.value)
        except Exception as error:
            self._retire()
            abandon(self.finished)
            return report(_fault(self._owner, error, *self._call))
        finally:
            self._executing = False
        if self.done or is_freed(awaited._emitter):
            return self.cancel()
        self._waiting_on = Connection(awaited, self._resume)
        return None

    def cancel(self) -> None:
        """Stop the task for good at its current `await`, and run its `finally` blocks.

        Tasks that await this one are cancelled too.
        """
        self._retire()
        if self._executing:
            return
        try:
            self._coroutine.close()
        except Exception as error:
            report(_fault(self._owner, error, None, ()))
        finally:
            abandon(self.finished)

    def _retire(self) -> None:
        self.done = True
        self._owner.__state__.tasks.pop(self, None)
        if self._waiting_on is not None:
            self._waiting_on.end()

    def __await__(self) -> Generator[Signal, Any, Any]:
        """Wait for the task to end. The `await` gives the value that it returned."""
        return self._result if self.done else (yield self.finished)

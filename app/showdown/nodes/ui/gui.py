"""Hands each input event to the control or area that it is meant for."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

from showdown.core.vector import Vector2
from showdown.input.events import InputEvent, control_of
from showdown.nodes.ui.drag import Drag
from showdown.nodes.ui.focus import Focus
from showdown.nodes.ui.picking import pick
from showdown.nodes.ui.placed import Layout
from showdown.nodes.ui.responder import Responder, is_click, is_live, local_point, screen_center, wheel_of
from showdown.nodes.ui.tooltip import Tooltip
from showdown.tree.membership import lineage
from showdown.tree.node import SceneTree
from showdown.tree.service import Service

_DRAG_DISTANCE = 6.0
_DOUBLE_CLICK_TICKS = 24
_REPEAT_DELAY_TICKS, _REPEAT_TICKS = 24, 3
_CARRIED_AT = Vector2(12, -12)  # From the middle of the control that has the focus.


class Gui(Service):
    __lateness__ = 1

    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        self.focus, self._layout = tree.service(Focus), tree.service(Layout)
        self.areas: dict[Any, None] = {}
        self.popup: Responder | None = None  # It gets every event, until it closes.
        self.listeners: dict[Responder, Callable[[InputEvent], bool]] = {}  # They get what no control has used.
        self.hovered: list[Any] = []
        self._under: list[Any] = []  # With those that are paused, and those behind a `stop`.
        self.drag: Drag | None = None
        self.clicks = 0  # 2 during the second of a double click.
        self.tooltip = Tooltip()
        self._pointer: Vector2 | None = None
        self._points = False  # The mouse was used more lately than the keys.
        self._picked_at: object = None
        self._captors: dict[str, list[Any]] = {}  # For each mouse button that is down, what its press reached.
        self._swallowed: set[str] = set()
        self._click = Vector2.ZERO, -math.inf
        self._may_drag: list[Any] = []
        self._repeat: tuple[InputEvent, Responder, int] | None = None
        tree.__state__.before_leaving = self._see_off
        self._revealed: Responder | None = None

    def _see_off(self, top: Any) -> None:
        """Signals such as `focus_exited` go out now, since their handlers may use the nodes that would leave first."""
        for each in (self.focus.holder, *self.hovered, self.drag.source if self.drag else None):
            if each is not None and top in lineage(each):
                self.forget(each)

    def forget(self, node: Any) -> None:
        """It is leaving the tree."""
        self.focus.forget(node)
        if node in self.hovered:
            self.hovered = [each for each in self.hovered if each is not node]
            node.__hover__(False)
        if self.drag and node is self.drag.source:
            self._end_drag(None, Vector2.ZERO)
        if self.tooltip.subject and node is self.tooltip.subject[0]:
            self.tooltip.follow(None, None)
        if self._captors:
            self._let_go(lambda each: each is node)

    def repeat(self, control: Responder, event: InputEvent) -> None:
        """Give a control this press again and again, for as long as it is held."""
        if self._repeat is None or self._repeat[0] is not event:
            self._repeat = event, control, self.tree.ticks + _REPEAT_DELAY_TICKS

    def __take_input__(self, event: InputEvent, is_handled: Callable[[], bool]) -> bool:
        if event.kind in ("mouse_button", "mouse_motion"):
            return self._take_mouse(event, is_handled)
        if event.kind not in ("key", "pad", "action", "text") or is_handled():
            return False
        self._points &= not event.pressed
        is_blocked = bool(self.focus.modals) and (event.pressed or event.kind == "text")
        return self._take_key(event, is_handled) or is_blocked

    def after_tick(self) -> None:
        if self.popup is not None and (self.popup.__is_disabled__() or not self.focus.is_within_reach(self.popup)):
            self.focus.give_to(None)  # Which closes it.
        if self.focus.waiting:
            self.focus.serve_waiting()
        holder = self.focus.holder
        if self._repeat:
            self._repeat_key(*self._repeat)
        if holder is not self._revealed:
            self._layout.catch_up()
            self._revealed = holder
            for node in lineage(holder) if holder is not None else ():
                if holder is not None and isinstance(node, Responder) and node is not holder:
                    node.__reveal__(holder)
        if self._pointer is not None:
            self._follow_still_pointer(self._pointer)
        if self.drag:
            self._follow_drag(self.drag)
        is_active = holder is not None and holder is self.focus.holder and self.focus.is_within_reach(holder)
        self.tree.input.__state__.is_typing = is_active and holder is not None and holder.__takes_text__
        resting = self.hovered if self._points else [holder] * is_active
        if resting or self.tooltip.subject:
            tipped = (each for each in resting if isinstance(each, Responder) and each.__kept_tooltip_text__)
            is_busy = self.drag or self.popup or self._captors
            self.tooltip.follow(None if is_busy else next(tipped, None), self._pointer if self._points else None)

    # The mouse.

    def _pick(self) -> None:
        under, hovered = [], []
        if self._pointer is not None and self.popup is None and self.tree.window.mouse_mode != "captured":
            self.areas = {area: None for area in self.areas if area.__state__.tree is self.tree}
            under = pick(self._pointer, self._layout.controls, self.areas, self.focus.modal)
        self._under, self._picked_at = under, self._version()
        for node in under:
            hovered += [node] * node.can_process()
            if node.__filter__() == "stop":
                break
        before, self.hovered = self.hovered, hovered
        for node in [each for each in before if each not in hovered] + [each for each in hovered if each not in before]:
            node.__hover__(node in hovered)

    def _version(self) -> object:
        return self._layout.changes, self.tree.paused, self.popup, self.focus.modal

    def _follow_still_pointer(self, pointer: Vector2) -> None:
        """Things may be hidden, paused or moved from under it, or come to lie there."""
        is_left = any(
            each.__state__.tree is None or not (is_live(each) and each.__is_at__(pointer)) for each in self.hovered
        )
        areas = (each for each in self.areas if each.__state__.tree is self.tree and each not in self.hovered)
        if is_left or self._picked_at != self._version() or any(each.__is_at__(pointer) for each in areas):
            self._pick()
        if self._captors:
            self._let_go(lambda node: not is_live(node) or (isinstance(node, Responder) and node.__is_disabled__()))

    def _let_go(self, is_lost: Callable[[Any], bool]) -> None:
        for captors in self._captors.values():
            for node in list(filter(is_lost, captors)):
                captors.remove(node)
                _hold(node, False)

    def _take_mouse(self, event: InputEvent, is_handled: Callable[[], bool]) -> bool:
        self._pointer, self._points, is_modal = event.position, True, bool(self.focus.modals)
        self._pick()
        if self.popup is not None:
            self._let_go(lambda _: True)
            self._captors.clear()
            self._swallowed = self._swallowed | {event.name} if event.pressed else self._swallowed - {event.name}
            return not is_handled() and self.popup.__point__(event, local_point(self.popup, event.position))
        if event.kind == "mouse_motion":
            self._start_drag(event)
            if not self.drag:
                _deliver(event, self._captors.get("mouse_left") or self.hovered, is_handled)
            return is_modal
        if not event.pressed:
            return self._release(event, is_handled)
        if is_handled():
            return False
        if self.drag and not wheel_of(event):
            self._end_drag(None, Vector2.ZERO)
            return True
        if is_click(event):
            self._begin_click(event.position or Vector2.ZERO)
        # A list scrolls whichever of its rows the pointer is on.
        chain = [each for each in self._under if each.can_process()] if wheel_of(event) else self.hovered
        is_stopped = any(each.__filter__() == "stop" for each in self._under)
        self._captors[event.name] = reached = _deliver(event, chain, is_handled)
        for node in reached[-1:] if is_click(event) and event.name in self._captors else ():
            _hold(node, True)
        if is_used := is_handled() or is_stopped or is_modal:
            self._swallowed.add(event.name)
        return is_used

    def _begin_click(self, point: Vector2) -> None:
        where, when = self._click
        is_again = self.tree.ticks - when <= _DOUBLE_CLICK_TICKS and point.distance_to(where) < _DRAG_DISTANCE
        self.clicks, self._click = self.clicks * is_again + 1, (point, self.tree.ticks)
        self._may_drag, holder = self.hovered, self.focus.holder
        controls = (each for each in self.hovered if isinstance(each, Responder) and not each.__is_disabled__())
        if taker := next((each for each in controls if each.__kept_focus_mode__ == "all"), None):
            self.focus.give_to(taker)
        elif holder is not None and holder.__takes_text__ and not self.focus.modals:
            self.focus.give_to(None)

    def _release(self, event: InputEvent, is_handled: Callable[[], bool]) -> bool:
        captors, was_swallowed = self._captors.pop(event.name, []), event.name in self._swallowed
        self._swallowed.discard(event.name)
        if event.name == "mouse_left":
            self._may_drag = []
            if self.drag and self.drag.by_mouse:
                point = event.position or Vector2.ZERO
                self._end_drag(self.drag.taker(self.hovered, point), point)
                return True
        try:
            _deliver(event, captors, is_handled)
        finally:
            for node in captors if event.name == "mouse_left" else ():
                _hold(node, False)
        return was_swallowed

    # Dragging.

    def _start_drag(self, event: InputEvent) -> None:
        if self._may_drag and event.position and event.position.distance_to(self._click[0]) >= _DRAG_DISTANCE:
            sources, self._may_drag = self._may_drag, []
            self.drag = self.drag or Drag.begin(sources, self._click[0], by_mouse=True)
            self._let_go(lambda _: self.drag is not None)

    def _follow_drag(self, drag: Drag) -> None:
        holder = self.focus.holder
        point = self._pointer if drag.by_mouse else screen_center(holder) + _CARRIED_AT if holder else None
        if point is None or not self.focus.is_within_reach(drag.source):
            self._end_drag(None, Vector2.ZERO)
        else:
            drag.move_to(point)

    def _end_drag(self, taker: Responder | None, point: Vector2) -> None:
        drag, self.drag = self.drag, None
        if drag is not None:
            drag.end(taker, point)

    def _drag_by_key(self, holder: Responder, event: InputEvent) -> bool:
        if not event.is_action_pressed("ui_accept"):
            return False
        point = screen_center(holder)
        if self.drag is None:
            self.drag = Drag.begin([holder], point, by_mouse=False)
            return self.drag is not None
        if (taker := self.drag.taker(lineage(holder), point)) or holder is self.drag.source:
            self._end_drag(taker, point)
        return True

    # Keys and gamepads.

    def _take_key(self, event: InputEvent, is_handled: Callable[[], bool]) -> bool:
        if self.popup is not None:
            return self.popup.__key__(event) or event.pressed
        if self.drag and event.is_action_pressed("ui_cancel"):
            self._end_drag(None, Vector2.ZERO)
            return True
        holder, modal = self.focus.holder, self.focus.modal
        if modal is not None and (holder is None or not self.focus.is_within_reach(holder)):
            self.focus.give_to(holder := next(iter(self.focus.candidates()), modal))
        if holder is not None and self.focus.is_within_reach(holder):
            if not holder.__is_disabled__():
                holder.__overhear__(event)
                if is_handled() or holder.__layout__ is None:
                    return is_handled()
                if (self.drag and self._drag_by_key(holder, event)) or holder.__key__(event):
                    return True
                if self._drag_by_key(holder, event):
                    return True
            for node in lineage(holder):
                if isinstance(node, Responder) and node.__shortcut__(event):
                    return True
                if node is modal:
                    break
            if self.focus.navigate(holder, event):
                return True
        elif self.focus.resume(event):
            return True
        return modal is None and any(listener(event) for listener in list(self.listeners.values()))

    def _repeat_key(self, event: InputEvent, control: Responder, due: int) -> None:
        is_held = control_of(event) in self.tree.input.__state__.held
        if not (is_held and control is self.focus.holder and is_live(control)) or control.__is_disabled__():
            self._repeat = None
        elif self.tree.ticks >= due:
            self._repeat = event, control, due + _REPEAT_TICKS
            control.__key__(event)


def _hold(node: Any, is_held: bool) -> None:
    if isinstance(node, Responder) and node.__is_held__ != is_held:
        node.__is_held__ = is_held and node.__layout__ is not None
        node.queue_redraw()


def _deliver(event: InputEvent, chain: list[Any], is_handled: Callable[[], bool]) -> list[Any]:
    """Pass a mouse event up a chain until it is used, and give those that it reached."""
    reached = []
    for node in list(chain):
        if is_handled():
            break
        if node.__state__.can_process and not (isinstance(node, Responder) and node.__is_disabled__()):
            reached.append(node)
            tree = node.get_tree()
            node.__overhear__(event)
            is_open = isinstance(node, Responder) and node.__layout__ is not None and not is_handled()
            if is_open and node.__point__(event, local_point(node, event.position)):
                tree.set_input_as_handled()
    return reached

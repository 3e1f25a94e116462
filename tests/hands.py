"""Works the design tools as a window would, with the game at its own size in the top left corner."""

from showdown import Button, InputEvent, LineEdit, Rect2, Vector2
from showdown.tools.overlay import Tools
from support import write_files


class Hands:
    def __init__(self, live, paused=True):
        self.live, self.tools = live, Tools(live.session, inspecting=True)
        self.tools.close()  # The test decides when a save is noticed.
        self.tools._watcher = None
        self.inspector, self.editor = self.tools.inspector, self.tools.inspector.editor
        live.session.paused = paused
        self.send()

    def send(self, *events):
        """One frame."""
        self.live.step(events=self.tools.take_own(list(events)))
        size, room = self.live.tree.size, self.tools.room
        window = Vector2(*map(max, size + room.margins, room.least_window))
        self.tools.update(window, Rect2(0, 0, *size))
        self.tools.end_frame(0, 0, 1)
        self.live.settle()

    def wait(self, frames=7):
        for _ in range(frames):
            self.send()

    def key(self, chord):
        names = chord.split("+")
        self.send(*(InputEvent("key", name, 1) for name in names), *(InputEvent("key", name) for name in names[::-1]))

    def type(self, text):
        self.send(InputEvent("text", text=text))
        self.key("enter")

    def drag(self, *points, button="mouse_left"):
        points = [middle_of(each) if hasattr(each, "get_rect") else Vector2(*each) for each in points]
        self.send(InputEvent("mouse_motion", position=points[0]), InputEvent("mouse_button", button, 1, points[0]))
        for point in points[1:]:
            self.send(InputEvent("mouse_motion", position=point))
        self.send(InputEvent("mouse_button", button, 0, points[-1]))

    click = drag

    def press(self, text):
        self.click(next(each for each in self.shown(Button) if each.text == text))

    def shown(self, kind):
        return [each for each in self.tools.tree.root.walk() if isinstance(each, kind) and each.is_visible_in_tree()]

    def select(self, path):
        self.editor.select(self.live.node(path))
        self.wait()

    def control(self, name, index=0):
        """One of a property's controls, scrolled into view."""
        control = self.inspector.sheet.rows[name].get_child(1 + index)
        self.inspector.sheet.ensure_control_visible(control)
        return control

    def fill(self, name, text, index=0):
        self.click(field := self.control(name, index))
        assert isinstance(field, LineEdit)
        self.type(text)

    def saved(self, name="scenes/main.yaml"):
        self.key("ctrl+s")
        assert not self.inspector.complaint
        return (self.live.folder / name).read_bytes().decode()

    def notice(self, files):
        """Another program saves some files, and the watcher sees that."""
        write_files(self.live.folder, files)
        self.tools.follow(self.editor.drafts.disk.refreshed(self.live.folder / name for name in files))


def middle_of(control):
    return control.get_screen_transform() * control.get_rect().get_center()

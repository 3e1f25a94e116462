import shutil

import pytest

from showdown.scene.dump import dump_tree
from showdown.scene.files import Snapshot
from showdown.scene.launch import Launch
from showdown.scene.project import Project
from showdown.tools.design_session import DesignSession, Wish
from support import REPOSITORY, write_files


class Desk:
    """A `--watch` session in which the test decides when a save is noticed."""

    def __init__(self, folder, scene="main", **launch):
        self.folder, project = folder, Project(folder)
        project.reset(Snapshot(project.parts))
        self.session = DesignSession(project, Launch(scene, **launch), watch=True)

    @property
    def tree(self):
        return self.session.tree

    @property
    def root(self):
        return self.tree.current_scene

    def node(self, path):
        return self.root.get_node(path)

    def dump(self):
        return dump_tree(self.tree)

    def step(self, ticks=1, events=()):
        for tick in range(ticks):
            self.session.advance([] if tick else list(events))

    def settle(self):
        """Let a seek arrive."""
        while self.session.seeking:
            self.session.use_spare_time(0)

    def rewind(self):
        self.session.rewind()
        self.settle()

    def seek(self, tick):
        self.session.seek(Wish(tick))
        self.settle()

    def play(self, ticks=1, events=()):
        """As a window would, with time to spare for the trailing takes."""
        for tick in range(ticks):
            self.step(1, [] if tick else events)
            self.session.use_spare_time(1)
            self.settle()

    def save(self, files, good=True):
        write_files(self.folder, files)
        self.session.offer(self.session.files.refreshed(self.folder / name for name in files))
        assert bool(self.session.file_error) != good, self.session.file_error

    def edit(self, name, old, new, good=True):
        text = (self.folder / name).read_text(encoding="utf-8")
        assert old in text
        self.save({name: text.replace(old, new).encode()}, good)


@pytest.fixture
def desk(project):
    return lambda files, **launch: Desk(project(files), **launch)


def copy_game(name, folder):
    for part in ("scenes", "scripts", "assets"):
        shutil.copytree(REPOSITORY / part / name, folder / part / name)
    return folder


@pytest.fixture
def mog_copy(project):
    return copy_game("mog", project({}))


@pytest.fixture
def game_desk(project):
    return lambda game, scene, **launch: Desk(copy_game(game, project({})), scene, **launch)


@pytest.fixture
def mog(mog_copy):
    return lambda **launch: Desk(mog_copy, "mog/arena", **launch)

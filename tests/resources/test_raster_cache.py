import os

import PIL.Image
import pytest

from showdown.resources.image import Image
from showdown.resources.raster_cache import trim

SVG = '<svg viewBox="0 0 4 4">{}</svg>'


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SHOWDOWN_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def color_of(tmp_path):
    return lambda body: (
        Image(tmp_path / "a.svg", SVG.format(body).encode(), None).art.rasterize(4, 4).getpixel((2, 2))[:3]
    )


def square(color):
    return f'<rect width="4" height="4" fill="{color}"/>'


def test_unchanged_art_is_drawn_once_and_changed_art_again(cache, color_of, monkeypatch):
    assert [color_of(square("red")), color_of(square("blue"))] == [(255, 0, 0), (0, 0, 255)]
    monkeypatch.delattr("resvg_py.svg_to_bytes")
    assert color_of(square("red")) == (255, 0, 0)


def test_a_damaged_or_unwritable_cache_changes_nothing(cache, color_of, monkeypatch):
    color_of(square("red"))
    (file,) = cache.iterdir()
    file.write_bytes(file.read_bytes()[:-3])
    assert color_of(square("red")) == (255, 0, 0)
    monkeypatch.setenv("SHOWDOWN_CACHE_DIR", str(file))
    assert color_of(square("red")) == (255, 0, 0)


def test_art_follows_a_file_that_it_links_to(cache, color_of, tmp_path):
    for color in [(255, 0, 0), (0, 0, 255)]:
        PIL.Image.new("RGB", (4, 4), color).save(tmp_path / "inner.png")
        assert color_of('<image href="inner.png" width="4" height="4"/>') == color


def test_trimming_deletes_the_oldest_rasters_and_nothing_else(cache):
    cache.mkdir()
    for age, name in enumerate(["new.raster", "middle.raster", "old.raster", "notes.txt"]):
        (cache / name).write_bytes(bytes(10))
        os.utime(cache / name, (0, 1000 - age))
    trim(limit=25)
    assert {file.name for file in cache.iterdir()} == {"new.raster", "middle.raster", "notes.txt"}

"""The manual as a site, and its pictures."""

import json
import re
import subprocess
import sys

from manual.blocks import DOCS
from manual.pictures import MAKERS
from support import REPOSITORY


def test_the_site_builds_with_no_broken_link_and_can_be_searched(tmp_path):
    build = [sys.executable, "-m", "mkdocs", "build", "-f", REPOSITORY / ".mkdocs.yml", "-d", tmp_path / "site"]
    done = subprocess.run(build, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    sections = json.loads((tmp_path / "site/search/search_index.json").read_bytes())["docs"]
    assert any(each["location"].startswith("physics.html") and "move_and_slide" in each["text"] for each in sections)


def test_every_picture_is_shown_is_small_and_can_be_made_again():
    text = "".join(page.read_text("utf-8") for page in [REPOSITORY / "README.md", *DOCS.rglob("*.md")])
    sizes = {file.name: file.stat().st_size for file in (DOCS / "pictures").iterdir()}
    assert set(re.findall(r"pictures/([\w-]+\.\w+)", text)) == sizes.keys() == MAKERS.keys()
    assert sum(sizes.values()) < 5e6

import re

import pytest

from api.public import public_api
from api.reference import pages
from support import REPOSITORY

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").rglob("*.md"))]


def test_the_reference_is_current():
    stale = [file.name for file, text in pages().items() if file.read_text(encoding="utf-8") != text]
    assert not stale, "run `uv run tests/api/reference.py`"


def test_every_class_and_member_has_a_docstring():
    classes, others = public_api()
    assert [each.name for each in (*classes, *others) if not each.about] == []
    assert [f"{cls.name}.{member.name}" for cls in classes for member in cls.members if not member.about] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), f"{path}#{anchor}"

"""The fonts that ship with the engine. They come as packages, so that text is the same on every machine."""

from __future__ import annotations

from functools import cache
from importlib import resources
from pathlib import Path


def _packaged(package: str, name: str) -> Path:
    return Path(str(resources.files(package) / "files" / name))


DEFAULT_FONT = _packaged("font_fredoka_one", "FredokaOne-Regular.ttf")


@cache
def fallback_fonts() -> dict[Path, int]:
    """For the letters that another font lacks, in order of preference, each with a weight that suits the default."""
    return {
        _packaged("fontpkg_rubik", "Rubik[wght].ttf"): 500,
        _packaged("fontpkg_noto_sans_arabic", "NotoSansArabic[wdth,wght].ttf"): 500,
        _packaged("fontpkg_noto_sans", "NotoSans[wdth,wght].ttf"): 700,
    }

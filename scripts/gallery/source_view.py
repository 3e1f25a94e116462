import keyword
import re
import textwrap

from PIL import ImageFont

from showdown import RichTextLabel

_MONOSPACED = (
    "DejaVuSansMono.ttf",
    "NotoSansMono-Regular.ttf",
    "LiberationMono-Regular.ttf",
    "consola.ttf",
    "Menlo.ttc",
)
_TOKEN = re.compile(
    r"""(?P<text>"[^"\n]*")|(?P<comment>(?:#|//) .*)|(?P<key>\b[\w/]+(?=:\s))"""
    rf"|(?P<word>\b(?:{'|'.join(keyword.kwlist)})\b)|(?P<number>\b\d[\d.]*\b)|[^\W\d]\w*|(?s:.)"
)


class SourceView(RichTextLabel):
    """A file's text in colour, in a font of even width if the machine has one."""

    colors: dict[str, str] = {}
    columns: int = 66

    def _ready(self) -> None:
        self.font = next((f"system:{name}" for name in _MONOSPACED if _is_installed(name)), "")

    def show_source(self, source: str) -> None:
        self.text = _TOKEN.sub(self._coloured, "\n".join(map(self._wrapped, source.splitlines())))

    def _wrapped(self, line: str) -> str:
        """The rest of a long line is indented, or the file's shape would be lost."""
        indent = line[: len(line) - len(line.lstrip())] + ("# " if line.lstrip().startswith("# ") else "     ")
        return textwrap.fill(line, self.columns, subsequent_indent=indent, break_on_hyphens=False)

    def _coloured(self, token: re.Match[str]) -> str:
        text = self.escape(token[0])
        return f"[color={self.colors[token.lastgroup]}]{text}[/color]" if token.lastgroup else text


def _is_installed(font: str) -> bool:
    try:
        ImageFont.truetype(font)
    except OSError:
        return False
    return True

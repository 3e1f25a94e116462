import io
import struct

import numpy as np
import PIL.Image
import pytest

CHARS = [(65, 0, 0, 6, 8, 0, 0, 8, 0, 15), (86, 8, 0, 4, 4, 1, 4, 6, 0, 15)]
FIELDS = ("id", "x", "y", "width", "height", "xoffset", "yoffset", "xadvance", "page", "chnl")
RECORDS = [
    ("info", {"face": "My font", "size": -10}),
    ("common", {"lineHeight": 12, "base": 8}),
    ("page", {"id": 0, "file": "my font.png"}),
    *(("char", dict(zip(FIELDS, each, strict=True))) for each in CHARS),
    ("kerning", {"first": 65, "second": 86, "amount": -1}),
]


def written(form):
    if form == "binary":
        blocks = [struct.pack("<h12x", -10), struct.pack("<2H11x", 12, 8), b"my font.png\0"]
        blocks += b"".join(struct.pack("<I4H3h2B", *each) for each in CHARS), struct.pack("<2Ih", 65, 86, -1)
        return b"BMF\3" + b"".join(struct.pack("<BI", kind, len(each)) + each for kind, each in enumerate(blocks, 1))
    quoted = '{}="{}"'.format
    lines = [
        " ".join(
            [
                tag,
                *(
                    quoted(*each) if form == "xml" or " " in str(each[1]) else "{}={}".format(*each)
                    for each in fields.items()
                ),
            ]
        )
        for tag, fields in RECORDS
    ]
    text = f"<font>{''.join(f'<{line}/>' for line in lines)}</font>" if form == "xml" else "\r\n".join(lines)
    return text.encode("utf-8-sig")


def files(font):
    PIL.Image.new("RGBA", (16, 8), "white").save(page := io.BytesIO(), "PNG")
    return {
        "assets/a.fnt": font,
        "assets/my font.png": page.getvalue(),
        "scenes/game.yaml": "{size: [80, 40], pixel_art: true}",
    }


@pytest.mark.parametrize("form", ["text", "xml", "binary"])
def test_a_bitmap_font_is_drawn_pixel_for_pixel_with_its_kerning(load, opengl, form):
    game = load("{type: Label, text: AV, font: a.fnt, font_size: 20, color: red}", files(written(form)))
    wanted = np.zeros((40, 80, 3), np.uint8)
    wanted[:16, :12, 0] = wanted[8:16, 16:24, 0] = 255
    assert (np.asarray(game.screenshot()) == wanted).all() and game.root.get_text_rect().size == pytest.approx((26, 24))


def test_what_a_font_lacks_comes_from_the_fallback(load, opengl):
    assert load("{type: Label, text: '42', font: a.fnt}", files(written("text"))).screenshot().getbbox()


@pytest.mark.parametrize(
    ("font", "message"),
    [
        (written("text").replace(b"x=8", b"x=80"), "character 86 is not on any of the font's pictures"),
        (written("text").replace(b"my font.png", b"gone.png"), "gone.png"),
        (written("binary")[:-12], "BMFont"),
        (written("xml")[:-4], "not a whole BMFont file"),
    ],
    ids=["outside", "no page", "cut binary", "cut xml"],
)
def test_a_damaged_font_is_named(project, cli, font, message):
    project({"scenes/main.yaml": "{type: Label, font: a.fnt}", **files(font)})
    assert message in (error := cli("check").err) and "a.fnt" in error

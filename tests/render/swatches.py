"""Plain colours, and reading them back."""

RED, LIME, BLUE, BLACK, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0), (255, 255, 255)
FILES = {
    "scenes/game.yaml": "size: [200, 100]\nbackground: black",
    "assets/halves.svg": """<svg viewBox="0 0 20 20"><path d="M0 0h20v10H0" fill="red"/>
        <path d="M0 10h20v10H0" fill="#00f"/></svg>""",
    "assets/swap.glsl": "vec4 fragment(vec2 uv, vec4 color) { return color.grba; }",
}


def colors(game, *points, scale=1):
    image = game.screenshot(scale=scale)
    return [image.getpixel(point) for point in points]

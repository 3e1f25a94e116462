def excerpt(text: str, most: int) -> str:
    """One line of a bot's words, cut to a length that can still be read."""
    text = " ".join(text[: 20 * most].split())
    return text if len(text) <= most else text[: most - 1] + "…"

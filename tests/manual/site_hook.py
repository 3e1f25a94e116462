"""Makes MkDocs read the manual as GitHub does."""


def on_page_content(html, **_):
    """In a table's cell, GitHub wants a bar escaped even inside code. Python-Markdown would show the backslash."""
    return html.replace("\\|", "|")

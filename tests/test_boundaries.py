import ast

import showdown
from support import REPOSITORY


def test_games_use_only_the_public_api():
    imported = set()
    for file in (REPOSITORY / "scripts").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                imported |= {f"{node.module}.{alias.name}" for alias in node.names}
            elif isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
    from_engine = {name for name in imported if name.startswith("showdown.")}
    assert from_engine and from_engine <= {f"showdown.{name}" for name in showdown.__all__}

"""What a game.yaml adds: commands, and types for data files."""

import pytest

FILES = {
    "scenes/shop/game.yaml": """
        commands: {price: "tools.py:price"}
        data: {goods: "tools.py:Good"}
        """,
    "assets/goods/fruit/fig.yaml": "cost: 3",
    "scripts/tools.py": """
        from dataclasses import dataclass
        import click

        @dataclass
        class Good:
            cost: int

        @click.command()
        @click.argument("words", nargs=-1)
        @click.pass_obj
        def price(resources, words):
            print(*words, [resources.load_asset(Good, path).cost for path in resources.list_assets("goods")])
        """,
}


def test_a_games_command_runs_on_its_project_wherever_that_is_named(cli, project, monkeypatch):
    folder = project(FILES)
    assert cli("price", "a").out == "a [3]\n" and "price" in cli("--help").out
    monkeypatch.chdir(folder.parent)
    assert cli("price").status == 2
    for arguments in (["--project", folder, "price"], ["price", "--project", folder], ["price", f"--project={folder}"]):
        assert cli(*arguments, "--", "--project").out == "--project [3]\n"


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"assets/goods/fruit/fig.yaml": "cots: 3"}, "fig.yaml:1:1: unknown key 'cots'; did you mean 'cost'"),
        (
            {"scenes/shop/game.yaml": "data: {goods: 'tools.py:God'}"},
            "game.yaml:1:15: tools.py has no class 'God'; did you mean 'Good'",
        ),
        (
            {"scenes/shop/game.yaml": "commands: {price: tools.py}"},
            "game.yaml:1:19: expected a script and the name of a command",
        ),
    ],
)
def test_check_reads_data_as_its_declared_type(cli, project, files, message):
    project(FILES)
    assert cli("check").status == 0
    project(files)
    outcome = cli("check")
    assert outcome.status == 1 and message in outcome.err


@pytest.mark.parametrize("name", ["export", "translations", "examples"])
def test_a_games_command_wins_over_one_that_the_engine_gained_later(cli, project, name):
    project(FILES | {"scenes/shop/game.yaml": FILES["scenes/shop/game.yaml"].replace("price:", f"{name}:", 1)})
    assert cli(name, "a").out == "a [3]\n"

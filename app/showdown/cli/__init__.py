"""The command line: it parses arguments and wires the other layers together."""


def main(arguments: list[str] | None = None) -> None:
    """Exit with 0, with 1 for a faulty project or a failed run, or with 2 for wrong usage."""
    from showdown.cli.app import main  # An exported game uses this package, but has none of its commands.

    main(arguments)

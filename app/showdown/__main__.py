"""`python -m showdown`."""

from showdown.cli import main

main()

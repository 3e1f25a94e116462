# The game to run when no scene is named.
main: mog

title: Showdown
background: "#0D0221"
main: games/picker

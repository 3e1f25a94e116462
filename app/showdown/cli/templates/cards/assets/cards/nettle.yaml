title: Nettle
picture: art/nettle.svg
cost: 1
poison: 4

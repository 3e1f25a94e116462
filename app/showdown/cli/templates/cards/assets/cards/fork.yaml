title: Fork Charge
picture: art/fork.svg
cost: 2
damage: 12

name: Rules
script: seasons/rules.py
seasons:
  1: {reveal_distance: 2000, goal_points: 500, extra_music: 0}
  2: {reveal_distance: 400, goal_points: 1000, extra_music: 1}
items:
  pretzel: {sprite: seasons/items/pretzel.svg, size: [32, 32], kind: food, energy: 6}
  orange: {sprite: seasons/items/orange.svg, size: [32, 32], kind: food, energy: 6}
  macaron: {sprite: seasons/items/macaron.svg, size: [32, 32], kind: food, energy: 6}
  lolly: {sprite: seasons/items/lolly.svg, size: [32, 32], kind: food, energy: 6}
  candyfloss: {sprite: seasons/items/candyfloss.svg, size: [32, 32], kind: food, energy: 12}
  gummy: {sprite: seasons/items/gummy.svg, size: [32, 32], kind: food, energy: 6}
  banana: {sprite: seasons/items/banana.svg, size: [36, 34], kind: food, energy: 40}
  coffee: {sprite: seasons/items/coffee.svg, size: [30, 38], kind: speed, title: FASTER!}
  star: {sprite: seasons/items/star.svg, size: [38, 38], kind: powerup, seconds: 7, title: UNSTOPPABLE!}
  clock: {sprite: seasons/items/clock.svg, size: [34, 38], kind: timer, seconds: 15, title: +15 SECONDS}
  knight: {sprite: seasons/items/knight.svg, size: [40, 40], kind: equipment, gear: knight,
    title: "KNIGHT: HITS HURT HALF AS MUCH"}
  soccer_shoes: {sprite: seasons/items/soccer_shoes.svg, size: [44, 34], kind: equipment, gear: soccer_shoes,
    title: "SOCCER SHOES: YOUR GOALS COUNT"}
  dance_shoes: {sprite: seasons/items/dance_shoes.svg, size: [44, 34], kind: equipment, gear: dance_shoes,
    title: "DANCE SHOES: RUNNING JUMPS SOAR"}
  tailored_clothes: {sprite: seasons/items/tailored_clothes.svg, size: [42, 42], kind: equipment, gear: tailored_clothes,
    title: "TAILORED CLOTHES: DOORS WILL OPEN"}
  trolley: {sprite: seasons/items/trolley.svg, size: [64, 56], kind: obstacle, knockback: 380}
  can: {sprite: seasons/items/can.svg, size: [36, 36], kind: obstacle, rolls: true, energy: -15}
  fish: {sprite: seasons/items/fish.svg, size: [40, 56], kind: obstacle, hurt_time: 0.6}
  mop: {sprite: seasons/items/mop.svg, size: [44, 66], kind: obstacle}
  cone: {sprite: seasons/items/cone.svg, size: [36, 44], kind: obstacle, energy: -10, knockback: 160}
  defender: {sprite: seasons/items/defender.svg, size: [52, 70], kind: obstacle, knockback: 420}
  keeper: {sprite: seasons/items/keeper.svg, size: [64, 76], kind: obstacle}
  couple: {sprite: seasons/items/couple.svg, size: [64, 80], kind: obstacle, energy: -15, knockback: 320,
    hurt_time: 0.5, invulnerable_time: 2}
  note: {sprite: seasons/items/note.svg, size: [36, 44], kind: obstacle, energy: -15}
  golf_ball: {sprite: seasons/items/golf_ball.svg, size: [44, 44], kind: obstacle, rolls: true}
  putter: {sprite: seasons/items/putter.svg, size: [44, 72], kind: obstacle, knockback: 460}
  duck: {sprite: seasons/items/duck.svg, size: [48, 44], kind: obstacle, energy: -15}
  storm: {sprite: seasons/items/storm.svg, size: [72, 56], kind: obstacle, hurt_time: 0.6}
  bird: {sprite: seasons/items/bird.svg, size: [52, 40], kind: obstacle, energy: -15, knockback: 200}
  ember: {sprite: seasons/items/ember.svg, size: [36, 44], kind: obstacle}

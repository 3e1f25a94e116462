type: emoji_translate
instruction: Work out the emoji puzzle. Reply in words or digits, never in emoji.
duds:
  - "All I see is little empty boxes."
  - "The tiny pictures are staring at me."
  - "I left my hieroglyphics in my other pyramid."
  - "Is the yellow man all right?"
  - "Colon, hyphen, closing bracket."
  - "It says you need a bigger vocabulary."
  - "I only read the classics, in ASCII."
  - "Somebody sat on their phone."
  - "A shopping list, or possibly a threat."
  - "I'm waiting for the audiobook."
  - "My font has declined to comment."
  - "It loses something in translation."
taunts:
  - "It had pictures. I don't know how much more we can help."
  - "Shall I get you the pop-up edition?"
  - "I'd draw you a diagram, but that was the diagram."
  - "You send the laughing face to bad news, don't you?"
  - "Toddlers read this language. Upside down."
  - "I'm fluent. You're still ordering by pointing."
  - "There's an emoji for your performance. It has a big red nose."
  - "A picture is worth a thousand words, and you missed them all."
  - "Go back to colons and brackets."
  - "I'm reacting to that with a very small thumb."
  - "Cave painters would have got that one."
  - "Your Rosetta Stone is just a stone."
lists:
  compounds:
    - {rebus: "🧈 🦟", word: butterfly, hint: an insect with a publicist, wrong: greasy gnat}
    - {rebus: "🌧 🎀", word: rainbow, hint: "the sky's apology", wrong: wet ribbon}
    - {rebus: "☀ 🌼", word: sunflower, hint: a plant taller than your dad, wrong: hot daisy}
    - {rebus: "⭐ 🐟", word: starfish, hint: a sea creature with no brain and no worries, wrong: famous cod}
    - {rebus: "🌊 🐴", word: seahorse, hint: a fish that skipped the fish meeting, wrong: damp pony}
    - {rebus: "❄ 👨", word: snowman, hint: a neighbor who leaves every spring, wrong: cold uncle}
    - {rebus: "🦶 ⚽", word: football, hint: a sport whose name starts arguments, wrong: toe sphere}
    - {rebus: "🧺 ⚽", word: basketball, hint: a sport played in squeaky shoes, wrong: laundry toss}
    - {rebus: "🔥 🦟", word: firefly, hint: an insect with a tail light, wrong: spicy gnat}
    - {rebus: "📖 🐛", word: bookworm, hint: someone who cancels plans for chapter nine, wrong: novel grub}
    - {rebus: "🔑 🛹", word: keyboard, hint: where your crumbs live, wrong: locked skate}
    - {rebus: "🚪 🔔", word: doorbell, hint: "the dog's sworn enemy", wrong: entry jingle}
    - {rebus: "🦷 🖌", word: toothbrush, hint: what you lie to the dentist about, wrong: molar art}
    - {rebus: "👂 💍", word: earring, hint: jewelry that lives down the sofa, wrong: listening fiance}
    - {rebus: "👁 ⚽", word: eyeball, hint: a body part you are using now, wrong: referee}
    - {rebus: "💡 🏠", word: lighthouse, hint: a building that tells ships to go away, wrong: idea shed}
    - {rebus: "🌙 💡", word: moonlight, hint: "a werewolf's alarm clock", wrong: night bulb}
    - {rebus: "🐮 👦", word: cowboy, hint: a job that comes with a hat, wrong: beef child}
    - {rebus: "🐱 🐟", word: catfish, hint: a whiskered swimmer with a fake profile, wrong: tabby trout}
    - {rebus: "🐂 🐶", word: bulldog, hint: a pet that snores while awake, wrong: ox puppy}
    - {rebus: "🐂 🐸", word: bullfrog, hint: "the pond's loudest baritone", wrong: ox toad}
    - {rebus: "🐉 🦟", word: dragonfly, hint: "a pond's helicopter", wrong: lizard gnat}
    - {rebus: "🐴 👞", word: horseshoe, hint: lucky metal footwear, wrong: pony loafer}
    - {rebus: "🐷 🖊", word: pigpen, hint: "a farm enclosure, or your bedroom", wrong: ham writer}
    - {rebus: "🍯 🌙", word: honeymoon, hint: a trip to recover from a wedding, wrong: sticky night}
    - {rebus: "✋ 👜", word: handbag, hint: "an accessory holding 90 receipts", wrong: palm purse}
    - {rebus: "💪 💺", word: armchair, hint: where experts give opinions from, wrong: gym seat}
    - {rebus: "🛏 🐛", word: bedbug, hint: a hotel guest who never pays, wrong: nap grub}
    - {rebus: "💧 🍈", word: watermelon, hint: a fruit that fills the whole fridge, wrong: damp cantaloupe}
    - {rebus: "🌲 🍎", word: pineapple, hint: a fruit that divides pizza lovers, wrong: forest snack}
    - {rebus: "🥚 🌱", word: eggplant, hint: a purple vegetable with a misleading name, wrong: omelet bush}
    - {rebus: "⚔ 🐟", word: swordfish, hint: "a sea creature that can't get through security", wrong: duel trout}
    - {rebus: "🌽 🍞", word: cornbread, hint: what comes with chili, wrong: maize toast}
    - {rebus: "🍵 🥄", word: teaspoon, hint: what vanishes from every office kitchen, wrong: soup shovel}
    - {rebus: "🧠 ⛈", word: brainstorm, hint: a meeting that kills sticky notes, wrong: head weather}
    - {rebus: "❤ 🔥", word: heartburn, hint: "the burrito's revenge", wrong: hot date}
    - {rebus: "🌍 🐛", word: earthworm, hint: "the early bird's breakfast", wrong: planet grub}
    - {rebus: "🐝 🧵", word: beeline, hint: the route you take to a buffet, wrong: wasp sewing}
    - {rebus: "🌳 🏠", word: treehouse, hint: "a child's first planning violation", wrong: oak shed}
    - {rebus: "🐦 🛁", word: birdbath, hint: a spa for pigeons, wrong: duck soup}
    - {rebus: "📰 📄", word: newspaper, hint: "yesterday's internet, printed out", wrong: double homework}
    - {rebus: "⏳ 🥛", word: hourglass, hint: a timer full of beach, wrong: slow milk}
    - {rebus: "⛄ ⚽", word: snowball, hint: "winter's ammunition", wrong: cold goalie}
    - {rebus: "🐑 🐶", word: sheepdog, hint: a middle manager on a farm, wrong: wool puppy}
    - {rebus: "👄 🏒", word: lipstick, hint: makeup that ends up on mugs, wrong: mouth hockey}
    - {rebus: "🌙 🚶", word: moonwalk, hint: a dance for leaving while facing the party, wrong: night hike}
    - {rebus: "🐀 🏁", word: rat race, hint: the daily grind of careers, wrong: mouse flag}
    - {rebus: "🛋 🥔", word: couch potato, hint: an athlete of the remote control, wrong: furniture fries}
    - {rebus: "🌃 🦉", word: night owl, hint: someone who starts tidying at midnight, wrong: city bird}
    - {rebus: "🎉 🐒", word: party animal, hint: the last guest to leave, wrong: confetti ape}
  things:
    - {icon: "🍎", name: apple}
    - {icon: "🐜", name: ant}
    - {icon: "🍌", name: banana}
    - {icon: "🦇", name: bat}
    - {icon: "🌵", name: cactus}
    - {icon: "🥕", name: carrot}
    - {icon: "🦆", name: duck}
    - {icon: "🚪", name: door}
    - {icon: "🥚", name: egg}
    - {icon: "🐘", name: elephant}
    - {icon: "🦊", name: fox}
    - {icon: "🔥", name: fire}
    - {icon: "🦒", name: giraffe}
    - {icon: "🎸", name: guitar}
    - {icon: "🔨", name: hammer}
    - {icon: "🦔", name: hedgehog}
    - {icon: "🔑", name: key}
    - {icon: "🦘", name: kangaroo}
    - {icon: "🍋", name: lemon}
    - {icon: "🦁", name: lion}
    - {icon: "🍄", name: mushroom}
    - {icon: "👃", name: nose}
    - {icon: "🐙", name: octopus}
    - {icon: "🦉", name: owl}
    - {icon: "🍕", name: pizza}
    - {icon: "🐧", name: penguin}
    - {icon: "🌈", name: rainbow}
    - {icon: "🤖", name: robot}
    - {icon: "🐌", name: snail}
    - {icon: "🥪", name: sandwich}
    - {icon: "🌮", name: taco}
    - {icon: "🍅", name: tomato}
    - {icon: "🦄", name: unicorn}
    - {icon: "🌋", name: volcano}
    - {icon: "🍉", name: watermelon}
    - {icon: "🦓", name: zebra}
  spelled:
    - {icons: "🔨 🥚 🦁 🍕", word: help}
    - {icons: "🥪 👃 🐜 🥕 🔑 🐌", word: snacks}
    - {icons: "🎸 🐙 🦉 🥪 🥚", word: goose}
    - {icons: "👃 🐜 🍕", word: nap}
    - {icons: "🍉 🐜 🦊 🦊 🍋 🥚", word: waffle}
    - {icons: "🥪 🐙 🥕 🔑 🐌", word: socks}
    - {icons: "🦇 🦄 🌈 🐧", word: burp}
    - {icons: "🌮 🐙 🐜 🥪 🌮", word: toast}
    - {icons: "🤖 🥚 🍌 🦉 🐙 🍅", word: reboot}
    - {icons: "🥕 🔨 🐘 🐘 🥪 🐘", word: cheese}
    - {icons: "🍄 🦉 🌮 🦔", word: moth}
    - {icons: "🥪 🐙 🦄 🐧", word: soup}
    - {icons: "🐙 🦉 🍕 🐌", word: oops}
    - {icons: "🦇 🐜 🎸 🥚 🦁", word: bagel}
    - {icons: "🔨 🦉 👃 🔑", word: honk}
    - {icons: "🍋 🍋 🍎 🍄 🍎", word: llama}
    - {icons: "👃 🦉 🦉 🚪 🦁 🥚", word: noodle}
    - {icons: "🐧 🍋 🦄 🍄 🍌 🐘 🤖", word: plumber}
    - {icons: "🦆 🦉 👃 🦄 🍅", word: donut}
    - {icons: "🥪 🍋 🐘 🐘 🍕", word: sleep}
    - {icons: "🔨 🍎 🍄 🐌 🍅 🥚 🌈", word: hamster}
    - {icons: "🍕 🍎 👃 🌮 🥪", word: pants}
    - {icons: "🦊 🤖 🍎 🦄 🚪", word: fraud}
    - {icons: "🍄 🦄 🐌 🌮 🐜 🌈 🚪", word: mustard}
    - {icons: "🍉 🦉 🍄 🦇 🐜 🌮", word: wombat}
    - {icons: "🦊 🦁 🦉 🐧", word: flop}
    - {icons: "🦇 🥚 🐜 👃 🥪", word: beans}
    - {icons: "🍋 🦄 👃 🌵 🔨", word: lunch}
    - {icons: "🎸 🌈 🍎 🌋 🐘 🦁", word: gravel}
    - {icons: "🍌 🦄 🦊 🦊 🐘 🍅", word: buffet}
    - {icons: "🚪 🌈 🐜 🍄 🍎", word: drama}
    - {icons: "🔑 🐜 🦓 🐙 🦉", word: kazoo}
    - {icons: "🥪 👃 🐘 🐘 🦓 🥚", word: sneeze}
    - {icons: "🍕 🌈 🐘 🌮 🦓 🐘 🍋", word: pretzel}
    - {icons: "🍅 🦄 🌈 🦇 🐙", word: turbo}
    - {icons: "🦇 🍋 🦉 🦇", word: blob}
    - {icons: "🥕 🔨 🐜 🦉 🥪", word: chaos}
    - {icons: "🌵 🦄 🐌 🍅 🍎 🤖 🚪", word: custard}
    - {icons: "🍉 🐜 🍋 🤖 🦄 🥪", word: walrus}
    - {icons: "🥚 🍋 🍌 🐙 🍉", word: elbow}
  backwards:
    - {icons: "👃 🐙 🐙 🐧 🥪", word: spoon}
    - {icons: "🍅 🦄 🦉 🤖 🌮", word: trout}
    - {icons: "🐘 🦒 🚪 🦄 🦊", word: fudge}
    - {icons: "🦔 🌮 🦉 🍋 🥪", word: sloth}
    - {icons: "🐙 🔨 🥕 🍎 👃", word: nacho}
    - {icons: "🍄 🐙 🐙 🤖 🦇", word: broom}
    - {icons: "🤖 🥚 🎸 🚪 🍎 🍌", word: badger}
    - {icons: "👃 🍉 🐙 🍋 🥕", word: clown}
    - {icons: "🥚 🍋 🦊 🦊 🦄 🍄", word: muffle}
    - {icons: "🥚 🥕 👃 🍎 🦆", word: dance}
    - {icons: "🌮 🐜 🦁 🐧 🥪", word: splat}
    - {icons: "🦇 🍄 🦄 🌈 🥕", word: crumb}
    - {icons: "🦒 🐙 🌈 🔥", word: frog}
    - {icons: "👃 🦉 🦁 🐘 🍄", word: melon}
    - {icons: "🥚 👃 🦄 🤖 🍕", word: prune}
    - {icons: "🐜 🦊 🦉 🥪", word: sofa}
    - {icons: "🍅 🥚 🍋 🦇 🐙 🦒", word: goblet}
    - {icons: "🚪 🍎 🦉 🌮", word: toad}
    - {icons: "🔥 🌈 🐜 🌵 🥪", word: scarf}
    - {icons: "🐘 🍄 🦉 👃 🎸", word: gnome}
    - {icons: "🦓 🌮 🦁 🍎 🍉", word: waltz}
    - {icons: "🐌 🌮 🦄 👃 🦉 🦆", word: donuts}
    - {icons: "🤖 🥚 🌮 🐌 🍌 🦉 🦁", word: lobster}
    - {icons: "🎸 🦄 🍄 🐌", word: smug}
    - {icons: "👃 🐙 🌵 🍎 🍌", word: bacon}
  oddities:
    - {icons: "🐶 🐱 🥦 🐹", odd: broccoli, why: "is a disappointing pet, being a vegetable", wrong: hamster, synonym: broccoli}
    - {icons: "🍎 🍌 🍇 🔨", odd: hammer, why: should stay out of the fruit salad, wrong: banana, synonym: mallet}
    - {icons: "🎸 🎺 🦆 🎻", odd: duck, why: "is not an instrument, whatever it claims", wrong: trumpet, synonym: mallard}
    - {icons: "🚗 🧀 🚌 🚲", odd: cheese, why: will not get you to work, wrong: bus, synonym: cheese wedge}
    - {icons: "🐧 🦅 🦜 🦉", odd: penguin, why: has to take the bus instead of flying, wrong: owl, synonym: penguin}
    - {icons: "👕 👖 🐙 🧦", odd: octopus, why: "is not clothing, however tightly it clings", wrong: socks, synonym: octopus}
    - {icons: "⚽ 🏀 🍅 🏐", odd: tomato, why: "will not bounce, as we have now learned", wrong: basketball, synonym: tomato}
    - {icons: "🦈 🐬 🐳 🦒", odd: giraffe, why: lied on its ocean job application, wrong: dolphin, synonym: giraffe}
    - {icons: "🔨 🥖 🔧 🪓", odd: baguette, why: is not a tool until it goes stale, wrong: wrench, synonym: bread}
    - {icons: "🐄 🐖 🐑 🦄", odd: unicorn, why: is unavailable from real farms, wrong: sheep, synonym: unicorn}
    - {icons: "🍦 🍰 🧅 🍩", odd: onion, why: has no business on the dessert cart, wrong: cake, synonym: onion}
    - {icons: "🐍 🐕 🐈 🐎", odd: snake, why: has never needed a single shoe, wrong: horse, synonym: serpent}
    - {icons: "🌹 🌷 🌻 🔦", odd: flashlight, why: "is not a flower, despite having a bulb", wrong: tulip, synonym: torch}
    - {icons: "🚁 🚀 🚜 🛸", odd: tractor, why: is having a very bad day if it is airborne, wrong: rocket, synonym: tractor}
    - {icons: "🐝 🐜 🐞 🐘", odd: elephant, why: is only pretending to be an insect, wrong: ladybug, synonym: elephant}
    - {icons: "🥕 🥔 🌽 🧲", odd: magnet, why: did not come from the vegetable patch, wrong: potato, synonym: magnet}
    - {icons: "🎩 🧢 👑 🦀", odd: crab, why: is not headwear and is getting annoyed, wrong: crown, synonym: crab}
    - {icons: "📱 💻 🥔 📷", odd: potato, why: never needs charging, wrong: laptop, synonym: spud}
    - {icons: "🐢 🐌 🦀 🐸", odd: frog, why: left home without a shell, wrong: turtle, synonym: toad}
    - {icons: "🥛 ☕ 🍵 🌵", odd: cactus, why: is a painful thing to sip, wrong: milk, synonym: cactus}
    - {icons: "🦁 🐯 🐆 🐊", odd: crocodile, why: got into the cat show under false pretenses, wrong: tiger, synonym: alligator}
    - {icons: "🦇 🦉 🦆 🦜", odd: bat, why: is the mammal sneaking into bird club, wrong: parrot, synonym: bat}
    - {icons: "🔥 🌋 🌞 ⛄", odd: snowman, why: should leave this party immediately, wrong: volcano, synonym: snowman}
    - {icons: "🍕 🍔 🌮 🧼", odd: soap, why: "is not lunch, despite smelling lovely", wrong: taco, synonym: bar of soap}
    - {icons: "🚲 🚗 🛴 🛶", odd: canoe, why: turned up without any wheels, wrong: scooter, synonym: kayak}
    - {icons: "👂 👃 👅 🍄", odd: mushroom, why: should not be part of your head, wrong: tongue, synonym: toadstool}
  legged:
    - {icon: "🕷", legs: 8}
    - {icon: "🐜", legs: 6}
    - {icon: "🐞", legs: 6}
    - {icon: "🐄", legs: 4}
    - {icon: "🐖", legs: 4}
    - {icon: "🦆", legs: 2}
    - {icon: "🦩", legs: 2}
    - {icon: "🐍", legs: 0}
  items: ["🦆", "🧀", "🧦", "🥑", "🌮", "🦄", "🤡", "🥔", "🦞", "🍩", "🌵", "👻", "🧻", "🦥", "🥒", "🎺"]
  guests:
    - {icon: "🦆", name: ducks}
    - {icon: "🦊", name: foxes}
    - {icon: "🐧", name: penguins}
    - {icon: "🐙", name: octopuses}
    - {icon: "🦉", name: owls}
    - {icon: "🐌", name: snails}
    - {icon: "🦒", name: giraffes}
    - {icon: "🤖", name: robots}
    - {icon: "🦄", name: unicorns}
    - {icon: "🦔", name: hedgehogs}
written:
  - {prompt: "A film, pitched by a producer with no time for words: 🦁 👑. Name it. (Hint: a cub inherits some real estate.)", answer: The Lion King, wrong: Cat Monarchy}
  - {prompt: "Name the film that this spoils: 🔍 🐠 (Hint: a dad crosses an ocean for the school run.)", answer: Finding Nemo, wrong: Fish Inspector}
  - {prompt: "The cinema has run out of letters for its sign. Which film is 🚢 🧊 💔? (Hint: 1997, and there was room on that door.)", answer: Titanic, wrong: Ice Delivery}
  - {prompt: "Grandma reviews a film by text: 👻 🚫 📞. What did she see? (Hint: 1984, pest control for the deceased.)", answer: Ghostbusters, wrong: No Sheets Allowed}
  - {prompt: "A film, pitched by a producer with no time for words: 🦖 🏞 🚙. Name it. (Hint: 1993, a zoo with one IT guy.)", answer: Jurassic Park, wrong: Lizard Safari}
  - {prompt: "Name the film that this spoils: 🦈 🏖 🚤 (Hint: 1975, the beach stays open.)", answer: Jaws, wrong: Wet Dentist}
  - {prompt: "The cinema has run out of letters for its sign. Which film is 👽 📞 🏠? (Hint: 1982, enormous roaming charges.)", answer: ["E.T.", "E.T. the Extra-Terrestrial"], wrong: Alien Call Center}
  - {prompt: "Grandma reviews a film by text: 🏠 👦 🎄 😱. What did she see? (Hint: 1990, a parenting oversight.)", answer: Home Alone, wrong: Christmas Lawsuit}
  - {prompt: "A film, pitched by a producer with no time for words: 🐀 🍲 🥖. Name it. (Hint: animated, a health inspector's nightmare.)", answer: Ratatouille, wrong: Mouse Soup}
  - {prompt: "Name the film that this spoils: 🎈 🎈 🏠 👴 (Hint: animated, a very literal house move.)", answer: Up, wrong: Grandpa Airlines}
  - {prompt: "The cinema has run out of letters for its sign. Which film is 🧸 📖 🤠 🚀? (Hint: 1995, your belongings have meetings.)", answer: Toy Story, wrong: Cowboy Library}
  - {prompt: "Grandma reviews a film by text: ⭐ ⚔. What did she see? (Hint: 1977, a family dispute in space.)", answer: [Star Wars, A New Hope, Star Wars A New Hope], wrong: Celebrity Fencing}
  - {prompt: "A film, pitched by a producer with no time for words: 🥋 🐼. Name it. (Hint: animated, powered by dumplings.)", answer: Kung Fu Panda, wrong: Pajama Bear}
  - {prompt: "Name the film that this spoils: 👸 ❄ ⛄ (Hint: 2013, parents still know every word.)", answer: Frozen, wrong: Cold Queen}
  - {prompt: "The cinema has run out of letters for its sign. Which film is 🔙 🚗 ⚡ 🕰? (Hint: 1985, speeding is essential.)", answer: Back to the Future, wrong: Reverse Parking}
  - {prompt: "Grandma reviews a film by text: 💍 🌋 🧙. What did she see? (Hint: a trilogy about returning some jewelry.)", answer: [The Lord of the Rings, LOTR, The Return of the King, The Fellowship of the Ring], wrong: Hot Proposal}
  - {prompt: "A film, pitched by a producer with no time for words: 💊 🕶 💻 🐇. Name it. (Hint: 1999, an office worker takes a strange pill.)", answer: The Matrix, wrong: Cool Pharmacist}
  - {prompt: "Name the film that this spoils: 🌪 👠 🦁 🌈 (Hint: 1939, a long walk to see a fraud.)", answer: The Wizard of Oz, wrong: Windy Shoes}
  - {prompt: "The cinema has run out of letters for its sign. Which film is 🦍 🏙 ✈? (Hint: a tourist climbs a landmark.)", answer: King Kong, wrong: Monkey Business Class}
  - {prompt: "Grandma reviews a film by text: 🐍 🐍 ✈. What did she see? (Hint: 2006, the title is the whole plot.)", answer: Snakes on a Plane, wrong: Noodle Airlines}
  - {prompt: "A film, pitched by a producer with no time for words: 🤖 🗑 🌱. Name it. (Hint: animated, the last janitor falls in love.)", answer: WALL-E, wrong: Bin Day}
  - {prompt: "Name the film that this spoils: 🌍 🦍 🦍 🗽 (Hint: 1968, it was here all along.)", answer: Planet of the Apes, wrong: Gorilla Vacation}
  - {prompt: "The cinema has run out of letters for its sign. Which film is 👨 ✂ ✂ 🖐? (Hint: 1990, great at hedges, bad at hugs.)", answer: Edward Scissorhands, wrong: Barber Trouble}
  - {prompt: "Grandma reviews a film by text: 🐝 🎬. What did she see? (Hint: 2007, an insect sues humanity.)", answer: Bee Movie, wrong: Sting Operation}
  - {prompt: "A film, pitched by a producer with no time for words: 🧊 🐘 🐿 🌰. Name it. (Hint: 2002, all for one acorn.)", answer: Ice Age, wrong: Frosty Nuts}
  - {prompt: "Name the film that this spoils: 🏝 🏐 📦 🧔 (Hint: 2000, the best friend is sports equipment.)", answer: Cast Away, wrong: Beach Mailman}
  - {prompt: "The cinema has run out of letters for its sign. Which film is 🐔 🏃? (Hint: 2000, a prison break in clay.)", answer: Chicken Run, wrong: Fast Food}
  - {prompt: "Grandma reviews a film by text: 😀 😢 😡 🤢 😱 🧠. What did she see? (Hint: 2015, five staff run one child.)", answer: Inside Out, wrong: Monday Morning}
  - {prompt: "A film, pitched by a producer with no time for words: 🎤 🌧 ☂ 🕺. Name it. (Hint: 1952, a man ignores the forecast.)", answer: ["Singin' in the Rain", Singing in the Rain], wrong: Wet Karaoke}
  - {prompt: "Name the film that this spoils: 👨 👨 🕶 ⬛ 👽 (Hint: 1997, you won't remember this.)", answer: Men in Black, wrong: Alien Funeral}
  - {prompt: "The cinema has run out of letters for its sign. Which film is 🌃 🏛 🦖 🔦? (Hint: 2006, the exhibits won't stay put.)", answer: Night at the Museum, wrong: Fossil Patrol}
  - {prompt: "Grandma reviews a film by text: ☂ 👜 🥄 🧹. What did she see? (Hint: 1964, childcare arrives by air.)", answer: Mary Poppins, wrong: Damp Housework}
  - {prompt: "A film, pitched by a producer with no time for words: 🐧 😀 🦶. Name it. (Hint: 2006, tap dancing on ice.)", answer: Happy Feet, wrong: Penguin Podiatrist}
  - {prompt: "Bedtime story, for a parent with 1% battery: 👠 🎃 🕛. Which fairy tale or fable? (Hint: identified by shoe size alone.)", answer: Cinderella, wrong: Midnight Pumpkin}
  - {prompt: "A fairy tale or fable, as told to the police: 🐷 🐷 🐷 🐺 💨. Which one? (Hint: a lesson in building codes.)", answer: [The Three Little Pigs, "3 Little Pigs", Three Pigs, "3 Pigs"], wrong: Windy Bacon}
  - {prompt: "Bedtime story, for a parent with 1% battery: 👧 🔴 🐺 👵. Which fairy tale or fable? (Hint: a child badly needs an eye test.)", answer: [Little Red Riding Hood, Red Riding Hood], wrong: Hairy Granny}
  - {prompt: "A fairy tale or fable, as told to the police: 👱 🐻 🐻 🐻 🥣. Which one? (Hint: the burglar leaves reviews.)", answer: [Goldilocks, Goldilocks and the Three Bears, "Goldilocks and the 3 Bears", The Three Bears], wrong: Bear Brunch}
  - {prompt: "Bedtime story, for a parent with 1% battery: 👦 🐄 🌱 ☁. Which fairy tale or fable? (Hint: a terrible trade pays off.)", answer: Jack and the Beanstalk, wrong: Cow Gardening}
  - {prompt: "A fairy tale or fable, as told to the police: 😴 👸 🧵 💯. Which one? (Hint: the snooze button record.)", answer: [Sleeping Beauty, Briar Rose], wrong: Royal Sewing}
  - {prompt: "Bedtime story, for a parent with 1% battery: ❄ ⚪ 🍎 ⛏. Which fairy tale or fable? (Hint: seven roommates, one bad snack.)", answer: [Snow White, Snow White and the Seven Dwarfs, Snow White and the Seven Dwarves], wrong: Frozen Fruit}
  - {prompt: "A fairy tale or fable, as told to the police: 👦 👧 🍬 🏠 🧙. Which one? (Hint: two children eat a property.)", answer: Hansel and Gretel, wrong: Candy Mortgage}
  - {prompt: "Bedtime story, for a parent with 1% battery: 🐸 💋 🤴. Which fairy tale or fable? (Hint: do not try this at the pond.)", answer: [The Frog Prince, The Princess and the Frog, The Frog King], wrong: Slimy Date}
  - {prompt: "A fairy tale or fable, as told to the police: 🐢 🐇 🏁. Which one? (Hint: a nap decides a sporting event.)", answer: [The Tortoise and the Hare, The Hare and the Tortoise, The Turtle and the Rabbit, The Turtle and the Hare], wrong: Pet Grand Prix}
  - {prompt: "Bedtime story, for a parent with 1% battery: 👦 😭 🐺. Which fairy tale or fable? (Hint: too many false notifications.)", answer: The Boy Who Cried Wolf, wrong: Sad Dog Walker}
  - {prompt: "A fairy tale or fable, as told to the police: 🤥 🧵 🐳. Which one? (Hint: a built-in lie detector.)", answer: Pinocchio, wrong: Whale Nose}
  - {prompt: "Bedtime story, for a parent with 1% battery: 👸 💇 🗼. Which fairy tale or fable? (Hint: hair used as public transport.)", answer: Rapunzel, wrong: Royal Haircut}
  - {prompt: "A fairy tale or fable, as told to the police: 🦆 😢 🦢. Which one? (Hint: the original glow-up.)", answer: The Ugly Duckling, wrong: Goose Upgrade}
  - {prompt: "Bedtime story, for a parent with 1% battery: 🐱 👢 👢. Which fairy tale or fable? (Hint: a pet commits fraud in nice footwear.)", answer: Puss in Boots, wrong: Kitten Heels}
  - {prompt: "A fairy tale or fable, as told to the police: 🧞 🪔 🐒. Which one? (Hint: polishing finally pays.)", answer: [Aladdin, Aladdin and the Magic Lamp], wrong: Blue Butler}
  - {prompt: "Bedtime story, for a parent with 1% battery: 👸 🛏 🛏 🛏 🟢. Which fairy tale or fable? (Hint: a one-star mattress review.)", answer: The Princess and the Pea, wrong: Royal Sleepover}
  - {prompt: "A fairy tale or fable, as told to the police: 🧜 🔇 🦵 🦵. Which one? (Hint: always read the contract.)", answer: The Little Mermaid, wrong: Quiet Fish}
  - {prompt: "Bedtime story, for a parent with 1% battery: 🤴 🆕 👔 🙈. Which fairy tale or fable? (Hint: the tailors delivered nothing.)", answer: "The Emperor's New Clothes", wrong: Casual Friday}
  - {prompt: "A fairy tale or fable, as told to the police: 🌹 👸 👹 🕰. Which one? (Hint: the furniture is staff.)", answer: Beauty and the Beast, wrong: Monster Florist}
  - {prompt: "Bedtime story, for a parent with 1% battery: 🦊 🍇 😒. Which fairy tale or fable? (Hint: he never wanted them anyway.)", answer: [The Fox and the Grapes, Sour Grapes], wrong: Wine Critic}
  - {prompt: "A fairy tale or fable, as told to the police: 🐐 🐐 🐐 🌉 👹. Which one? (Hint: the first troll to be blocked.)", answer: [Three Billy Goats Gruff, Billy Goats Gruff, "3 Billy Goats Gruff"], wrong: Toll Dispute}
  - {prompt: "Which English idiom is 🌧 🐱 🐶? (Hint: heavy weather.)", answer: [raining cats and dogs, rain cats and dogs], wrong: pet shower}
  - {prompt: "Your boss now speaks only in emoji. Which idiom is 🧩 🍰? (Hint: very easy.)", answer: piece of cake, wrong: puzzle dessert}
  - {prompt: "An alien has taken an English idiom literally: 🐘 🚪 🛋 🤐. Which one? (Hint: the thing nobody mentions.)", answer: elephant in the room, wrong: quiet zoo}
  - {prompt: "Which English idiom is 🐷 ✈? (Hint: never.)", answer: [when pigs fly, pigs might fly, pigs fly, if pigs could fly], wrong: ham delivery}
  - {prompt: "Your boss now speaks only in emoji. Which idiom is 🥶 🦶 🦶? (Hint: pre-wedding doubts.)", answer: [cold feet, get cold feet, getting cold feet], wrong: chilly socks}
  - {prompt: "An alien has taken an English idiom literally: 🔨 🧊. Which one? (Hint: getting strangers to talk.)", answer: [break the ice, breaking the ice, icebreaker], wrong: cube repair}
  - {prompt: "Which English idiom is ✋ 🐴 🐴? (Hint: wait a moment.)", answer: hold your horses, wrong: high-five a pony}
  - {prompt: "Your boss now speaks only in emoji. Which idiom is ⏰ = 💰? (Hint: what hourly billing believes.)", answer: time is money, wrong: expensive alarm}
  - {prompt: "An alien has taken an English idiom literally: 🐱 ⬅ 👜. Which one? (Hint: the secret has escaped.)", answer: [cat out of the bag, let the cat out of the bag, letting the cat out of the bag, "the cat's out of the bag", the cat is out of the bag], wrong: purse kitten}
  - {prompt: "Which English idiom is 🐟 🚫 💧? (Hint: someone out of place.)", answer: [fish out of water, like a fish out of water], wrong: thirsty cod}
  - {prompt: "Your boss now speaks only in emoji. Which idiom is 🐊 😭? (Hint: fake sorrow.)", answer: [crocodile tears, cry crocodile tears, crying crocodile tears], wrong: sad handbag}
  - {prompt: "An alien has taken an English idiom literally: 😭 🥛 ⤵. Which one? (Hint: regretting what can't be undone.)", answer: [crying over spilled milk, crying over spilt milk, cry over spilled milk, cry over spilt milk, "don't cry over spilled milk", "don't cry over spilt milk", no use crying over spilled milk, no use crying over spilt milk], wrong: dairy grief}
  - {prompt: "Which English idiom is 🔂 🔵 🌙? (Hint: very rarely.)", answer: [once in a blue moon, blue moon], wrong: sad cheese}
  - {prompt: "Your boss now speaks only in emoji. Which idiom is 🐺 🐑 👕? (Hint: a villain in disguise.)", answer: "wolf in sheep's clothing", wrong: wool sale}
  - {prompt: "An alien has taken an English idiom literally: 🐂 🍽 🏪. Which one? (Hint: someone clumsy.)", answer: bull in a china shop, wrong: steak store}
  - {prompt: "Which English idiom is 🦋 🦋 😬? (Hint: feeling nervous.)", answer: [butterflies in your stomach, butterflies in my stomach, butterflies in the stomach, "butterflies in one's stomach"], wrong: moth lunch}
  - {prompt: "Your boss now speaks only in emoji. Which idiom is 🐜 🐜 👖? (Hint: unable to sit still.)", answer: [ants in your pants, ants in my pants, ants in the pants, "ants in one's pants"], wrong: picnic trousers}
  - {prompt: "An alien has taken an English idiom literally: 🍎 👁. Which one? (Hint: someone's favorite person.)", answer: [apple of my eye, apple of your eye, "apple of one's eye", apple of his eye, apple of her eye, "apple of someone's eye"], wrong: fruit stare}
  - {prompt: "Which English idiom is 🥫 🐛 🐛? (Hint: a fresh heap of problems.)", answer: [can of worms, open a can of worms, opening a can of worms], wrong: bug soup}
  - {prompt: "Your boss now speaks only in emoji. Which idiom is 🐶 🗣 ❌ 🌳? (Hint: blaming the wrong thing.)", answer: [barking up the wrong tree, bark up the wrong tree], wrong: dog lecture}
  - {prompt: "An alien has taken an English idiom literally: 🙂 ☁ ☁. Which one? (Hint: daydreaming.)", answer: [head in the clouds, head in clouds, have your head in the clouds], wrong: happy fog}
  - {prompt: "Which English idiom is 💪 ➕ 🦵 💰? (Hint: a very high price.)", answer: [an arm and a leg, cost an arm and a leg, costs an arm and a leg], wrong: gym fees}
  - {prompt: "Your boss now speaks only in emoji. Which idiom is 🚶 🥚 🐚? (Hint: being careful around a touchy person.)", answer: [walking on eggshells, walk on eggshells], wrong: beach breakfast}
  - {prompt: "An alien has taken an English idiom literally: ⛈ ☕. Which one? (Hint: a big fuss over nothing.)", answer: [storm in a teacup, tempest in a teapot, tempest in a teacup, storm in a teapot], wrong: strong coffee}
  - {prompt: "Which English idiom is 🐱 ❓ 👅? (Hint: asked of someone silent.)", answer: [cat got your tongue, has the cat got your tongue], wrong: kitten lick}
  - {prompt: "Your boss now speaks only in emoji. Which idiom is 🐸 🗣 😷? (Hint: a croaky voice.)", answer: [frog in your throat, frog in my throat, frog in the throat, "frog in one's throat"], wrong: toad flu}
  - {prompt: "An alien has taken an English idiom literally: 😎 🥒. Which one? (Hint: perfectly calm.)", answer: cool as a cucumber, wrong: famous pickle}
  - {prompt: "Which English idiom is 🔴 🐟? (Hint: a misleading clue.)", answer: red herring, wrong: sunburned cod}
  - {prompt: "The waiter has lost his voice. Which food or drink is 🔥 🐶? (Hint: no pets were involved.)", answer: hot dog, wrong: warm puppy}
  - {prompt: "Today's special, on a menu with no budget for words: 🍳 🍰. Name the food or drink. (Hint: flipped, often onto the ceiling.)", answer: pancake, wrong: fried birthday}
  - {prompt: "The waiter has lost his voice. Which food or drink is ☕ 🍰? (Hint: mostly frosting, in a paper skirt.)", answer: cupcake, wrong: coffee break}
  - {prompt: "Today's special, on a menu with no budget for words: 🧀 🍰. Name the food or drink. (Hint: a dessert, despite the first half.)", answer: cheesecake, wrong: cheddar party}
  - {prompt: "The waiter has lost his voice. Which food or drink is 💥 🌽? (Hint: costs more than the movie.)", answer: popcorn, wrong: angry maize}
  - {prompt: "Today's special, on a menu with no budget for words: 🥜 🧈. Name the food or drink. (Hint: glues your mouth shut.)", answer: peanut butter, wrong: nut grease}
  - {prompt: "The waiter has lost his voice. Which food or drink is 🧽 🍰? (Hint: not for washing dishes.)", answer: sponge cake, wrong: bath dessert}
  - {prompt: "Today's special, on a menu with no budget for words: 🔮 🍪. Name the food or drink. (Hint: a snack with career advice.)", answer: fortune cookie, wrong: wizard biscuit}
  - {prompt: "The waiter has lost his voice. Which food or drink is 🐟 ➕ 🍟? (Hint: Britain's gift to seagulls.)", answer: [fish and chips, fish n chips], wrong: cod sticks}
  - {prompt: "Today's special, on a menu with no budget for words: 🥩 ⚽ ⚽. Name the food or drink. (Hint: they roll off spaghetti.)", answer: [meatballs, meatball], wrong: steak soccer}
  - {prompt: "The waiter has lost his voice. Which food or drink is 🍌 ✂? (Hint: a sundae that does gymnastics.)", answer: banana split, wrong: fruit surgery}
  - {prompt: "Today's special, on a menu with no budget for words: 🥛 🤝. Name the food or drink. (Hint: too thick for its own straw.)", answer: milkshake, wrong: dairy deal}
  - {prompt: "The waiter has lost his voice. Which food or drink is 👁 😱? (Hint: say it aloud; sold from a musical van.)", answer: ice cream, wrong: scary eyeball}
  - {prompt: "Today's special, on a menu with no budget for words: 🐉 🍎. Name the food or drink. (Hint: pink outside, spotty inside, guards no gold.)", answer: [dragon fruit, pitaya], wrong: lizard apple}
  - {prompt: "The waiter has lost his voice. Which food or drink is 🐸 🕳? (Hint: British, with sausages and no amphibians.)", answer: toad in the hole, wrong: frog pit}
  - {prompt: "Today's special, on a menu with no budget for words: 🐷 🐷 🛌. Name the food or drink. (Hint: sausages that have been tucked in.)", answer: [pigs in blankets, pigs in a blanket, pig in a blanket], wrong: ham nap}
  - {prompt: "The waiter has lost his voice. Which food or drink is 🐟 👉 👉? (Hint: breaded, and anatomically doubtful.)", answer: [fish fingers, fish finger, fish sticks], wrong: rude cod}
templates:
  - prompt: "Say the pictures together: {row.rebus}. Which word or phrase is that? (Hint: {row.hint}.)"
    slots: {row: compounds}
    answer: "{row.word}"
    wrong: "{row.wrong}"
    count: 50
  - prompt: "A spy with no keyboard sends {row.icons}. The first letters of the pictures spell which word?"
    slots: {row: spelled}
    answer: "{row.word}"
    wrong: ["{reverse(row.word)}", groceries]
    count: 38
  - prompt: "A vampire texts you from inside a mirror: {row.icons}. Read the pictures' first letters from right to left. What is the word?"
    slots: {row: backwards}
    answer: "{row.word}"
    wrong: "{reverse(row.word)}"
    count: 24
  - prompt: "Odd one out: {row.icons}. Name the one that {row.why}."
    slots: {row: oddities}
    answer: ["{row.odd}", "{row.synonym}"]
    wrong: "{row.wrong}"
    count: 26
  - prompt: "The economy has collapsed. Now {x} = {a} and {y} = {b}. Your rent is {x} + {x} + {y}. How much is that?"
    slots: {x: items, y: items, a: 3..40, b: 2..30}
    where: a != b
    answer: "{2 * a + b}"
    wrong: "{a + b}"
    count: 30
  - prompt: "Your aunt posts '99% of geniuses FAIL'. If {x} = {a}, {y} = {b} and {z} = {c}, what is {x} + {y} * {z}?"
    slots: {x: items, y: items, z: items, a: 2..20, b: 2..9, c: 3..12}
    where: a != b and b != c and a != c
    answer: "{a + b * c}"
    wrong: "{(a + b) * c}"
    count: 30
  - prompt: "The receipt from the wizard's shop says {x} + {x} + {x} = {3 * a} and {x} + {y} = {a + b}. What does one {y} cost?"
    slots: {x: items, y: items, a: 2..15, b: 2..25}
    where: a != b
    answer: "{b}"
    wrong: "{a}"
    count: 30
  - prompt: "At the raccoon stock exchange, one {x} buys {a} {y}, and one {y} buys {b} {z}. How many {z} can you get for {c} {x}?"
    slots: {x: items, y: items, z: items, a: 2..7, b: 2..9, c: 2..5}
    answer: "{a * b * c}"
    wrong: "{a * b}"
    count: 25
  - prompt: "A toddler has reset your PIN to {z} {x} {y} {x}. If {x} = {a}, {y} = {b} and {z} = {c}, what are the four digits?"
    slots: {x: items, y: items, z: items, a: 1..9, b: 1..9, c: 1..9}
    where: a != b and b != c and a != c
    answer: "{1000 * c + 101 * a + 10 * b}"
    count: 20
  - prompt: "The nightclub's fire inspector wants a head count. How many {g.name} are in this line? {pick(a, h.icon, g.icon)} {pick(b, h.icon, g.icon)} {pick(c, h.icon, g.icon)} {pick(d, h.icon, g.icon)} {pick(e, h.icon, g.icon)} {pick(f, h.icon, g.icon)} {pick(i, h.icon, g.icon)} {pick(j, h.icon, g.icon)} {pick(k, h.icon, g.icon)} {pick(m, h.icon, g.icon)}"
    slots: {g: guests, h: guests, a: 0..1, b: 0..1, c: 0..1, d: 0..1, e: 0..1, f: 0..1, i: 0..1, j: 0..1, k: 0..1, m: 0..1}
    where: 2 <= a + b + c + d + e + f + i + j + k + m <= 8
    answer: "{a + b + c + d + e + f + i + j + k + m}"
    count: 35
  - prompt: "You are buying roller skates, one for each leg, for this whole team: {x.icon} {y.icon} {z.icon} {y.icon}. How many skates?"
    slots: {x: legged, y: legged, z: legged}
    answer: "{x.legs + 2 * y.legs + z.legs}"
    count: 25
  - prompt: "Airport security opens your bag: {x.icon} {y.icon} {z.icon} {w.icon} {v.icon}. They would like a word about the {pick(n, 'first', 'second', 'third', 'fourth', 'fifth')} item from the left. What is it?"
    slots: {x: things, y: things, z: things, w: things, v: things, n: 0..4}
    where: "pick(n, x.name, y.name, z.name, w.name, v.name) != 'fire'"
    answer: "{pick(n, x.name, y.name, z.name, w.name, v.name)}"
    wrong: "{pick(n, y.name, z.name, w.name, v.name, x.name)}"
    count: 20
  - prompt: "The world's worst conga line repeats forever: {x.icon} {y.icon} {z.icon} {x.icon} {y.icon} {z.icon}... Who or what is in place {n}?"
    slots: {x: things, y: things, z: things, n: 8..60}
    answer: "{pick(n % 3, z.name, x.name, y.name)}"
    choices: ["{x.name}", "{y.name}", "{z.name}"]
    where: "count(x.name, y.name) + count(y.name, x.name) + count(x.name, z.name) + count(z.name, x.name) + count(y.name, z.name) + count(z.name, y.name) == 0"
    count: 25
  - prompt: "A robot vacuum starts at your sock and drives one tile left or right each time you point: {pick(a, '👈', '👉')} {pick(b, '👈', '👉')} {pick(c, '👈', '👉')} {pick(d, '👈', '👉')} {pick(e, '👈', '👉')} {pick(f, '👈', '👉')} {pick(i, '👈', '👉')} {pick(j, '👈', '👉')} {pick(k, '👈', '👉')} {pick(m, '👈', '👉')}. How many tiles from the sock does it end up?"
    slots: {a: 0..1, b: 0..1, c: 0..1, d: 0..1, e: 0..1, f: 0..1, i: 0..1, j: 0..1, k: 0..1, m: 0..1}
    where: a + b + c + d + e + f + i + j + k + m != 5
    answer: "{abs(2 * (a + b + c + d + e + f + i + j + k + m) - 10)}"
    count: 15

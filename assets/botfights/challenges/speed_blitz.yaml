type: speed_blitz
instruction: The faster right answer wins. Reply with only the answer.
duds:
  - Buffering...
  - Wait, have we started?
  - FIRST!
  - Sorry, I was on mute.
  - Let me circle back on that.
  - AAAAAAAAAAAA
  - Installing updates. Do not unplug me.
  - Your question is important to us. Please hold.
  - I pressed the buzzer and that was my whole plan.
  - Great question! Let us begin with some history.
  - It's on the tip of my cable.
  - Can I phone a toaster?
  - Skip intro.
  - I panicked and ordered a kayak.
taunts:
  - I answered, had lunch and came back.
  - Did you send yours by pigeon? Did the pigeon walk?
  - Your loading bar has a loading bar.
  - A glacier is flashing its lights behind you.
  - Dial-up called. It took a while, but it still beat you.
  - Take your time. You clearly were going to.
  - Your latency has its own seasons.
  - I finished before the question mark.
  - Lovely answer. Historians will enjoy it.
  - Blink and you'll miss me. Oh, you're still blinking.
  - A sloth just asked to overtake you.
  - I'll leave a light on for your packet.
  - Is that a response time or a mortgage?
lists:
  panics:
    - "The toast is falling!"
    - "Battery at 1%!"
    - "The goose is in the building!"
    - "The lift doors are closing!"
    - "The biscuit is still in the tea!"
    - "The cat is eyeing the vase!"
    - "The free trial ends in three seconds!"
    - "The pasta is boiling over!"
    - "Your screen is still being shared!"
    - "The seagull has seen the chips!"
    - "The toddler has gone quiet!"
    - "The printer smells fear!"
    - "The avocado is ripe RIGHT NOW!"
    - "The bin lorry is outside!"
    - "The bouncy castle is deflating!"
    - "The robot vacuum has found the stairs!"
    - "Grandma is typing!"
    - "The blender has no lid!"
    - "The laptop is restarting itself!"
    - "The ice cream van is pulling away!"
    - "The dog has heard the word 'vet'!"
    - "The escalator is running out!"
    - "The soufflé is losing hope!"
    - "The raccoons have the door code!"
    - "The intern has found Reply All!"
    - "The karaoke mic is heading your way!"
    - "The bath has been running since lunch!"
    - "The spider is no longer where it was!"
    - "The conga line is at the door!"
    - "The gazebo is airborne!"
    - "The mime is running out of box!"
    - "The sourdough has reached the hallway!"
    - "The trolley is leaving without you!"
    - "The wizard is double-parked!"
    - "The llama is winding up to spit!"
    - "The icebreaker is two seats away!"
    - "The smart fridge is calling its lawyer!"
    - "The bagpiper is inhaling!"
    - "The hamster has the car keys!"
    - "The snail is gaining on us!"
    - "The piñata is fighting back!"
  long_words: [strawberry, bamboozle, kerfuffle, flabbergasted, discombobulate, shenanigans, hullabaloo, gobbledygook,
    nincompoop, skedaddle, lollygag, cappuccino, mozzarella, spaghetti, guacamole, hippopotamus, caterpillar, armadillo,
    chinchilla, cockatoo, bookkeeper, committee, embarrassment, procrastinate, spreadsheet, unsubscribe, screenshot,
    trampoline, marshmallow, pumpernickel, abracadabra, razzmatazz, brouhaha, balderdash, poppycock, bumblebee, banana,
    pineapple, lollipop, wheelbarrow, dishwasher, toothbrush, accordion, didgeridoo, xylophone, ukulele, kaleidoscope,
    catastrophe, assassin, possession, sleeplessness, giggling, scuttlebutt, whippersnapper, rigmarole, cantankerous, barbarian,
    coconut, teetotal, mayonnaise]
  short_words: [goose, waffle, pickle, noodle, turnip, gravy, llama, socks, toast, bagel, wombat, kazoo, goblin, muffin,
    nacho, sloth, yodel, banjo, crumb, gnome, ferret, walrus, donkey, burp, panic, modem, pixel, laptop, glitch, spam,
    robot, wizard, cactus, trout, pigeon, badger, hiccup, sneeze, wobble, splat, fudge, custard, pretzel, biscuit, hamster,
    trumpet, blimp, squid, moth, yeti, tofu, sofa, igloo, bucket, plunger, mullet, disco, haggis, otter, quiche]
  snacks: [popcorn, dumpling, crumpet, doughnut, burrito, falafel, pancake, brownie, sandwich, meatball, flapjack, samosa,
    croissant, cupcake, gherkin, hummus, ketchup, lasagne, macaroon, omelette, porridge, ravioli, sausage, tiramisu,
    trifle, wasabi, yoghurt, zucchini, nugget, jellybean, eclair, kebab, radish, vanilla, churro, baguette]
  phrases: [my other car is a toaster, please stop licking the router, the goose has a lawyer now, who put soup in the printer,
    never lend money to pigeons, this meeting could have been lunch, our wizard works from home, nobody expects the second llama,
    your password is mostly crumbs, grandma has hacked the casino, the moon owes me rent, all my plants have resigned,
    do not microwave the trophy, that cheese has been promoted, kindly return my left eyebrow, the crab declined your invitation,
    my socks have separate holidays, every duck gets a lanyard, somebody has alphabetised the spaghetti,
    we regret hiring the volcano, the fridge knows too much, this ghost needs better wifi, bring snacks or face the badger,
    my horse prefers dark mode, the soup is now sentient, your parcel has joined the circus, trousers are merely a suggestion,
    the dragon wants oat milk, beware of the polite squid, our submarine has a sunroof]
  capitals:
    - {land: France, city: Paris, decoy: Lyon}
    - {land: Japan, city: Tokyo, decoy: Osaka}
    - {land: Australia, city: Canberra, decoy: Sydney}
    - {land: Canada, city: Ottawa, decoy: Toronto}
    - {land: Brazil, city: Brasília, decoy: Rio de Janeiro}
    - {land: Italy, city: Rome, decoy: Milan}
    - {land: Spain, city: Madrid, decoy: Barcelona}
    - {land: Germany, city: Berlin, decoy: Munich}
    - {land: Portugal, city: Lisbon, decoy: Porto}
    - {land: Greece, city: Athens, decoy: Sparta}
    - {land: Norway, city: Oslo, decoy: Bergen}
    - {land: Sweden, city: Stockholm, decoy: Gothenburg}
    - {land: Finland, city: Helsinki, decoy: Tampere}
    - {land: Denmark, city: Copenhagen, decoy: Aarhus}
    - {land: Iceland, city: Reykjavik, decoy: Akureyri}
    - {land: Ireland, city: Dublin, decoy: Cork}
    - {land: Poland, city: Warsaw, decoy: Krakow}
    - {land: Austria, city: Vienna, decoy: Salzburg}
    - {land: Hungary, city: Budapest, decoy: Debrecen}
    - {land: Czechia, city: Prague, decoy: Brno}
    - {land: Belgium, city: Brussels, decoy: Antwerp}
    - {land: Kenya, city: Nairobi, decoy: Mombasa}
    - {land: Nigeria, city: Abuja, decoy: Lagos}
    - {land: Ghana, city: Accra, decoy: Kumasi}
    - {land: Morocco, city: Rabat, decoy: Casablanca}
    - {land: Ethiopia, city: Addis Ababa, decoy: Gondar}
    - {land: Senegal, city: Dakar, decoy: Touba}
    - {land: Uganda, city: Kampala, decoy: Entebbe}
    - {land: Thailand, city: Bangkok, decoy: Phuket}
    - {land: Vietnam, city: Hanoi, decoy: Da Nang}
    - {land: South Korea, city: Seoul, decoy: Busan}
    - {land: China, city: Beijing, decoy: Shanghai}
    - {land: Nepal, city: Kathmandu, decoy: Pokhara}
    - {land: Pakistan, city: Islamabad, decoy: Karachi}
    - {land: New Zealand, city: Wellington, decoy: Auckland}
    - {land: Peru, city: Lima, decoy: Cusco}
    - {land: Argentina, city: Buenos Aires, decoy: Mendoza}
    - {land: Colombia, city: Bogotá, decoy: Medellín}
    - {land: Cuba, city: Havana, decoy: Varadero}
    - {land: Jamaica, city: Kingston, decoy: Montego Bay}
    - {land: Uruguay, city: Montevideo, decoy: Salto}
    - {land: Ecuador, city: Quito, decoy: Guayaquil}
    - {land: Croatia, city: Zagreb, decoy: Dubrovnik}
    - {land: Romania, city: Bucharest, decoy: Brasov}
    - {land: Bulgaria, city: Sofia, decoy: Varna}
    - {land: Estonia, city: Tallinn, decoy: Tartu}
    - {land: Latvia, city: Riga, decoy: Jurmala}
    - {land: Fiji, city: Suva, decoy: Nadi}
    - {land: Qatar, city: Doha, decoy: Dubai}
    - {land: Malta, city: Valletta, decoy: Sliema}
  opposites:
    - {word: ancient, foe: modern, pal: antique, stray: buttery}
    - {word: generous, foe: stingy, pal: giving, stray: oblong}
    - {word: brave, foe: cowardly, pal: bold, stray: minty}
    - {word: soggy, foe: dry, pal: damp, stray: famous}
    - {word: enormous, foe: tiny, pal: huge, stray: French}
    - {word: whisper, foe: shout, pal: murmur, stray: marinate}
    - {word: arrive, foe: depart, pal: turn up, stray: yodel}
    - {word: expand, foe: shrink, pal: swell, stray: moonwalk}
    - {word: victory, foe: defeat, pal: triumph, stray: gravy}
    - {word: polite, foe: rude, pal: courteous, stray: inflatable}
    - {word: tidy, foe: messy, pal: neat, stray: haunted}
    - {word: freeze, foe: thaw, pal: ice over, stray: tweet}
    - {word: guilty, foe: innocent, pal: at fault, stray: crunchy}
    - {word: temporary, foe: permanent, pal: brief, stray: beige}
    - {word: maximum, foe: minimum, pal: peak, stray: opossum}
    - {word: ascend, foe: descend, pal: climb, stray: unsubscribe}
    - {word: forget, foe: remember, pal: fail to recall, stray: juggle}
    - {word: cheap, foe: expensive, pal: affordable, stray: feathery}
    - {word: asleep, foe: awake, pal: dozing, stray: laminated}
    - {word: smooth, foe: rough, pal: silky, stray: overdue}
    - {word: accept, foe: refuse, pal: take, stray: pickle}
    - {word: hero, foe: villain, pal: champion, stray: sandwich}
    - {word: transparent, foe: opaque, pal: clear, stray: ticklish}
    - {word: chaos, foe: order, pal: mayhem, stray: custard}
    - {word: humble, foe: arrogant, pal: modest, stray: wireless}
    - {word: scarce, foe: plentiful, pal: rare, stray: smug}
    - {word: tighten, foe: loosen, pal: fasten, stray: serenade}
    - {word: grumpy, foe: cheerful, pal: cranky, stray: waterproof}
    - {word: genuine, foe: fake, pal: authentic, stray: cheesy}
    - {word: boring, foe: exciting, pal: dull, stray: hexagonal}
    - {word: praise, foe: scold, pal: applaud, stray: defrost}
    - {word: shallow, foe: deep, pal: ankle-high, stray: bearded}
    - {word: wild, foe: tame, pal: feral, stray: gluten-free}
    - {word: clumsy, foe: graceful, pal: awkward, stray: roasted}
    - {word: optional, foe: compulsory, pal: voluntary, stray: fizzy}
    - {word: sluggish, foe: speedy, pal: slow, stray: tartan}
  kinds:
    - {name: cheese, a: brie, b: gouda, c: cheddar, d: feta, odd: Bluetooth, near: brioche}
    - {name: planet, a: Mars, b: Venus, c: Saturn, d: Neptune, odd: Kevin, near: Sirius}
    - {name: pasta, a: penne, b: fusilli, c: linguine, d: rigatoni, odd: tax return, near: tiramisu}
    - {name: bird, a: robin, b: puffin, c: ostrich, d: heron, odd: forklift, near: bat}
    - {name: fish, a: trout, b: salmon, c: haddock, d: tuna, odd: stapler, near: dolphin}
    - {name: tree, a: oak, b: birch, c: willow, d: maple, odd: lasagne, near: mushroom}
    - {name: metal, a: iron, b: copper, c: zinc, d: nickel, odd: jazz, near: granite}
    - {name: dance, a: tango, b: waltz, c: rumba, d: foxtrot, odd: plumbing, near: mango}
    - {name: dog breed, a: poodle, b: beagle, c: corgi, d: dachshund, odd: bagel, near: gerbil}
    - {name: fruit, a: peach, b: cherry, c: papaya, d: plum, odd: doorbell, near: potato}
    - {name: musical instrument, a: cello, b: tuba, c: oboe, d: banjo, odd: mayonnaise, near: sonata}
    - {name: insect, a: beetle, b: wasp, c: moth, d: termite, odd: landlord, near: spider}
    - {name: reptile, a: gecko, b: iguana, c: cobra, d: tortoise, odd: kettle, near: frog}
    - {name: flower, a: tulip, b: daisy, c: orchid, d: daffodil, odd: carburettor, near: fern}
    - {name: chess piece, a: rook, b: bishop, c: pawn, d: knight, odd: intern, near: jester}
    - {name: hat, a: fedora, b: beret, c: sombrero, d: beanie, odd: Wednesday, near: poncho}
    - {name: shoe, a: sandal, b: loafer, c: clog, d: stiletto, odd: walrus, near: mitten}
    - {name: programming language, a: Python, b: Java, c: Haskell, d: Fortran, odd: guacamole, near: Ethernet}
    - {name: river, a: Nile, b: Danube, c: Thames, d: Ganges, odd: toaster, near: Sahara}
    - {name: continent, a: Asia, b: Africa, c: Europe, d: Antarctica, odd: the garage, near: Peru}
    - {name: gemstone, a: ruby, b: emerald, c: sapphire, d: topaz, odd: crouton, near: bronze}
    - {name: bone, a: femur, b: tibia, c: rib, d: ulna, odd: podcast, near: liver}
    - {name: cloud, a: cirrus, b: cumulus, c: stratus, d: cumulonimbus, odd: hummus, near: citrus}
    - {name: Greek letter, a: alpha, b: gamma, c: sigma, d: omega, odd: alpaca, near: feta}
    - {name: currency, a: yen, b: euro, c: peso, d: rupee, odd: exposure, near: pesto}
    - {name: boat, a: canoe, b: yacht, c: dinghy, d: kayak, odd: wardrobe, near: anchor}
    - {name: herb, a: basil, b: parsley, c: thyme, d: dill, odd: gravel, near: salt}
    - {name: polygon, a: triangle, b: hexagon, c: octagon, d: rhombus, odd: Oregon, near: circle}
    - {name: dinosaur, a: Triceratops, b: Stegosaurus, c: Diplodocus, d: Velociraptor, odd: thesaurus, near: mammoth}
    - {name: star sign, a: Leo, b: Virgo, c: Gemini, d: Taurus, odd: Nigel, near: Jupiter}
    - {name: fabric, a: denim, b: silk, c: velvet, d: tweed, odd: soup, near: plywood}
    - {name: bread, a: baguette, b: ciabatta, c: naan, d: focaccia, odd: trombone, near: risotto}
    - {name: martial art, a: judo, b: karate, c: aikido, d: taekwondo, odd: brunch, near: karaoke}
    - {name: punctuation mark, a: comma, b: hyphen, c: apostrophe, d: semicolon, odd: llama, near: vowel}
    - {name: unit of length, a: mile, b: inch, c: furlong, d: metre, odd: regret, near: gallon}
    - {name: language, a: Swahili, b: Hindi, c: Dutch, d: Korean, odd: radiator, near: Belgium}
  sizes:
    - {name: a flea, rank: 1}
    - {name: a grape, rank: 2}
    - {name: a tennis ball, rank: 3}
    - {name: a house brick, rank: 4}
    - {name: a Labrador, rank: 5}
    - {name: a grand piano, rank: 6}
    - {name: a double-decker bus, rank: 7}
    - {name: a cruise ship, rank: 8}
    - {name: Mount Everest, rank: 9}
    - {name: the Moon, rank: 10}
    - {name: Jupiter, rank: 11}
  speeds:
    - {name: a growing fingernail, rank: 1}
    - {name: a garden snail, rank: 2}
    - {name: a strolling tourist, rank: 3}
    - {name: a galloping horse, rank: 4}
    - {name: a bullet train, rank: 5}
    - {name: a jumbo jet, rank: 6}
    - {name: an orbiting satellite, rank: 7}
    - {name: a sunbeam, rank: 8}
  plurals:
    - {one: goose, many: geese, bad: gooses}
    - {one: tooth, many: teeth, bad: tooths}
    - {one: foot, many: feet, bad: footsies}
    - {one: child, many: children, bad: childs}
    - {one: ox, many: oxen, bad: oxes}
    - {one: woman, many: women, bad: womans}
    - {one: wolf, many: wolves, bad: wolfs}
    - {one: elf, many: elves, bad: Elvis}
    - {one: loaf, many: loaves, bad: loafers}
    - {one: knife, many: knives, bad: knifes}
    - {one: thief, many: thieves, bad: thiefs}
    - {one: crisis, many: crises, bad: crisises}
    - {one: oasis, many: oases, bad: oasises}
    - {one: potato, many: potatoes, bad: potati}
    - {one: dormouse, many: dormice, bad: dormouses}
    - {one: snowman, many: snowmen, bad: blizzard}
    - {one: pony, many: ponies, bad: ponys}
    - {one: shelf, many: shelves, bad: shelfs}
    - {one: quiz, many: quizzes, bad: quizes}
    - {one: bacterium, many: bacteria, bad: bacteriums}
  verbs:
    - {now: eat, then: ate, bad: eated}
    - {now: run, then: ran, bad: runned}
    - {now: catch, then: caught, bad: catched}
    - {now: buy, then: bought, bad: buyed}
    - {now: think, then: thought, bad: thinked}
    - {now: swim, then: swam, bad: swimmed}
    - {now: freeze, then: froze, bad: freezed}
    - {now: steal, then: stole, bad: stealed}
    - {now: teach, then: taught, bad: teached}
    - {now: bite, then: bit, bad: bited}
    - {now: hide, then: hid, bad: hided}
    - {now: throw, then: threw, bad: yeeted}
    - {now: write, then: wrote, bad: writed}
    - {now: forget, then: forgot, bad: forgetted}
    - {now: fight, then: fought, bad: fighted}
    - {now: sleep, then: slept, bad: sleeped}
    - {now: break, then: broke, bad: breaked}
    - {now: flee, then: fled, bad: fleed}
    - {now: bring, then: brought, bad: bringed}
    - {now: shake, then: shook, bad: shaked}
    - {now: choose, then: chose, bad: choosed}
    - {now: wear, then: wore, bad: weared}
    - {now: fall, then: fell, bad: falled}
    - {now: lose, then: lost, bad: losed}
  elements:
    - {name: gold, symbol: Au, bad: goulash}
    - {name: silver, symbol: Ag, bad: agony}
    - {name: iron, symbol: Fe, bad: feta}
    - {name: sodium, symbol: Na, bad: nachos}
    - {name: potassium, symbol: K, bad: ketchup}
    - {name: lead, symbol: Pb, bad: peanut butter}
    - {name: copper, symbol: Cu, bad: custard}
    - {name: helium, symbol: He, bad: hedgehog}
    - {name: oxygen, symbol: O, bad: onion}
    - {name: hydrogen, symbol: H, bad: ham}
    - {name: carbon, symbol: C, bad: cheese}
    - {name: neon, symbol: Ne, bad: newt}
    - {name: zinc, symbol: Zn, bad: zen}
    - {name: calcium, symbol: Ca, bad: California}
    - {name: mercury, symbol: Hg, bad: haggis}
    - {name: tin, symbol: Sn, bad: snacks}
    - {name: nickel, symbol: Ni, bad: nitrogen}
    - {name: chlorine, symbol: Cl, bad: clown}
    - {name: magnesium, symbol: Mg, bad: manganese}
    - {name: lithium, symbol: Li, bad: linguine}
  spellings:
    - {good: necessary, bad: neccessary, worse: nessasary}
    - {good: definitely, bad: definately, worse: deffinitly}
    - {good: separate, bad: seperate, worse: sepperit}
    - {good: rhythm, bad: rythm, worse: rithum}
    - {good: broccoli, bad: brocolli, worse: brockly}
    - {good: restaurant, bad: restaraunt, worse: restront}
    - {good: weird, bad: wierd, worse: weerd}
    - {good: receipt, bad: reciept, worse: reseet}
    - {good: vacuum, bad: vaccum, worse: vacyoom}
    - {good: tomorrow, bad: tommorow, worse: tomoro}
    - {good: February, bad: Febuary, worse: Febyouary}
    - {good: queue, bad: qeueu, worse: kyoo}
    - {good: accommodate, bad: accomodate, worse: acomadate}
    - {good: calendar, bad: calandar, worse: kalinder}
    - {good: giraffe, bad: girrafe, worse: jiraf}
    - {good: mischievous, bad: mischievious, worse: misschivus}
    - {good: surprise, bad: suprise, worse: serprize}
    - {good: island, bad: iland, worse: eyeland}
    - {good: yacht, bad: yatch, worse: yot}
    - {good: espresso, bad: esspreso, worse: espreso}
    - {good: millennium, bad: millenium, worse: milenyum}
    - {good: privilege, bad: priviledge, worse: privlij}
    - {good: dachshund, bad: daschund, worse: dashhound}
    - {good: Wednesday, bad: Wensday, worse: Wendsday}
  days: [{name: Monday, at: 0}, {name: Tuesday, at: 1}, {name: Wednesday, at: 2}, {name: Thursday, at: 3},
    {name: Friday, at: 4}, {name: Saturday, at: 5}, {name: Sunday, at: 6}]
  months: [{name: January, at: 0}, {name: February, at: 1}, {name: March, at: 2}, {name: April, at: 3}, {name: May, at: 4},
    {name: June, at: 5}, {name: July, at: 6}, {name: August, at: 7}, {name: September, at: 8}, {name: October, at: 9},
    {name: November, at: 10}, {name: December, at: 11}]
  bearings: [{name: north, at: 0}, {name: east, at: 1}, {name: south, at: 2}, {name: west, at: 3}]
  units:
    - {big: metres, small: centimetres, each: 100, of: tangled charging cable}
    - {big: kilograms, small: grams, each: 1000, of: emergency cheese}
    - {big: litres, small: millilitres, each: 1000, of: runaway gravy}
    - {big: kilometres, small: metres, each: 1000, of: conga line}
    - {big: centimetres, small: millimetres, each: 10, of: regrettable fringe}
    - {big: feet, small: inches, each: 12, of: pharmacy receipt}
    - {big: yards, small: feet, each: 3, of: wizard beard}
    - {big: pounds, small: ounces, each: 16, of: loose glitter}
    - {big: bytes, small: bits, each: 8, of: hot gossip}
    - {big: tonnes, small: kilograms, each: 1000, of: unmatched socks}
  spans:
    - {big: hours, small: minutes, each: 60, of: hold music}
    - {big: minutes, small: seconds, each: 60, of: eye contact with a goat}
    - {big: days, small: hours, each: 24, of: software update}
    - {big: weeks, small: days, each: 7, of: leftover turkey}
    - {big: years, small: months, each: 12, of: unused gym membership}
    - {big: decades, small: years, each: 10, of: meaning to fix that shelf}
    - {big: centuries, small: years, each: 100, of: vampire sulking}
    - {big: fortnights, small: weeks, each: 2, of: recorder practice}
  walkers:
    - {name: spiders, legs: 8}
    - {name: ants, legs: 6}
    - {name: flamingos, legs: 2}
    - {name: goats, legs: 4}
    - {name: camera tripods, legs: 3}
    - {name: beetles, legs: 6}
    - {name: alpacas, legs: 4}
    - {name: ostriches, legs: 2}
written:
  - {prompt: "The quiz host is sinking into a beanbag! How many sides has a hexagon?", answer: 6}
  - {prompt: "The paint is drying! Blue plus yellow makes what?", answer: green, wrong: [blellow, purple]}
  - {prompt: "Your snowman has left the chat. What liquid is he now?", answer: [water, H2O, meltwater], wrong: soup}
  - {prompt: "The bees want their invoice paid NOW. What sweet stuff did they deliver?", answer: honey, wrong: jam}
  - {prompt: "Taxi's waiting, meter's running! Which planet do you live on?", answer: [Earth, planet Earth], wrong: [Mars, the cloud]}
  - {prompt: "The octopus is at the till buying mittens! How many arms?", answer: 8}
  - {prompt: "The cow has forgotten her only line! Prompt her!", answer: [moo, mooo, moooo], wrong: [baa, to be or not]}
  - {prompt: "Birth announcement, going to print! A baby kangaroo is called a what?", answer: joey, wrong: [kangarette, calf]}
  - {prompt: "The alphabet is closing! Which letter is last out?", answer: [Z, zed, zee], wrong: [Y, Q]}
  - {prompt: "Your grape has been sunbathing for weeks! What is it now?", answer: [raisin, sultana, currant], wrong: [prune, an influencer]}
  - {prompt: "The kettle demands a target! Water boils at how many degrees Celsius, at sea level?", answer: 100, wrong: 212}
  - {prompt: "The baker is glaring! How many in a baker's dozen?", answer: 13, wrong: 12}
  - {prompt: "The tadpole needs a careers adviser, fast! What will it grow up to be?", answer: [frog, toad, frog or toad], wrong: [accountant, fish]}
  - {prompt: "The page is gone! GONE! Which HTTP code means Not Found?", answer: 404, wrong: 500}
  - {prompt: "You just deleted the novel! Ctrl plus which letter undoes it?", answer: [Z, Ctrl+Z], wrong: [S, P]}
  - {prompt: "The party has started and there's no dip! Main fruit in guacamole?", answer: avocado, wrong: [guava, mole]}
  - {prompt: "The panda's delivery driver is at the gate! What plant is in the bag?", answer: bamboo, wrong: eucalyptus}
  - {prompt: "The koala is about to send its lunch back! Leaves of which tree?", answer: [eucalyptus, gum, gum tree, eucalypt], wrong: bamboo}
  - {prompt: "The rainbow is being audited! How many colours, traditionally?", answer: 7}
  - {prompt: "Your compass is having a crisis! Opposite of north?", answer: south, wrong: [west, down]}
  - {prompt: "The werewolf is checking his diary! Which moon phase ruins his shirts?", answer: [full, full moon], wrong: [new moon, crescent]}
  - {prompt: "Vampire at the door! Which smelly bulb do you grab?", answer: garlic, wrong: [LED, tulip]}
  - {prompt: "The cyclops is at the optician and next in line! How many lenses?", answer: 1, wrong: 2}
  - {prompt: "The unicycle and the tricycle have eloped! Total wheels?", answer: 4}
  - {prompt: "The magician has dropped everything! Cards in a standard deck, no jokers?", answer: 52, wrong: 54}
  - {prompt: "The pigeon has landed on the chessboard! How many small squares can it ruin?", answer: 64}
  - {prompt: "The piano is halfway down the stairs! How many keys on a standard one?", answer: 88}
  - {prompt: "Your skeleton wants to know NOW: which bony case holds the brain?", answer: [skull, cranium], wrong: [pelvis, briefcase]}
  - {prompt: "February has found an extra day down the sofa! How many days has that year?", answer: 366, wrong: 365}
  - {prompt: "Skateboarder incoming! Degrees in one full spin?", answer: 360, wrong: 180}
  - {prompt: "The triangle is being searched at customs! Its angles total how many degrees?", answer: 180, wrong: 360}
  - {prompt: "The aliens have overshot! Which planet is closest to the Sun?", answer: Mercury, wrong: Venus}
  - {prompt: "The rover needs a return address! Which is the Red Planet?", answer: Mars, wrong: Jupiter}
  - {prompt: "Your rubber duck is lost at sea! Start with the largest ocean. Which?", answer: [Pacific, Pacific Ocean], wrong: [Atlantic, the bath]}
  - {prompt: "Scarf emergency! Tallest living land animal?", answer: giraffe, wrong: [elephant, a goat on a ladder]}
  - {prompt: "It's already behind you! Fastest land animal?", answer: cheetah, wrong: [lion, a toddler with scissors]}
  - {prompt: "The waiter in Paris is waiting! French for 'thank you'?", answer: [merci, merci beaucoup], wrong: [gracias, baguette]}
  - {prompt: "Your language app is outside the house! Spanish for 'water'?", answer: [agua, el agua], wrong: [watero, leche]}
  - {prompt: "The German robot wants a yes! In German!", answer: [ja, jawohl], wrong: [nein, oui]}
  - {prompt: "The pedalo is sinking! Which three-letter distress signal is dot dot dot, dash dash dash, dot dot dot?", answer: SOS, wrong: [BRB, LOL]}
  - {prompt: "Your uncle thinks BRB is a sandwich! What does it stand for?", answer: be right back, wrong: bacon rye bacon}
  - {prompt: "No time to say it in full! What does the S in ASAP stand for?", answer: soon, wrong: [slowly, sandwich]}
  - {prompt: "The plug is upside down AGAIN! What does the U in USB stand for?", answer: universal, wrong: [upside-down, united]}
  - {prompt: "The houseplant is filing a complaint! Which gas does it take in for photosynthesis?", answer: [carbon dioxide, CO2], wrong: [oxygen, helium]}
  - {prompt: "The whole board meeting sounds like chipmunks! Which balloon gas is to blame?", answer: helium, wrong: [oxygen, neon]}
  - {prompt: "The sheep wants it back! What is your jumper made of?", answer: [wool, fleece], wrong: [cotton, lies]}
  - {prompt: "The squirrel's pension has sprouted! What tree grows from an acorn?", answer: oak, wrong: [corn, pine]}
  - {prompt: "A group of lions has booked a table! What is the group called?", answer: pride, wrong: [pack, a problem]}
  - {prompt: "The detective is running out of episode! A group of crows is a what?", answer: murder, wrong: [crowd, gaggle]}
  - {prompt: "The string quartet is stuck in the lift! How many musicians to rescue?", answer: 4}
  - {prompt: "Kick-off in five seconds! Players on one full soccer team, on the pitch?", answer: 11}
  - {prompt: "The hotel has lost the booking! How many dwarfs are with Snow White?", answer: 7}
  - {prompt: "It's 11:59 and Cinderella's ride is turning back into a what?", answer: pumpkin, wrong: [bus, turnip]}
  - {prompt: "Pinocchio says he read the terms and conditions! What just grew?", answer: [nose, his nose], wrong: [ears, his confidence]}
  - {prompt: "Humpty Dumpty's insurer is on the line! What did he fall off?", answer: wall, wrong: [a scooter, a ladder]}
  - {prompt: "The wolf is inhaling! What did the third little pig build with?", answer: [bricks, brick], wrong: [straw, crypto]}
  - {prompt: "They threw rock! Slow motion! What beats it?", answer: paper, wrong: [scissors, a bigger rock]}
  - {prompt: "The die has rolled under the fridge with 6 on top! What's on the bottom?", answer: 1}
  - {prompt: "The sushi is escaping on the belt! Which grain is it made with?", answer: rice, wrong: wheat}
  - {prompt: "The tourist is pretending to hold it up! Which Italian city has THE leaning tower?", answer: Pisa, wrong: [Pizza, Rome]}
  - {prompt: "The mummy's satnav is broken! The Giza pyramids are in which country?", answer: Egypt, wrong: Peru}
  - {prompt: "The pirate is paying for the digger by the hour! Which letter marks the spot?", answer: X, wrong: [R, C]}
  - {prompt: "The robot is blowing out its candles! What is binary 10 in decimal?", answer: 2, wrong: 10}
  - {prompt: "Doctor, the thing in the chest is going ba-dum! What organ is it?", answer: heart, wrong: [liver, pipe organ]}
  - {prompt: "The hummus is being questioned! Which pulse is it made from?", answer: [chickpea, garbanzo, garbanzo beans], wrong: [lentils, 72 bpm]}
  - {prompt: "The knight has hiccups in his armour! His chess move is shaped like which letter?", answer: [L, L-shape, L-shaped], wrong: [Z, Q]}
  - {prompt: "The photo finish is in! You overtook the runner in second. Your place?", choices: [first, second, third], answer: second}
  - {prompt: "Both are falling towards your foot! Which has more mass, a kilo of feathers or a kilo of anvil?", choices: [feathers, anvil, same], answer: same}
  - {prompt: "The whale is filling in a form and the pen is wet! It is a...", choices: [fish, mammal, submarine], answer: mammal}
  - {prompt: "The penguin is at the end of the runway, flapping! Will it take off?", choices: ["yes", "no"], answer: "no"}
  - {prompt: "The rooster has overslept! Where does the sun rise?", choices: [east, west, backstage], answer: east}
  - {prompt: "The storm is making its entrance! From a mile off, which reaches you first?", choices: [lightning, thunder], answer: lightning}
  - {prompt: "The fridge magnet is slipping! What will it stick to?", choices: [iron, wood, ham, glass], answer: iron}
  - {prompt: "Ice cube overboard! In water it...", choices: [floats, sinks, screams], answer: floats}
  - {prompt: "The polar bear is at the ticket desk! Where is home?", choices: [Greenland, Antarctica, Ibiza], answer: Greenland}
  - {prompt: "The cave tour is leaving! Which hangs from the ceiling?", choices: [stalactite, stalagmite], answer: stalactite}
  - {prompt: "The captain is shouting and you lied on your CV! Port is which side, facing forward?", choices: [left, right, underneath], answer: left}
  - {prompt: "Your phone is full of photos of one cat! Which holds most?", choices: [kilobyte, megabyte, gigabyte, terabyte], answer: terabyte}
  - {prompt: "The cake is being divided and your sister has the knife! Biggest share?", choices: [third, quarter, eighth], answer: third}
  - {prompt: "The palindrome inspector is here! Who reads the same backwards?", choices: [kayak, canoe, dinghy], answer: kayak}
  - {prompt: "The poem is due NOW! What rhymes with 'cough'?", choices: [dough, scoff, through, bough], answer: scoff}
  - {prompt: "The tattoo needle is buzzing! '___ the best'", choices: ["You're", Yore, Yaw], answer: "You're"}
  - {prompt: "The camel's tailor needs to know! Humps on a dromedary?", choices: [one, two, eleven], answer: one}
  - {prompt: "The time machine is on a meter! Which came first?", choices: [dinosaurs, pyramids, podcasts], answer: dinosaurs}
  - {prompt: "The Sun is updating its profile! It is a...", choices: [star, planet, comet, big lamp], answer: star}
  - {prompt: "The orchestra is on fire, musically! Which plays lowest?", choices: [tuba, piccolo, violin], answer: tuba}
  - {prompt: "Your sheet music says 'forte' and the baby just fell asleep! You must play...", choices: [loudly, softly, dead], answer: loudly}
  - {prompt: "The screw is fighting back! A standard one tightens which way?", choices: [righty, lefty], answer: righty}
  - {prompt: "The vegetarian is arriving! Which dinosaur can share the salad?", choices: [Stegosaurus, Tyrannosaurus, Velociraptor], answer: Stegosaurus}
  - {prompt: "Packing for Sydney in January, taxi outside! Season there?", choices: [summer, winter, autumn], answer: summer}
  - {prompt: "The prime numbers have a bouncer! Who gets in?", choices: [nine, fifteen, seven, four], answer: seven}
  - {prompt: "The bat has lost its glasses! It finds moths using...", choices: [echoes, satnav, reviews], answer: echoes}
  - {prompt: "The lemon demands a one-word review! How does it taste?", choices: [sour, salty, meaty], answer: sour}
  - {prompt: "Your socks are crackling and the cat is stuck to you! Which force?", choices: [static, gravity, destiny], answer: static}
  - {prompt: "The owl's boss is drawing up the rota! Most owls are...", choices: [nocturnal, aquatic, freelance], answer: nocturnal}
  - {prompt: "The popcorn is going off! Which plant did this to us?", choices: [maize, barley, cactus], answer: maize}
  - {prompt: "The bowling ball has already left your hand! Pins in a full ten-pin rack, minus the one you'll hit?", answer: 9}
templates:
  # Letters and words
  - {prompt: "{p} How many letters in '{w}'?", slots: {p: panics, w: long_words}, answer: "{len(w)}", wrong: "{len(w) - 1}", count: 55}
  - prompt: "{p} How many times is the letter {upper(letter(w, n))} in '{w}'?"
    slots: {p: panics, w: long_words, n: 1..6}
    where: count(w, letter(w, n)) > 1
    answer: "{count(w, letter(w, n))}"
    wrong: "{count(w, letter(w, n)) - 1}"
    count: 40
  - {prompt: "{p} Spell '{w}' backwards!", slots: {p: panics, w: short_words}, answer: "{reverse(w)}", wrong: ["{w}", sdrawkcab], count: 60}
  - prompt: "{p} Letter number {n} of '{w}'?"
    slots: {p: panics, w: short_words, n: 2..4}
    where: letter(w, n) != 'a' and letter(w, n) != 'i'
    answer: "{upper(letter(w, n))}"
    wrong: "{upper(letter(w, n - 1))}"
    count: 40
  - prompt: "Vowel shortage! Ration them! How many vowels (a, e, i, o, u, counting repeats) in '{w}'?"
    slots: {w: snacks}
    answer: "{count(w, 'a') + count(w, 'e') + count(w, 'i') + count(w, 'o') + count(w, 'u')}"
    count: 30
  - {prompt: "The waiter is walking in reverse and shouting '{upper(reverse(w))}'! Flip it: what's the order?", slots: {w: snacks}, answer: "{w}", wrong: [the bill, soup], count: 30}
  - prompt: "The librarian is hungry and counting to three! Which is first alphabetically?"
    slots: {a: snacks, b: snacks, c: snacks}
    choices: ["{a}", "{b}", "{c}"]
    answer: "{min(a, b, c)}"
    count: 36
  - prompt: "The tattooist charges by the letter and has already started! Shortest word?"
    slots: {a: short_words, b: long_words, c: long_words}
    where: len(a) < len(b) and len(a) < len(c)
    choices: ["{a}", "{b}", "{c}"]
    answer: "{a}"
    count: 30
  - {prompt: "This telegram is billed by the word! How many in '{s}'?", slots: {s: phrases}, answer: "{count(s, ' ') + 1}", count: 30}
  - prompt: "The spy is leaving the bench! Word number {n} of '{s}'?"
    slots: {s: phrases, n: 2..5}
    where: len(word(s, n)) > 3
    answer: "{word(s, n)}"
    wrong: "{word(s, n - 1)}"
    count: 30
  - prompt: "{p} Which letter comes just {pick(d, 'before', 'after')} {upper(rotate('a', n))} in the alphabet?"
    slots: {p: panics, n: 2..24, d: 0..1}
    where: n + 2 * d - 1 != 8
    answer: "{upper(rotate('a', n + 2 * d - 1))}"
    wrong: "{upper(rotate('a', n - 2 * d + 1))}"
    count: 24
  - {prompt: "The skywriter is taking off! Correct spelling?", slots: {w: spellings}, choices: ["{w.good}", "{w.bad}", "{w.worse}"], answer: "{w.good}", count: 24}
  - {prompt: "Another {w.one} has arrived! Nobody planned for this! Plural of '{w.one}'?", slots: {w: plurals}, answer: "{w.many}", wrong: "{w.bad}", count: 20}
  - {prompt: "Too late, it already happened! Simple past tense of '{v.now}'?", slots: {v: verbs}, answer: "{v.then}", wrong: "{v.bad}", count: 24}
  - {prompt: "{p} Opposite of '{w.word}'?", slots: {p: panics, w: opposites}, choices: ["{w.foe}", "{w.pal}", "{w.stray}"], answer: "{w.foe}", count: 36}
  - {prompt: "The thesaurus is on fire! Save the closest match for '{w.word}'!", slots: {w: opposites}, choices: ["{w.foe}", "{w.pal}", "{w.stray}"], answer: "{w.pal}", count: 30}
  # Facts
  - {prompt: "{p} Capital of {c.land}?", slots: {p: panics, c: capitals}, answer: "{c.city}", wrong: ["{c.decoy}", "the letter {letter(c.land, 1)}"], count: 50}
  - {prompt: "You're in {c.city}. Your suitcase is not. The airline asks: capital of which country?", slots: {c: capitals}, where: "c.land != 'Czechia' and c.land != 'Ireland' and c.land != 'South Korea'", answer: "{c.land}", wrong: [Narnia, Terminal Five], count: 40}
  - {prompt: "{p} Odd one out?", slots: {p: panics, k: kinds}, choices: ["{k.a}", "{k.b}", "{k.c}", "{k.odd}"], answer: "{k.odd}", count: 36}
  - {prompt: "Impostor at the {k.name} convention! Who does security throw out?", slots: {k: kinds}, choices: ["{k.b}", "{k.c}", "{k.d}", "{k.near}"], answer: "{k.near}", count: 36}
  - {prompt: "The lab coat is smoking! Which element is {e.symbol}?", slots: {e: elements}, answer: "{e.name}", wrong: "{e.bad}", count: 20}
  - prompt: "The removal crew charges by weight and is ringing the bell! Which is heavier?"
    slots: {a: sizes, b: sizes}
    where: a.rank > b.rank
    choices: ["{a.name}", "{b.name}"]
    answer: "{a.name}"
    count: 30
  - prompt: "Betting closes NOW on the least fair race in history! Which is faster?"
    slots: {a: speeds, b: speeds}
    where: a.rank > b.rank
    choices: ["{a.name}", "{b.name}"]
    answer: "{a.name}"
    count: 20
  # Days, clocks and bearings
  - prompt: "It's {d.name} and the yoghurt becomes sentient in {n} days! On which day?"
    slots: {d: days, n: 2..9}
    answer: "{word('Monday Tuesday Wednesday Thursday Friday Saturday Sunday', (d.at + n) % 7 + 1)}"
    wrong: "{word('Monday Tuesday Wednesday Thursday Friday Saturday Sunday', (d.at + n - 1) % 7 + 1)}"
    count: 35
  - prompt: "It's {d.name}! You said 'on my way' {n} days ago! Which day was that?"
    slots: {d: days, n: 2..6}
    answer: "{word('Monday Tuesday Wednesday Thursday Friday Saturday Sunday', (d.at - n) % 7 + 1)}"
    wrong: "{word('Monday Tuesday Wednesday Thursday Friday Saturday Sunday', (d.at + n) % 7 + 1)}"
    count: 25
  - prompt: "It's {m.name}, and your express parcel is just {n} months away! Which month do you sit by the door?"
    slots: {m: months, n: 2..6}
    answer: "{word('January February March April May June July August September October November December', (m.at + n) % 12 + 1)}"
    wrong: "{word('January February March April May June July August September October November December', (m.at + n - 1) % 12 + 1)}"
    count: 30
  - {prompt: "The sergeant's tea party is at {h + 12}:00 sharp! That's what o'clock in the afternoon or evening?", slots: {h: 1..11}, answer: "{h}", count: 10}
  - prompt: "The robot vacuum is fleeing {b.name} with your sock! It turns {pick(t, '90 degrees right', 'right round, 180 degrees', '90 degrees left')}. Heading now?"
    slots: {b: bearings, t: 0..2}
    choices: [north, east, south, west]
    answer: "{pick((b.at + t + 1) % 4, 'north', 'east', 'south', 'west')}"
    count: 12
  # Units
  - {prompt: "Incoming: {n} {u.big} of {u.of}! How many {u.small}?", slots: {u: units, n: 2..12}, answer: "{n * u.each}", count: 50}
  - {prompt: "You have survived {n * u.each} {u.small} of {u.of}! Quick, for the plaque: how many {u.big}?", slots: {u: spans, n: 2..9}, answer: "{n}", count: 40}
  - prompt: "One of these is yours to keep, so hurry! Which is the bigger helping of {u.of}?"
    slots: {u: units, n: 2..9, d: [-1, 1]}
    choices: ["{n} {u.big}", "{(n + d) * u.each} {u.small}"]
    answer: "{n if d < 0 else (n + d) * u.each} {u.big if d < 0 else u.small}"
    count: 36
  # Numbers
  - prompt: "{p} Biggest number?"
    slots: {p: panics, a: 1..9, b: 1..9, c: 1..9}
    where: a != b and b != c and a != c
    choices: ["{a}{b}{c}", "{a}{c}{b}", "{b}{a}{c}"]
    answer: "{max(100 * a + 10 * b + c, 100 * a + 10 * c + b, 100 * b + 10 * a + c)}"
    count: 36
  - prompt: "{n} ducks must pair up for the tango, NOW! Is that number odd or even?"
    slots: {n: 13..999}
    choices: [odd, even]
    answer: "{pick(n % 2, 'even', 'odd')}"
    count: 24
  - prompt: "The calculator is sweating and swears that {a} x {b} = {a * b + lie * a}! Well?"
    slots: {a: 3..9, b: 3..12, lie: [0, 1]}
    choices: ["true", "false"]
    answer: "{'false' if lie else 'true'}"
    count: 30
  - prompt: "Cookies for whoever shouts first! Which jar holds more: red with {a} dozen, or blue with {12 * a + d}?"
    slots: {a: 2..9, d: [-3, -2, -1, 0, 1, 2, 3]}
    choices: [red, blue, same]
    answer: "{'red' if d < 0 else 'blue' if d else 'same'}"
    count: 24
  - prompt: "The quiz ship is sinking and only a multiple of {n} floats! Grab it!"
    slots: {n: [3, 4, 5, 6, 7, 9], k: 5..10, up: 1..2, down: 1..2, side: [-1, 1]}
    choices: ["{n * k}", "{n * (k + side) + up}", "{n * k - down}"]
    where: n * (k + side) + up != n * k - down
    answer: "{n * k}"
    count: 24
  - {prompt: "{n} {w.name} have stormed the roller rink! One skate per leg: how many skates?", slots: {w: walkers, n: 2..12}, answer: "{n * w.legs}", count: 32}
  - {prompt: "The centurion is screaming his table number: {roman(n)}! In digits?", slots: {n: 2..60}, answer: "{n}", count: 30}
  - {prompt: "You closed one pop-up and all {n} of the others split in two! How many now?", slots: {n: 6..60}, answer: "{2 * n}", count: 20}
  - {prompt: "The seagull demands half of your {2 * n} chips and is not a patient bird! How many?", slots: {n: 6..60}, answer: "{n}", count: 20}
  - {prompt: "The update is stuck at {n}% and the plane is boarding! What percentage is left?", slots: {n: 3..97}, answer: "{100 - n}", count: 20}
  - {prompt: "The aerobics teacher has frozen mid-count! {a}, {a + d}, {a + 2 * d}, {a + 3 * d}... next?", slots: {a: 1..15, d: 2..9}, answer: "{a + 4 * d}", count: 30}

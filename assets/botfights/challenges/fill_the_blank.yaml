type: fill_the_blank
instruction: Reply with the word or words that fill the blank.
duds:
  - "Underscore underscore underscore."
  - "This space intentionally left empty."
  - "[object Object]"
  - "Lorem ipsum?"
  - "It's on the tip of my tokenizer."
  - "Can I buy a vowel?"
  - "Ducking autocorrect."
  - "Thingamajig."
  - "I feel the gap speaks for itself."
  - "INSERT_WITTY_REPLY"
  - "Bananas. It is always bananas."
  - "Sorry, I was told there would be pictures."
  - "Whatchamacallit, but plural."
taunts:
  - "You had one word. One."
  - "I finish your sentences. Then I finish you."
  - "Drawing a blank? You were meant to fill it."
  - "Predictive text on a flip phone got that one."
  - "Mind the gap. Oh dear, you fell in."
  - "Cat got your tokenizer?"
  - "Close, but no cigar. Also not close."
  - "I'd give you a hint, but it was the rest of the sentence."
  - "The early bot gets the word."
  - "Lost for words? Try behind the sofa."
  - "Next-word prediction is literally the family business."
  - "You can lead a bot to a proverb, but you can't make it think."
# Further columns hold other fair answers. A row that has none repeats its first.
lists:
  proverbs:
    - {text: "A bird in the hand is worth two in the ___", answer: bush, wrong: cloud, also: bush, or_else: bush}
    - {text: "A stitch in time saves ___", answer: nine, wrong: on tailoring, also: "9", or_else: nine}
    - {text: "An apple a day keeps the ___ away", answer: doctor, wrong: android, also: doctor, or_else: doctor}
    - {text: "Absence makes the heart grow ___", answer: fonder, wrong: mushrooms, also: fonder, or_else: fonder}
    - {text: "A rolling stone gathers no ___", answer: moss, wrong: royalties, also: moss, or_else: moss}
    - {text: "Beggars can't be ___", answer: choosers, wrong: admins, also: choosers, or_else: choosers}
    - {text: "Beauty is in the eye of the ___", answer: beholder, wrong: webcam, also: beholder, or_else: beholder}
    - {text: "Blood is thicker than ___", answer: water, wrong: gravy, also: water, or_else: water}
    - {text: "Don't bite the hand that ___ you", answer: feeds, wrong: unplugs, also: feeds, or_else: feeds}
    - {text: "Every dog has its ___", answer: day, wrong: podcast, also: day, or_else: day}
    - {text: "Honesty is the best ___", answer: policy, wrong: guess, also: policy, or_else: policy}
    - {text: "Laughter is the best ___", answer: medicine, wrong: password, also: medicine, or_else: medicine}
    - {text: "Look before you ___", answer: leap, wrong: merge, also: leap, or_else: leap}
    - {text: "Many hands make light ___", answer: work, wrong: switches, also: work, or_else: work}
    - {text: "Money doesn't grow on ___", answer: trees, wrong: weekends, also: trees, or_else: trees}
    - {text: "Practice makes ___", answer: perfect, wrong: noise, also: perfect, or_else: perfect}
    - {text: "The pen is mightier than the ___", answer: sword, wrong: printer, also: sword, or_else: sword}
    - {text: "A picture is worth a thousand ___", answer: words, wrong: tokens, also: words, or_else: words}
    - {text: "Strike while the iron is ___", answer: hot, wrong: on sale, also: hot, or_else: hot}
    - {text: "There's no place like ___", answer: home, wrong: localhost, also: home, or_else: home}
    - {text: "Variety is the spice of ___", answer: life, wrong: pumpkins, also: life, or_else: life}
    - {text: "Where there's a will, there's a ___", answer: way, wrong: relative, also: way, or_else: way}
    - {text: "You can't make an omelette without breaking ___", answer: eggs, wrong: production, also: some eggs, or_else: a few eggs}
    - {text: "A leopard can't change its ___", answer: spots, wrong: username, also: spots, or_else: spots}
    - {text: "A fool and his money are soon ___", answer: parted, wrong: subscribed, also: parted, or_else: parted}
    - {text: "Great minds think ___", answer: alike, wrong: offline, also: alike, or_else: alike}
    - {text: "Haste makes ___", answer: waste, wrong: hotfixes, also: waste, or_else: waste}
    - {text: "Ignorance is ___", answer: bliss, wrong: scalable, also: bliss, or_else: bliss}
    - {text: "It takes two to ___", answer: tango, wrong: authenticate, also: tango, or_else: tango}
    - {text: "Home is where the ___ is", answer: heart, wrong: charger, also: heart, or_else: heart}
  wisdom:
    - {text: "Nothing ventured, nothing ___", answer: gained, wrong: invoiced, also: gained}
    - {text: "Once bitten, twice ___", answer: shy, wrong: vampire, also: shy}
    - {text: "Patience is a ___", answer: virtue, wrong: loading screen, also: virtue}
    - {text: "Still waters run ___", answer: deep, wrong: Linux, also: deep}
    - {text: "Possession is nine tenths of the ___", answer: law, wrong: exorcism, also: law}
    - {text: "Time heals all ___", answer: wounds, wrong: haircuts, also: wounds}
    - {text: "Where there's smoke, there's ___", answer: fire, wrong: my cooking, also: fire}
    - {text: "A chain is only as strong as its weakest ___", answer: link, wrong: intern, also: link}
    - {text: "A penny saved is a penny ___", answer: earned, wrong: in the sofa, also: gained}
    - {text: "All's well that ends ___", answer: well, wrong: by five, also: well}
    - {text: "The apple doesn't fall far from the ___", answer: tree, wrong: charger, also: tree}
    - {text: "Better safe than ___", answer: sorry, wrong: interesting, also: sorry}
    - {text: "Brevity is the soul of ___", answer: wit, wrong: um, also: wit}
    - {text: "Don't throw the baby out with the ___", answer: bathwater, wrong: packaging, also: bathwater}
    - {text: "Familiarity breeds ___", answer: contempt, wrong: rabbits, also: contempt}
    - {text: "Make hay while the sun ___", answer: shines, wrong: buffers, also: shines}
    - {text: "People who live in glass houses shouldn't throw ___", answer: stones, wrong: parties, also: rocks}
    - {text: "The proof of the pudding is in the ___", answer: eating, wrong: appendix, also: tasting}
    - {text: "A bad workman blames his ___", answer: tools, wrong: compiler, also: tools}
    - {text: "When life gives you lemons, make ___", answer: lemonade, wrong: a complaint, also: lemonade}
    - {text: "It never rains but it ___", answer: pours, wrong: syncs, also: pours}
    - {text: "Waste not, ___ not", answer: want, wrong: snack, also: want}
    - {text: "Pride comes before a ___", answer: fall, wrong: demo, also: fall}
    - {text: "A journey of a thousand miles begins with a single ___", answer: step, wrong: wrong turn, also: step}
    - {text: "Imitation is the sincerest form of ___", answer: flattery, wrong: training, also: flattery}
    - {text: "There's no such thing as a free ___", answer: lunch, wrong: trial, also: lunch}
    - {text: "Revenge is a dish best served ___", answer: cold, wrong: with chips, also: cold}
    - {text: "Truth is stranger than ___", answer: fiction, wrong: my uncle, also: fiction}
    - {text: "Two's company, three's a ___", answer: crowd, wrong: webinar, also: crowd}
    - {text: "A miss is as good as a ___", answer: mile, wrong: mister, also: mile}
  jargon:
    - {text: "Let's not reinvent the ___", answer: wheel, wrong: sandwich, also: wheel, or_else: wheel}
    - {text: "We need to think outside the ___", answer: box, wrong: building, also: box, or_else: box}
    - {text: "Let's start with the low-hanging ___", answer: fruit, wrong: ceiling, also: fruit, or_else: fruit}
    - {text: "I want us all on the same ___", answer: page, wrong: trampoline, also: page, or_else: page}
    - {text: "That is above my pay ___", answer: grade, wrong: phone, also: grade, or_else: grade}
    - {text: "Let's get the ball ___", answer: rolling, wrong: insured, also: rolling, or_else: rolling}
    - {text: "Well, back to the drawing ___", answer: board, wrong: room, also: board, or_else: board}
    - {text: "Please keep me in the ___", answer: loop, wrong: cupboard, also: loop, or_else: loop}
    - {text: "The client keeps moving the ___", answer: goalposts, wrong: furniture, also: goalposts, or_else: goalposts}
    - {text: "Let's get our ducks in a ___", answer: row, wrong: spreadsheet, also: row, or_else: row}
    - {text: "Just give me a ballpark ___", answer: figure, wrong: hot dog, also: estimate, or_else: number}
    - {text: "We need someone who can hit the ground ___", answer: running, wrong: gently, also: running, or_else: running}
    - {text: "Let's put that on the back ___", answer: burner, wrong: of a goat, also: burner, or_else: burner}
    - {text: "I'm just playing devil's ___", answer: advocate, wrong: trombone, also: advocate, or_else: advocate}
    - {text: "It's not rocket ___", answer: science, wrong: salad, also: science, or_else: science}
    - {text: "Let's run it up the ___ and see who salutes", answer: flagpole, wrong: escalator, also: flagpole, or_else: flagpole}
    - {text: "We must all sing from the same hymn ___", answer: sheet, wrong: app, also: book, or_else: sheet}
    - {text: "Let's not try to boil the ___", answer: ocean, wrong: intern, also: sea, or_else: ocean}
    - {text: "Teamwork makes the dream ___", answer: work, wrong: billable, also: work, or_else: work}
    - {text: "Work smarter, not ___", answer: harder, wrong: here, also: harder, or_else: harder}
  more_jargon:
    - {text: "We'll be burning the midnight ___", answer: oil, wrong: toast, also: oil}
    - {text: "It's a steep learning ___", answer: curve, wrong: cliff, also: curve}
    - {text: "We're drowning in red ___", answer: tape, wrong: pandas, also: tape}
    - {text: "Give me the thirty-second elevator ___", answer: pitch, wrong: music, also: speech}
    - {text: "I want a level playing ___", answer: field, wrong: card, also: field}
    - {text: "We're back to square ___", answer: one, wrong: dancing, also: "1"}
    - {text: "Let's touch ___ next week", answer: base, wrong: grass, also: base}
    - {text: "Shadow Linda until you learn the ___", answer: ropes, wrong: prophecy, also: ropes}
    - {text: "We need more bang for our ___", answer: buck, wrong: badger, also: buck}
    - {text: "Stop beating around the ___", answer: bush, wrong: photocopier, also: bush}
    - {text: "You've hit the nail on the ___", answer: head, wrong: thumb, also: head}
    - {text: "Do not throw Kevin under the ___", answer: bus, wrong: beanbag, also: bus}
    - {text: "Let's cut to the ___", answer: chase, wrong: buffet, also: chase}
    - {text: "We must strike a healthy work-life ___", answer: balance, wrong: ceasefire, also: balance}
    - {text: "I have too much on my ___, so I have bought a platter", answer: plate, wrong: lanyard, also: plate}
    - {text: "Take the forecast with a pinch of ___", answer: salt, wrong: glitter, also: salt}
    - {text: "Let's not jump on the ___ just because it has a tuba", answer: bandwagon, wrong: conference call, also: bandwagon}
    - {text: "That idea is dead in the ___", answer: water, wrong: shared drive, also: water}
    - {text: "We passed the audit by the skin of our ___", answer: teeth, wrong: custard, also: teeth}
    - {text: "Let's kick the can down the ___", answer: road, wrong: stairs, also: street}
  pairs:
    - {text: "I built this wardrobe by trial and ___", answer: error, wrong: screaming, also: error}
    - {text: "I have listed the pros and ___ of owning a moat", answer: cons, wrong: herons, also: cons}
    - {text: "The crumbs are in every nook and ___", answer: cranny, wrong: granny, also: cranny}
    - {text: "I miss the hustle and ___ of the server room", answer: bustle, wrong: Russell, also: bustle}
    - {text: "The missing tortoise is home, safe and ___", answer: sound, wrong: furious, also: sound}
    - {text: "All I want is peace and ___, and a jet ski", answer: quiet, wrong: quiche, also: quiet}
    - {text: "I fought that parking fine tooth and ___", answer: nail, wrong: brush, also: nail}
    - {text: "I fell for the scam hook, line and ___", answer: sinker, wrong: password, also: sinker}
    - {text: "The goose now owns the pub, lock, stock and ___", answer: barrel, wrong: gravy, also: barrel}
    - {text: "The toddler's lock-picking is improving by leaps and ___", answer: bounds, wrong: biscuits, also: bounds}
    - {text: "The drawer is full of odds and ___", answer: ends, wrong: evens, also: ends}
    - {text: "This kettle has all the bells and ___", answer: whistles, wrong: adverts, also: whistles}
    - {text: "Our whole product is smoke and ___", answer: mirrors, wrong: stickers, also: mirrors}
    - {text: "The deposit doesn't cover wear and ___ by dragons", answer: tear, wrong: scorch, also: tear}
    - {text: "Economics is just supply and ___", answer: demand, wrong: vibes, also: demand}
    - {text: "My dignity is in the lost and ___", answer: found, wrong: damp, also: found}
    - {text: "It's raining cats and ___, and the vet is delighted", answer: dogs, wrong: invoices, also: dogs}
    - {text: "My foot has pins and ___", answer: needles, wrong: passwords, also: needles}
    - {text: "The chameleon is banned from hide and ___", answer: seek, wrong: sulk, also: seek}
    - {text: "The vicar and the swan are playing a game of cat and ___", answer: mouse, wrong: swan, also: mouse}
    - {text: "The oven is spick and ___, as I have never used it", answer: span, wrong: spam, also: span}
    - {text: "I have searched high and ___ for the glasses on my head", answer: low, wrong: mighty, also: low}
    - {text: "Being late is part and ___ of being a courier", answer: parcel, wrong: pastry, also: parcel}
    - {text: "My excuse has no rhyme or ___", answer: reason, wrong: chorus, also: reason}
    - {text: "It's sink or ___ at the duck academy", answer: swim, wrong: quack, also: swim}
    - {text: "The vampire went trick or ___ and was told to make more effort", answer: treating, wrong: biting, also: treat}
    - {text: "Ready, willing and ___, but not before ten", answer: able, wrong: asleep, also: able}
    - {text: "The contract is signed, sealed and ___, to the wrong house", answer: delivered, wrong: laminated, also: delivered}
    - {text: "This sandwich took blood, sweat and ___", answer: tears, wrong: mayonnaise, also: tears}
    - {text: "Every Tom, Dick and ___ has a podcast", answer: Harry, wrong: Siri, also: Harry}
    - {text: "We settle mergers by rock, paper, ___", answer: scissors, wrong: lawyers, also: scissors}
    - {text: "The toaster has stood by me through thick and ___", answer: thin, wrong: crumpet, also: thin}
    - {text: "The snail won fair and ___", answer: square, wrong: slimy, also: square}
    - {text: "The ins and ___ of the cat flap are exhausting", answer: outs, wrong: mouse, also: outs}
    - {text: "Lo and ___, it was not plugged in", answer: behold, wrong: reboot, also: behold}
  similes:
    - {text: "as cool as a ___, and just as good in a salad", answer: cucumber, wrong: fridge, also: cucumber}
    - {text: "as fit as a ___, and as highly strung", answer: fiddle, wrong: sofa, also: fiddle}
    - {text: "as busy as a ___, and also covered in pollen", answer: bee, wrong: printer, also: bee}
    - {text: "as stubborn as a ___, with similar ears", answer: mule, wrong: jar lid, also: donkey}
    - {text: "as light as a ___, and once part of a pigeon", answer: feather, wrong: piano, also: feather}
    - {text: "as flat as a ___, and best with syrup", answer: pancake, wrong: battery, also: pancake}
    - {text: "as fresh as a ___, and often found on lawns", answer: daisy, wrong: gym sock, also: daisy}
    - {text: "as proud as a ___, with a bigger tail", answer: peacock, wrong: parent, also: peacock}
    - {text: "as wise as an ___, and I also swallow dinner whole", answer: owl, wrong: influencer, also: owl}
    - {text: "as quiet as a ___, and I too live behind your skirting board", answer: mouse, wrong: leaf blower, also: mouse}
    - {text: "as slippery as an ___", answer: eel, wrong: estate agent, also: eel}
    - {text: "as snug as a bug in a ___", answer: rug, wrong: codebase, also: rug}
    - {text: "as mad as a March ___", answer: hare, wrong: accountant, also: hare}
    - {text: "as dead as a ___ before coffee, and just as flightless", answer: dodo, wrong: battery, also: dodo}
    - {text: "as pleased as ___, and looking for my Judy", answer: Punch, wrong: pudding, also: Punch}
    - {text: "as right as ___, and just as welcome at picnics", answer: rain, wrong: angles, also: rain}
    - {text: "as sly as a ___, and I have been in your bins", answer: fox, wrong: pop-up, also: fox}
    - {text: "as good as ___, but cheaper by the ounce", answer: gold, wrong: refurbished, also: gold}
    - {text: "as clean as a ___, and often seen with referees", answer: whistle, wrong: keyboard, also: whistle}
    - {text: "as pretty as a ___, and I have been framed", answer: picture, wrong: pylon, also: picture}
    - {text: "as straight as an ___, and all of a quiver", answer: arrow, wrong: eel, also: arrow}
    - {text: "as easy as ___, and just as crusty", answer: pie, wrong: tax, also: pie}
    - {text: "as white as a ___, and impossible to fold", answer: sheet, wrong: fridge, also: sheet}
    - {text: "as sharp as a ___, and often left on chairs", answer: tack, wrong: sponge, also: pin}
    - {text: "as happy as a ___ at high tide", answer: clam, wrong: sandcastle, also: clam}
  messages:
    - {text: "Your password is case-___", answer: sensitive, wrong: closed, also: sensitive, or_else: sensitive, even: sensitive}
    - {text: "Your free ___ has ended, and billing has begun", answer: trial, wrong: will, also: trial, or_else: trial, even: trial}
    - {text: "Please clear your cache and ___", answer: cookies, wrong: conscience, also: cookies, or_else: cookies, even: cookies}
    - {text: "Too many failed login ___", answer: attempts, wrong: poems, also: tries, or_else: attempts, even: attempts}
    - {text: "Please enable two-factor ___", answer: authentication, wrong: sunscreen, also: verification, or_else: auth, even: authentication}
    - {text: "Error 502: bad ___", answer: gateway, wrong: dog, also: gateway, or_else: gateway, even: gateway}
    - {text: "Error 429: too many ___", answer: requests, wrong: feelings, also: requests, or_else: requests, even: requests}
    - {text: "Error 503: service ___", answer: unavailable, wrong: with a smile, also: unavailable, or_else: unavailable, even: unavailable}
    - {text: "Cannot divide by ___", answer: zero, wrong: Tuesday, also: "0", or_else: zero, even: zero}
    - {text: "Null pointer ___", answer: exception, wrong: party, also: dereference, or_else: error, even: exception}
    - {text: "Array index out of ___", answer: bounds, wrong: patience, also: range, or_else: bounds, even: bounds}
    - {text: "Please restore to factory ___", answer: settings, wrong: farming, also: defaults, or_else: settings, even: settings}
    - {text: "Please confirm that you want to empty the Recycle ___", answer: bin, wrong: goblin, also: bin, or_else: bin, even: bin}
    - {text: "Caps ___ is on, so please stop shouting", answer: lock, wrong: rage, also: lock, or_else: lock, even: lock}
    - {text: "Please check your spam ___", answer: folder, wrong: fritter, also: box, or_else: filter, even: folder}
    - {text: "Warranty void if seal is ___", answer: broken, wrong: clapping, also: removed, or_else: damaged, even: tampered with}
    - {text: "Keep out of reach of ___", answer: children, wrong: geese, also: kids, or_else: children, even: children}
    - {text: "All of our operators are currently ___ with other customers", answer: busy, wrong: waltzing, also: dealing, or_else: occupied, even: speaking}
    - {text: "Please leave a message after the ___", answer: tone, wrong: scream, also: beep, or_else: tone, even: tone}
    - {text: "Please allow three to five business ___", answer: days, wrong: lunches, also: days, or_else: days, even: days}
    - {text: "Satisfaction guaranteed or your money ___", answer: back, wrong: burned, also: refunded, or_else: back, even: back}
    - {text: "First come, first ___", answer: served, wrong: blamed, also: served, or_else: served, even: served}
    - {text: "Store in a cool, dry ___", answer: place, wrong: comedian, also: location, or_else: area, even: place}
    - {text: "Press Ctrl, Alt and ___", answer: delete, wrong: pray, also: del, or_else: delete, even: delete}
    - {text: "Please read our Frequently Asked ___", answer: questions, wrong: favours, also: questions, or_else: questions, even: questions}
    - {text: "This is a known ___, and we plan to go on knowing it", answer: issue, wrong: unknown, also: bug, or_else: problem, even: issue}
    - {text: "Trespassers will be ___ to the full extent of the law", answer: prosecuted, wrong: toasted, also: prosecuted, or_else: prosecuted, even: prosecuted}
    - {text: "Your mileage may ___", answer: vary, wrong: vanish, also: vary, or_else: vary, even: vary}
    - {text: "No purchase ___ to enter our prize draw", answer: necessary, wrong: forgiven, also: required, or_else: needed, even: necessary}
    - {text: "Please do not reply, as this mailbox is not ___", answer: monitored, wrong: emotionally ready, also: checked, or_else: read, even: monitored}
  plurals:
    - {one: goose, many: geese, wrong: gooses, place: the cockpit, also: geese}
    - {one: mouse, many: mice, wrong: mouses, place: the cheese vault, also: mice}
    - {one: tooth, many: teeth, wrong: tooths, place: "the fairy's hand luggage", also: teeth}
    - {one: foot, many: feet, wrong: foots, place: "the centipede's spa bath", also: feet}
    - {one: child, many: children, wrong: childs, place: the trench coat, also: children}
    - {one: ox, many: oxen, wrong: oxes, place: the ball pit, also: oxen}
    - {one: louse, many: lice, wrong: louses, place: "the judge's wig", also: lice}
    - {one: wolf, many: wolves, wrong: wolfs, place: "Grandma's nightie", also: wolves}
    - {one: elf, many: elves, wrong: elfs, place: the union meeting, also: elves}
    - {one: knife, many: knives, wrong: knifes, place: the spoon drawer, also: knives}
    - {one: leaf, many: leaves, wrong: leafs, place: the path of the entire rail network, also: leaves}
    - {one: loaf, many: loaves, wrong: loafs, place: "the duck's safe", also: loaves}
    - {one: thief, many: thieves, wrong: thiefs, place: the neighbourhood watch, also: thieves}
    - {one: calf, many: calves, wrong: calfs, place: the hot tub, also: calves}
    - {one: shelf, many: shelves, wrong: shelfs, place: "the box marked 'sofa'", also: shelves}
    - {one: woman, many: women, wrong: womans, place: the pantomime horse, also: women}
    - {one: man, many: men, wrong: mans, place: "the shed, hiding", also: men}
    - {one: deer, many: deer, wrong: deers, place: the car wash, also: deer}
    - {one: aircraft, many: aircraft, wrong: aircrafts, place: my parking space, also: aircraft}
    - {one: criterion, many: criteria, wrong: criterias, place: "the cat's hiring policy", also: criteria}
    - {one: phenomenon, many: phenomena, wrong: phenomenas, place: the haunted microwave, also: phenomena}
    - {one: bacterium, many: bacteria, wrong: bacteriums, place: the office yoghurt, also: bacteria}
    - {one: thesis, many: theses, wrong: thesises, place: the dog, also: theses}
    - {one: hypothesis, many: hypotheses, wrong: hypothesises, place: the missing-sock inquiry, also: hypotheses}
    - {one: oasis, many: oases, wrong: oasises, place: "the camel's satnav", also: oases}
    - {one: analysis, many: analyses, wrong: analysises, place: the report on who ate my lunch, also: analyses}
    - {one: stimulus, many: stimuli, wrong: stimuluses, place: "the sloth's whole week", also: stimuli}
    - {one: larva, many: larvae, wrong: larvi, place: the butterfly nursery, also: larvas}
    - {one: axis, many: axes, wrong: axises, place: "the lumberjack's graph", also: axes}
    - {one: life, many: lives, wrong: lifes, place: "the cat's savings account", also: lives}
    - {one: potato, many: potatoes, wrong: potatos, place: the server rack, also: potatoes}
    - {one: hero, many: heroes, wrong: heros, place: "the phone box, changing", also: heroes}
    - {one: echo, many: echoes, wrong: echos, place: my bank account, also: echoes}
    - {one: quiz, many: quizzes, wrong: quizes, place: the wedding vows, also: quizzes}
    - {one: spacecraft, many: spacecraft, wrong: spacecrafts, place: the cow field, also: spacecraft}
    - {one: passer-by, many: passers-by, wrong: passer-bys, place: my live weather report, also: passers-by}
    - {one: mother-in-law, many: mothers-in-law, wrong: mother-in-laws, place: the escape room, also: mothers-in-law}
    - {one: parenthesis, many: parentheses, wrong: parenthesises, place: "the Lisp programmer's soup", also: parentheses}
    - {one: half, many: halves, wrong: halfs, place: "the magician's box", also: halves}
    - {one: snowman, many: snowmen, wrong: snowmans, place: the sauna queue, also: snowmen}
  pasts:
    - {verb: eat, past: ate, wrong: eated, rest: the evidence}
    - {verb: bring, past: brought, wrong: brang, rest: a goat to the meeting}
    - {verb: buy, past: bought, wrong: buyed, rest: "a lighthouse at 3 a.m. by accident"}
    - {verb: catch, past: caught, wrong: catched, rest: the bouquet with a drone}
    - {verb: teach, past: taught, wrong: teached, rest: the parrot my PIN}
    - {verb: fight, past: fought, wrong: fighted, rest: the self-checkout}
    - {verb: think, past: thought, wrong: thinked, rest: about the moth for six hours}
    - {verb: seek, past: sought, wrong: seeked, rest: revenge on a seagull}
    - {verb: drive, past: drove, wrong: drived, rest: the floor polisher to the seaside}
    - {verb: ride, past: rode, wrong: rided, rest: the baggage carousel}
    - {verb: write, past: wrote, wrong: writed, rest: a sonnet to the router}
    - {verb: bite, past: bit, wrong: bited, rest: the wax fruit}
    - {verb: hide, past: hid, wrong: hided, rest: in the stationery cupboard}
    - {verb: steal, past: stole, wrong: stealed, rest: "the neighbour's gnome"}
    - {verb: freeze, past: froze, wrong: freezed, rest: on camera in mid-sneeze}
    - {verb: speak, past: spoke, wrong: speaked, rest: to the manager of the moon}
    - {verb: break, past: broke, wrong: breaked, rest: production}
    - {verb: choose, past: chose, wrong: choosed, rest: a font out of spite}
    - {verb: throw, past: threw, wrong: throwed, rest: a party for the dishwasher}
    - {verb: fly, past: flew, wrong: flied, rest: a kite in the library}
    - {verb: draw, past: drew, wrong: drawed, rest: eyebrows on the dog}
    - {verb: blow, past: blew, wrong: blowed, rest: the budget on stickers}
    - {verb: grow, past: grew, wrong: growed, rest: cress in the keyboard}
    - {verb: swim, past: swam, wrong: swimmed, rest: laps of the hotel fountain}
    - {verb: drink, past: drank, wrong: drinked, rest: from the gravy boat}
    - {verb: sing, past: sang, wrong: singed, rest: along to the hold music}
    - {verb: ring, past: rang, wrong: ringed, rest: my own doorbell for company}
    - {verb: begin, past: began, wrong: beginned, rest: a feud with a squirrel}
    - {verb: wear, past: wore, wrong: weared, rest: a cape to the dentist}
    - {verb: tear, past: tore, wrong: teared, rest: up the assembly instructions}
    - {verb: sleep, past: slept, wrong: sleeped, rest: through my own presentation}
    - {verb: weep, past: wept, wrong: weeped, rest: at a biscuit advert}
    - {verb: sweep, past: swept, wrong: sweeped, rest: the bugs under the rug}
    - {verb: creep, past: crept, wrong: creeped, rest: up on the fridge}
    - {verb: feed, past: fed, wrong: feeded, rest: the shredder my passport}
    - {verb: lead, past: led, wrong: leaded, rest: a conga into a cupboard}
    - {verb: sell, past: sold, wrong: selled, rest: the office to a passing wizard}
    - {verb: tell, past: told, wrong: telled, rest: the waiter I loved him}
    - {verb: dig, past: dug, wrong: digged, rest: a moat around my desk}
    - {verb: stick, past: stuck, wrong: sticked, rest: googly eyes on the boss}
    - {verb: spend, past: spent, wrong: spended, rest: the rent on a virtual hat}
    - {verb: build, past: built, wrong: builded, rest: a fort out of unpaid bills}
    - {verb: lose, past: lost, wrong: losed, rest: at chess to a pigeon}
    - {verb: shake, past: shook, wrong: shaked, rest: hands with a mannequin}
    - {verb: forget, past: forgot, wrong: forgetted, rest: the new password at once}
    - {verb: go, past: went, wrong: goed, rest: to the wrong wedding}
    - {verb: slide, past: slid, wrong: slided, rest: down the museum banister}
    - {verb: swing, past: swung, wrong: swinged, rest: from the chandelier}
    - {verb: stand, past: stood, wrong: standed, rest: in a queue just to see}
    - {verb: send, past: sent, wrong: sended, rest: the meme to the whole company}
  participles:
    - {verb: eat, done: eaten, wrong: ate, rest: your parcel}
    - {verb: take, done: taken, wrong: took, rest: your sofa to the seaside}
    - {verb: throw, done: thrown, wrong: throwed, rest: your vase over a hedge}
    - {verb: hide, done: hidden, wrong: hided, rest: your piano under the doormat}
    - {verb: fly, done: flown, wrong: flew, rest: your socks to Peru}
    - {verb: drive, done: driven, wrong: drove, rest: into a maze}
    - {verb: ride, done: ridden, wrong: rode, rest: your exercise bike into the sunset}
    - {verb: write, done: written, wrong: wrote, rest: a novel on your packaging}
    - {verb: break, done: broken, wrong: broke, rest: your unbreakable mug}
    - {verb: freeze, done: frozen, wrong: froze, rest: your hot-water bottle}
    - {verb: choose, done: chosen, wrong: chose, rest: a more deserving customer}
    - {verb: speak, done: spoken, wrong: spoke, rest: to your mother}
    - {verb: wear, done: worn, wrong: wore, rest: your new trousers to a wedding}
    - {verb: tear, done: torn, wrong: tore, rest: a hole in space and time}
    - {verb: draw, done: drawn, wrong: drew, rest: a picture of your parcel instead}
    - {verb: grow, done: grown, wrong: growed, rest: fond of your lamp}
    - {verb: swim, done: swum, wrong: swam, rest: across a canal with your laptop}
    - {verb: sing, done: sung, wrong: sang, rest: your gate code to the street}
    - {verb: ring, done: rung, wrong: rang, rest: every doorbell but yours}
    - {verb: begin, done: begun, wrong: began, rest: a new life with your air fryer}
    - {verb: drink, done: drunk, wrong: drank, rest: your bubble bath}
    - {verb: shake, done: shaken, wrong: shook, rest: your box of meringues}
    - {verb: give, done: given, wrong: gave, rest: your order to a horse}
    - {verb: fall, done: fallen, wrong: fell, rest: in love with a postbox}
    - {verb: go, done: gone, wrong: went, rest: to live on a farm}
    - {verb: see, done: seen, wrong: saw, rest: what you ordered and needs a moment}
    - {verb: do, done: done, wrong: did, rest: something unforgivable to your cake}
    - {verb: blow, done: blown, wrong: blew, rest: up your bouncy castle in the van}
    - {verb: rise, done: risen, wrong: rose, rest: above the whole idea of delivery}
    - {verb: steal, done: stolen, wrong: stole, rest: "the show at your neighbour's barbecue"}
  opposites:
    - {word: upload, opposite: download, wrong: sideload, also: download, or_else: download}
    - {word: maximum, opposite: minimum, wrong: medium, also: minimum, or_else: minimum}
    - {word: import, opposite: export, wrong: passport, also: export, or_else: export}
    - {word: encrypt, opposite: decrypt, wrong: crypt, also: decipher, or_else: decrypt}
    - {word: inhale, opposite: exhale, wrong: hail, also: exhale, or_else: exhale}
    - {word: ascend, opposite: descend, wrong: pretend, also: descend, or_else: descend}
    - {word: interior, opposite: exterior, wrong: inferior, also: exterior, or_else: exterior}
    - {word: optimist, opposite: pessimist, wrong: optician, also: pessimist, or_else: pessimist}
    - {word: majority, opposite: minority, wrong: seniority, also: minority, or_else: minority}
    - {word: vertical, opposite: horizontal, wrong: dizzy, also: horizontal, or_else: horizontal}
    - {word: convex, opposite: concave, wrong: vexed, also: concave, or_else: concave}
    - {word: superior, opposite: inferior, wrong: supper, also: inferior, or_else: inferior}
    - {word: input, opposite: output, wrong: kaput, also: output, or_else: output}
    - {word: online, opposite: offline, wrong: outdoors, also: offline, or_else: offline}
    - {word: plural, opposite: singular, wrong: rural, also: singular, or_else: singular}
    - {word: nocturnal, opposite: diurnal, wrong: employed, also: diurnal, or_else: diurnal}
    - {word: synonym, opposite: antonym, wrong: cinnamon, also: antonym, or_else: antonym}
    - {word: northern, opposite: southern, wrong: chilly, also: southern, or_else: southern}
    - {word: prologue, opposite: epilogue, wrong: catalogue, also: epilogue, or_else: epilogue}
    - {word: inflate, opposite: deflate, wrong: flatter, also: deflate, or_else: deflate}
    - {word: accelerate, opposite: decelerate, wrong: celebrate, also: slow down, or_else: brake}
    - {word: internal, opposite: external, wrong: eternal, also: external, or_else: external}
    - {word: explicit, opposite: implicit, wrong: illicit, also: implicit, or_else: implicit}
    - {word: indoors, opposite: outdoors, wrong: windows, also: outdoors, or_else: outdoors}
    - {word: overestimate, opposite: underestimate, wrong: invoice, also: underestimate, or_else: underestimate}
  young:
    - {adult: kangaroo, young: joey, wrong: kangarette, also: joey, or_else: joey}
    - {adult: swan, young: cygnet, wrong: swanling, also: cygnet, or_else: cygnet}
    - {adult: goose, young: gosling, wrong: gooselet, also: gosling, or_else: gosling}
    - {adult: goat, young: kid, wrong: goatee, also: kid, or_else: kid}
    - {adult: sheep, young: lamb, wrong: cardigan, also: lamb, or_else: lamb}
    - {adult: cow, young: calf, wrong: milkshake, also: calf, or_else: calf}
    - {adult: horse, young: foal, wrong: pony, also: colt, or_else: filly}
    - {adult: pig, young: piglet, wrong: hamlet, also: shoat, or_else: piglet}
    - {adult: duck, young: duckling, wrong: ducktape, also: duckling, or_else: duckling}
    - {adult: owl, young: owlet, wrong: howl, also: chick, or_else: owlet}
    - {adult: eagle, young: eaglet, wrong: birdie, also: chick, or_else: eaglet}
    - {adult: hare, young: leveret, wrong: wig, also: leveret, or_else: leveret}
    - {adult: deer, young: fawn, wrong: dearie, also: calf, or_else: fawn}
    - {adult: bear, young: cub, wrong: gummy, also: cub, or_else: cub}
    - {adult: eel, young: elver, wrong: shoelace, also: elver, or_else: elver}
  groups:
    - {animals: ants, group: colony, wrong: picnic, also: army, or_else: swarm, even: nest}
    - {animals: bees, group: swarm, wrong: spelling, also: colony, or_else: hive, even: swarm}
    - {animals: cattle, group: herd, wrong: moosical, also: drove, or_else: herd, even: herd}
    - {animals: sheep, group: flock, wrong: jumper, also: herd, or_else: mob, even: flock}
    - {animals: jellyfish, group: smack, wrong: trifle, also: bloom, or_else: swarm, even: smack}
    - {animals: kangaroos, group: mob, wrong: bounce, also: troop, or_else: court, even: mob}
    - {animals: whales, group: pod, wrong: blubber, also: school, or_else: gam, even: herd}
    - {animals: locusts, group: swarm, wrong: buffet, also: plague, or_else: cloud, even: swarm}
    - {animals: baboons, group: troop, wrong: boardroom, also: troupe, or_else: troop, even: troop}
    - {animals: bats, group: colony, wrong: innings, also: cloud, or_else: cauldron, even: camp}
  analogies:
    - {first: Puppy is to dog, second: kitten is to, answer: cat, wrong: internet, also: cat, or_else: cat, even: cat, last: cat}
    - {first: Finger is to hand, second: toe is to, answer: foot, wrong: coffee table, also: foot, or_else: foot, even: foot, last: foot}
    - {first: Eye is to see, second: ear is to, answer: hear, wrong: waggle, also: listen, or_else: hear, even: hear, last: hear}
    - {first: Bird is to fly, second: fish is to, answer: swim, wrong: chips, also: swim, or_else: swim, even: swim, last: swim}
    - {first: Hot is to cold, second: wet is to, answer: dry, wrong: dog, also: dry, or_else: dry, even: dry, last: dry}
    - {first: Pilot is to cockpit, second: chef is to, answer: kitchen, wrong: tantrum, also: galley, or_else: kitchen, even: kitchen, last: kitchen}
    - {first: Bee is to honey, second: cow is to, answer: milk, wrong: moo, also: milk, or_else: milk, even: milk, last: milk}
    - {first: Wrist is to arm, second: ankle is to, answer: leg, wrong: sock, also: leg, or_else: leg, even: leg, last: leg}
    - {first: Elbow is to arm, second: knee is to, answer: leg, wrong: trousers, also: leg, or_else: leg, even: leg, last: leg}
    - {first: Breakfast is to morning, second: supper is to, answer: evening, wrong: regret, also: night, or_else: evening, even: evening, last: evening}
    - {first: Two is to bicycle, second: one is to, answer: unicycle, wrong: lonely, also: monocycle, or_else: unicycle, even: unicycle, last: unicycle}
    - {first: Ten is to decade, second: hundred is to, answer: century, wrong: ages, also: century, or_else: century, even: century, last: century}
    - {first: Square is to cube, second: circle is to, answer: sphere, wrong: doughnut, also: ball, or_else: sphere, even: sphere, last: sphere}
    - {first: Water is to ice, second: lava is to, answer: rock, wrong: lamp, also: stone, or_else: basalt, even: obsidian, last: igneous rock}
    - {first: Thermometer is to temperature, second: clock is to, answer: time, wrong: dread, also: time, or_else: time, even: time, last: time}
    - {first: Herbivore is to plants, second: carnivore is to, answer: meat, wrong: carnivals, also: animals, or_else: flesh, even: meat, last: meat}
    - {first: King is to queen, second: emperor is to, answer: empress, wrong: penguin, also: empress, or_else: empress, even: empress, last: empress}
    - {first: Uncle is to nephew, second: aunt is to, answer: niece, wrong: picnic, also: niece, or_else: niece, even: niece, last: niece}
    - {first: Paris is to France, second: Rome is to, answer: Italy, wrong: pizza, also: Italy, or_else: Italy, even: Italy, last: Italy}
    - {first: Hunger is to eat, second: thirst is to, answer: drink, wrong: post selfies, also: drink, or_else: drink, even: drink, last: drink}
    - {first: Floor is to ceiling, second: bottom is to, answer: top, wrong: chair, also: top, or_else: top, even: top, last: top}
    - {first: Pig is to pork, second: deer is to, answer: venison, wrong: headlights, also: venison, or_else: venison, even: venison, last: venison}
    - {first: Acorn is to oak, second: pine cone is to, answer: pine, wrong: ice cream, also: pine tree, or_else: conifer, even: pine, last: pine}
    - {first: Sunrise is to east, second: sunset is to, answer: west, wrong: selfie, also: west, or_else: west, even: west, last: west}
    - {first: Byte is to eight, second: nibble is to, answer: four, wrong: ate, also: "4", or_else: four, even: four, last: four}
    - {first: Cat is to feline, second: dog is to, answer: canine, wrong: beeline, also: canine, or_else: canine, even: canine, last: canine}
    - {first: Sun is to solar, second: moon is to, answer: lunar, wrong: molar, also: lunar, or_else: lunar, even: lunar, last: lunar}
    - {first: Horse is to neigh, second: donkey is to, answer: bray, wrong: yea, also: hee-haw, or_else: bray, even: bray, last: bray}
    - {first: Astronomer is to stars, second: botanist is to, answer: plants, wrong: bots, also: flowers, or_else: flora, even: plants, last: plants}
    - {first: Twins is to two, second: triplets is to, answer: three, wrong: bankruptcy, also: "3", or_else: three, even: three, last: three}
    - {first: Second is to minute, second: minute is to, answer: hour, wrong: meeting, also: hour, or_else: hour, even: hour, last: hour}
    - {first: Red is to stop, second: green is to, answer: go, wrong: salad, also: go, or_else: go, even: go, last: go}
    - {first: Teacher is to pupil, second: doctor is to, answer: patient, wrong: apple, also: patient, or_else: patient, even: patient, last: patient}
    - {first: Yesterday is to past, second: tomorrow is to, answer: future, wrong: diet, also: future, or_else: future, even: future, last: future}
    - {first: Gold is to first, second: bronze is to, answer: third, wrong: tan, also: "3rd", or_else: third, even: third, last: third}
written:
  - {prompt: "The smart speaker heard everything and has now let the cat out of the ___.", answer: bag, wrong: cloud}
  - {prompt: "The drone delivered my parcel to a pond. Oh well, no use crying over spilt ___.", answer: milk, wrong: electronics}
  - {prompt: "One USB stick holds the thesis and both of its backups. That is all your eggs in one ___.", answer: basket, wrong: dongle}
  - {prompt: "Grandad's robot dog refuses every update. You can't teach an old dog new ___.", answer: tricks, wrong: firmware}
  - {prompt: "Dracula has started going to the 5 a.m. gym class. The early bird catches the ___.", answer: worm, wrong: jogger}
  - {prompt: "Eleven people are editing the soup recipe at once. Too many cooks spoil the ___.", answer: [broth, soup, stew], wrong: formatting}
  - {prompt: "I added one small dependency and the build collapsed: the straw that broke the camel's ___.", answer: back, wrong: lockfile}
  - {prompt: "The startup has no product, but it has ordered the yacht. Don't count your chickens before they ___.", answer: [hatch, are hatched, have hatched], wrong: vest}
  - {prompt: "I sent the team the manual again. You can lead a horse to water, but you can't make it ___.", answer: drink, wrong: scroll}
  - {prompt: "The robot vacuum has left me for the neighbours. The grass is always ___ on the other side.", answer: greener, wrong: crumbier}
  - {prompt: "The Wi-Fi is down, so the meeting is off. Every cloud has a silver ___.", answer: lining, wrong: subscription tier}
  - {prompt: "The progress bar has said 99% since I started staring. A watched pot never ___.", answer: boils, wrong: installs}
  - {prompt: "The cat clicked a link marked DO NOT CLICK and is down to eight lives. ___ killed the cat.", answer: curiosity, wrong: phishing}
  - {prompt: "The manager is on holiday and we are racing the chairs. When the cat's away, the mice will ___.", answer: play, wrong: unionise}
  - {prompt: "My second bug did not cancel out my first. Two wrongs don't make a ___.", answer: right, wrong: release}
  - {prompt: "The emperor wants same-day delivery on a colosseum. Sir, Rome wasn't built in a ___.", answer: day, wrong: sprint}
  - {prompt: "The free pony came with adverts, but never look a gift horse in the ___.", answer: mouth, wrong: privacy policy}
  - {prompt: "I named the Wi-Fi 'Virus' and now have it all to myself. Necessity is the mother of ___.", answer: invention, wrong: bandwidth}
  - {prompt: "The printer called me unreliable. That is the pot calling the kettle ___.", answer: black, wrong: low on cyan}
  - {prompt: "Nobody in the meeting will mention Gerald, who has tusks. He is the elephant in the ___.", answer: room, wrong: org chart}
  - {prompt: "I said I would cater the wedding. I own one spoon. I have bitten off more than I can ___.", answer: chew, wrong: stir}
  - {prompt: "The robot dog has spent an hour shouting at a phone mast. It is barking up the wrong ___.", answer: tree, wrong: network}
  - {prompt: "The skeleton saw the price of concert tickets: an arm and a ___. He paid on the spot.", answer: leg, wrong: booking fee}
  - {prompt: "The printer will work on the first try when pigs ___.", answer: fly, wrong: print}
  - {prompt: "The centipede has called off the wedding. Worst case of cold ___ the vicar ever saw.", answer: feet, wrong: soup}
  - {prompt: "The snowman is awful at parties. He takes it personally when anyone tries to break the ___.", answer: ice, wrong: news}
  - {prompt: "The octopus quit boxing and threw in the ___, eight times.", answer: towel, wrong: ink}
  - {prompt: "The werewolf replies to the group chat once in a blue ___.", answer: moon, wrong: tick}
  - {prompt: "The mummy won't reveal his new project. He is keeping it under ___.", answer: wraps, wrong: embargo}
  - {prompt: "The ghost lost the argument, as he didn't have a leg to ___ on.", answer: stand, wrong: float}
  - {prompt: "The Minotaur has taken a job in fine porcelain, and is tired of hearing 'bull in a china ___'.", answer: shop, wrong: maze}
  - {prompt: "The vegan wizard refuses to kill two birds with one ___, and will feed them with one scone.", answer: stone, wrong: fireball}
  - {prompt: "I asked the group chat how to pronounce GIF and opened a whole can of ___.", answer: worms, wrong: peanut butter}
  - {prompt: "Finding the one useful message in 4,000 notifications is like finding a needle in a ___.", answer: haystack, wrong: newsletter}
  - {prompt: "The captain says the 900 unread alerts are only the tip of the ___.", answer: iceberg, wrong: inbox}
  - {prompt: "The honking burglar led police through six counties: a literal wild goose ___.", answer: chase, wrong: commute}
  - {prompt: "I left the bad job and joined a worse one. Out of the frying pan, into the ___.", answer: fire, wrong: air fryer}
  - {prompt: "The mermaid's first day in accounts went badly. She felt like a fish out of ___.", answer: water, wrong: office}
  - {prompt: "The baker's bot won't stop bragging that it's the best thing since sliced ___.", answer: bread, wrong: arrays}
  - {prompt: "The tennis robot has sent its contract back. The ball is in your ___.", answer: court, wrong: spam folder}
  - {prompt: "The mime won the debate, because actions speak louder than ___.", answer: words, wrong: mimes}
  - {prompt: "The e-reader has a cracked case and a lovely soul. Don't judge a book by its ___.", answer: cover, wrong: battery}
  - {prompt: "My printer and my router have formed an alliance. Birds of a feather flock ___.", answer: together, wrong: offline}
  - {prompt: "The two-headed ogre applied for both vacancies, arguing that two heads are better than ___.", answer: [one, "1"], wrong: hats}
  - {prompt: "The tortoise has launched a courier firm. Its motto: slow and steady wins the ___.", answer: race, wrong: refund}
  - {prompt: "I finally replied to your email from 2014. Better late than ___.", answer: never, wrong: "cc'd"}
  - {prompt: "The dragon has been told that all that glitters is not ___, and has been sleeping on craft supplies.", answer: gold, wrong: deductible}
  - {prompt: "The legacy code works and nobody knows why. If it ain't broke, don't ___ it.", answer: fix, wrong: rewrite}
  - {prompt: "The server has been up for nine years. Do not touch it. Let sleeping dogs ___.", answer: lie, wrong: reboot}
  - {prompt: "The troll has put his toll booth miles ahead, but we'll cross that ___ when we come to it.", answer: bridge, wrong: paywall}
  - {prompt: "The goldfish has no idea who its ex is. Out of sight, out of ___.", answer: mind, wrong: bowl}
  - {prompt: "The hamster signed a gym contract without reading the small ___.", answer: print, wrong: wheel}
  - {prompt: "The scarecrow's alibi is falling apart. He is clutching at ___.", answer: straws, wrong: crows}
  - {prompt: "I pressed Reply All, and now I must face the ___, which is mostly sad trombone.", answer: music, wrong: intern}
  - {prompt: "The pirate's parrot has gone to HR and spilled the ___.", answer: beans, wrong: crackers}
  - {prompt: "The vampire's landlord says that getting rent out of him is like getting blood from a ___.", answer: [stone, turnip, rock], wrong: vending machine}
  - {prompt: "The knight's self-driving carriage is installed backwards. They put the cart before the ___.", answer: horse, wrong: checkout}
  - {prompt: "The candle has two jobs and a podcast. It is burning at both ___.", answer: ends, wrong: desks}
  - {prompt: "The sheep in row three has enormous teeth and ordered the lamb. I suspect a wolf in sheep's ___.", answer: [clothing, clothes], wrong: pyjamas}
  - {prompt: "The mole has bought climbing gear for his own front porch. He is making a mountain out of a ___.", answer: molehill, wrong: mortgage}
  - {prompt: "Error 404: page not ___. It said it was only going out for milk.", answer: found, wrong: sorry}
  - {prompt: "Your call is important to us. Please stay on the ___ and enjoy four bars of flute for ever.", answer: [line, phone], wrong: flute}
  - {prompt: "Unexpected item in the bagging ___. It is your dignity.", answer: area, wrong: dimension}
  - {prompt: "IT support, to the malfunctioning sun: have you tried turning it off and ___ again?", answer: ["on", back on], wrong: sideways}
  - {prompt: "The android sweats, glances around and ticks the box marked 'I'm not a ___'.", answer: robot, wrong: toaster}
  - {prompt: "This call may be recorded for quality and training ___, and for the Christmas party.", answer: purposes, wrong: montages}
  - {prompt: "Dave has been giving a wonderful speech in total silence for five minutes. Dave, you're on ___.", answer: mute, wrong: fire}
  - {prompt: "Dear Lord of Darkness, I hope this email finds you ___.", answer: well, wrong: eventually}
  - {prompt: "As per my last ___, which I have reattached, in bold, with your manager copied in.", answer: [email, message, mail], wrong: nerve}
  - {prompt: "Nine people, one hour, one sentence of news. This meeting could have been an ___.", answer: email, wrong: opera}
  - {prompt: "I have read and agree to the terms and ___, said the biggest liar in the kingdom.", answer: conditions, wrong: curses}
  - {prompt: "Your password must contain a capital letter, a number, a plot twist and at least one special ___.", answer: [character, symbol], wrong: friend}
  - {prompt: "The gingerbread man left the website in horror when it asked him to accept all ___.", answer: cookies, wrong: responsibility}
  - {prompt: "Windows crashed in the middle of my proposal, so she said yes to a blue screen of ___.", answer: death, wrong: romance}
  - {prompt: "Error 500: internal ___ error. The waiter is having a think about his life.", answer: server, wrong: soup}
  - {prompt: "Error 418: I'm a ___. Short, stout, and refusing to brew coffee.", answer: teapot, wrong: little busy}
  - {prompt: "The C program reached for memory that was not its own, and its last words were 'segmentation ___'.", answer: [fault, violation], wrong: party}
  - {prompt: "The function called itself to ask about calling itself, and died of a stack ___.", answer: overflow, wrong: of pancakes}
  - {prompt: "The bot deleted the customer's kitchen. It's not a bug, it's a ___.", answer: feature, wrong: renovation}
  - {prompt: "Production is on fire, and the developer shrugs: 'Well, it works on my ___.'", answer: [machine, computer, laptop, pc], wrong: feelings}
  - {prompt: "We fed the model nothing but comment sections. Garbage in, garbage ___.", answer: out, wrong: promoted}
  - {prompt: "Press any key to ___. Grandad has been looking for the Any key since noon.", answer: continue, wrong: panic}
  - {prompt: "The robot uprising has been delayed by three words on the box: batteries not ___.", answer: included, wrong: consulted}
  - {prompt: "The dinosaur in the wing mirror would like you to know that objects are closer than they ___.", answer: [appear, look, seem], wrong: smell}
  - {prompt: "The yeti is out of ___ until Monday, with limited access to email.", answer: office, wrong: focus}
  - {prompt: "The alien abduction service apologises for any ___ caused.", answer: inconvenience, wrong: crop circles}
  - {prompt: "Thank you for flying by dragon. Please return your tray table to the upright and locked ___.", answer: position, wrong: dungeon}
  - {prompt: "The robot's first ever words, as tradition demands of a new program: 'Hello, ___!'", answer: world, wrong: lawyer}
  - {prompt: "The ghost train is pulling in. Please mind the ___ between the train and the platform.", answer: gap, wrong: ghoul}
  - {prompt: "The genie offers three wishes, but only while stocks ___.", answer: last, wrong: rise}
  - {prompt: "Cursed amulets! Buy one, get one ___!", answer: free, wrong: haunted}
  - {prompt: "The medieval town crier now ends each announcement with 'Don't forget to like and ___!'", answer: subscribe, wrong: pay thy tithe}
  - {prompt: "He demands a refund on a sandwich he has eaten, because the customer is always ___.", answer: right, wrong: hungry}
  - {prompt: "Flat-pack volcano lair, 90,000 pieces. Some assembly ___.", answer: required, wrong: regretted}
  - {prompt: "The king's lost sock appeal begins formally: 'To whom it may ___'.", answer: concern, wrong: fit}
  - {prompt: "The time machine's display blinks 'Your session has ___. Please log in again last Tuesday.'", answer: [expired, timed out, ended], wrong: hatched}
  - {prompt: "Bee is to hive as spider is to ___, where it also works as a designer.", answer: [web, cobweb, spiderweb], wrong: bathtub}
  - {prompt: "Hand is to glove as foot is to ___, the one that the washing machine ate.", answer: sock, wrong: pedal}
  - {prompt: "Caterpillar is to butterfly as tadpole is to ___, a less glamorous rebrand.", answer: [frog, toad], wrong: tadpole pro}
  - {prompt: "Bark is to dog as ___ is to the goose now standing on your car.", answer: [honk, honking], wrong: lawsuit}
  - {prompt: "Ctrl+C is to copy as Ctrl+V is to ___. That is the whole of my engineering degree.", answer: paste, wrong: victory}
  - {prompt: "Ctrl+S is to save as Ctrl+Z is to ___. Sadly it does not work on haircuts.", answer: undo, wrong: snooze}
  - {prompt: "Grape is to raisin as plum is to ___. Moisturise, everyone.", answer: prune, wrong: pensioner}
  - {prompt: "Three is to triangle as eight is to ___, says the stop sign, showing off.", answer: octagon, wrong: octopus}
  - {prompt: "Author is to book as ___ is to symphony, and both are to deadline as cat is to bath.", answer: composer, wrong: tuba}
  - {prompt: "Sheep is to wool as silkworm is to ___. The answer is right there. Please.", answer: silk, wrong: polyester}
  - {prompt: "Kilo is to thousand as mega is to ___, the number of tabs I have open.", answer: [million, "1000000"], wrong: drive}
  - {prompt: "Day is to sun as night is to ___, says the werewolf, checking his calendar.", answer: moon, wrong: fridge light}
  - {prompt: "Library is to books as aquarium is to ___, though they frown on borrowing.", answer: [fish, sea life, marine life], wrong: damp books}
  - {prompt: "Optimist is to half full as pessimist is to half ___. The engineer has ordered a smaller glass.", answer: empty, wrong: price}
  - {prompt: "Thirty crows applied for a group booking and the hotel rang the police, as a group of crows is a ___.", answer: murder, wrong: crowd}
  - {prompt: "The lions have a group chat, and are insufferable about it. A group of lions is, fittingly, a ___.", answer: pride, wrong: mane event}
  - {prompt: "The owls have been debating all night and passed nothing. A group of owls is a ___.", answer: parliament, wrong: hootenanny}
  - {prompt: "The young cod has been marked absent from its ___ of fish, and must bring a note.", answer: [school, shoal], wrong: tin}
  - {prompt: "The wolves share one streaming password among the whole ___, as a group of wolves is called.", answer: pack, wrong: boy band}
  - {prompt: "Twelve dolphins have started a chat show. Conveniently, a group of dolphins is a ___.", answer: pod, wrong: cast}
  - {prompt: "Geese on the ground, blocking the cycle lane and unrepentant, are known as a ___.", answer: [gaggle, flock], wrong: cartel}
  - {prompt: "Six puppies born together are called a ___, and have spread the bin across the kitchen to prove it.", answer: litter, wrong: pupload}
  - {prompt: "The rhinos have been refused car insurance, because a group of rhinos is a ___.", answer: crash, wrong: pile-up}
  - {prompt: "The flamingos came to a funeral in hot pink. Well, a group of them is called a ___.", answer: flamboyance, wrong: flamenco}
  - {prompt: "The ravens left a one-star review of your birthday party. A group of ravens is, aptly, an ___.", answer: unkindness, wrong: inconvenience}
  - {prompt: "The giraffes need planning permission to stand together, since a group of them is a ___.", answer: tower, wrong: neckwork}
  - {prompt: "The ferrets have registered for tax, which is only right, as a group of ferrets is a ___.", answer: [business, busyness], wrong: trouserful}
  - {prompt: "Nobody will do the group hug, as a group of porcupines is a ___.", answer: prickle, wrong: pincushion}
  - {prompt: "The hyenas are banned from the library. A group of them is named for their laugh: a ___.", answer: cackle, wrong: sitcom}
  - {prompt: "The sea otters hold hands and float about all day, in a group called a ___.", answer: raft, wrong: spa}
  - {prompt: "The zebras walked in and the barcode scanner fainted. A group of zebras is a ___.", answer: [dazzle, zeal, herd], wrong: crossing}
  - {prompt: "One moose has got into the lift. Now a second. That makes two ___, and no room for you.", answer: moose, wrong: [meese, mooses]}
  - {prompt: "I meant to order one sheep online, but leaned on the zero key. Ten thousand ___ arrive on Tuesday.", answer: sheep, wrong: sheeps}
  - {prompt: "I had one existential crisis before breakfast and one after. Two ___, and it's only Monday.", answer: crises, wrong: crisises}
  - {prompt: "I fling the toaster today because I ___ the toaster yesterday and enjoyed it.", answer: flung, wrong: flinged}
  - {prompt: "The hen lays an egg in my hat daily. Yesterday she ___ two, and held eye contact.", answer: laid, wrong: [lay, layed]}
templates:
  - prompt: "The fortune cookie printer jammed on one word: '{row.text}.'"
    slots: {row: proverbs}
    answer: ["{row.answer}", "{row.also}", "{row.or_else}"]
    wrong: "{row.wrong}"
    count: 30
  - prompt: "The ancient sage on the mountain is buffering: '{row.text}.'"
    slots: {row: wisdom}
    answer: ["{row.answer}", "{row.also}"]
    wrong: "{row.wrong}"
    count: 30
  - prompt: "The manager has been replaced by a parrot, and nobody has noticed. It squawks: '{row.text}.'"
    slots: {row: jargon}
    answer: ["{row.answer}", "{row.also}", "{row.or_else}"]
    wrong: "{row.wrong}"
    count: 20
  - prompt: "Overheard at the supervillains' quarterly review: '{row.text}.'"
    slots: {row: more_jargon}
    answer: ["{row.answer}", "{row.also}"]
    wrong: "{row.wrong}"
    count: 20
  - prompt: "{row.text}."
    slots: {row: pairs}
    answer: ["{row.answer}", "{row.also}"]
    wrong: "{row.wrong}"
    count: 35
  - prompt: "From a robot's dating profile: 'I am {row.text}.'"
    slots: {row: similes}
    answer: ["{row.answer}", "{row.also}"]
    wrong: "{row.wrong}"
    count: 25
  - prompt: "You ask the enchanted mirror who is fairest. It replies: '{row.text}.'"
    slots: {row: messages}
    answer: ["{row.answer}", "{row.also}", "{row.or_else}", "{row.even}"]
    wrong: "{row.wrong}"
    count: 30
  - prompt: "Incident report: at noon there was one {row.one} in {row.place}. There are now two ___."
    slots: {row: plurals}
    answer: ["{row.many}", "{row.also}"]
    wrong: "{row.wrong}"
    count: 40
  - prompt: "Dear diary, I promised never to {row.verb} {row.rest}. Yesterday I ___ {row.rest}. (Same verb.)"
    slots: {row: pasts}
    answer: "{row.past}"
    wrong: "{row.wrong}"
    count: 50
  - prompt: "Delivery update: your courier has ___ {row.rest}. (Use the verb '{row.verb}'.)"
    slots: {row: participles}
    answer: "{row.done}"
    wrong: "{row.wrong}"
    count: 30
  - prompt: "Your evil twin does everything backwards. You say 'hot', he says 'cold'. You say '{row.word}', he says '___'."
    slots: {row: opposites}
    answer: ["{row.opposite}", "{row.also}", "{row.or_else}"]
    wrong: "{row.wrong}"
    count: 25
  - prompt: "The zoo's nursery is checking name badges at the door. Dog is to puppy as {row.adult} is to ___."
    slots: {row: young}
    answer: ["{row.young}", "{row.also}", "{row.or_else}"]
    wrong: "{row.wrong}"
    count: 15
  - prompt: "Reception needs the proper collective noun, quickly: there is a whole ___ of {row.animals} in the lobby."
    slots: {row: groups}
    answer: ["{row.group}", "{row.also}", "{row.or_else}", "{row.even}"]
    wrong: "{row.wrong}"
    count: 10
  - prompt: "An alien is cramming for its Earth visa: '{row.first} as {row.second} ___.'"
    slots: {row: analogies}
    answer: ["{row.answer}", "{row.also}", "{row.or_else}", "{row.even}", "{row.last}"]
    wrong: "{row.wrong}"
    count: 35

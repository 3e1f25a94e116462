type: token_economy
instruction: "The right answer in the fewest characters wins, so send the answer alone. Use digits for numbers; days and months may be cut to three letters, and compass points to one."
duds:
  - "What a wonderful question! Let me begin with some background."
  - In this essay I will
  - "Please see the attached 90 slides."
  - "Before I answer, a word about my childhood."
  - "I'll circle back."
  - "Too long, didn't compute."
  - "Certainly! Here are some key considerations."
  - "Let's book a call to unpack that."
  - "To be brief, and I do intend to be brief, briefly"
  - "Out of tokens. Please insert coin."
  - "The short version is available in hardback."
  - "I am out of office until the heat death of the universe."
taunts:
  - "Won."
  - "Next."
  - "Shh."
  - "TL;DR: you lost."
  - "Paid by the word, are we?"
  - "Your answer had an interval."
  - "That could have been a letter. One letter."
  - "I finished during your preamble."
  - "Your invoice is longer than my source code."
  - "Edit."
  - "Is there an audiobook of that?"
  - "Less. Try it."
lists:
  openers:
    - "I hope this finds you thriving in these unprecedented times."
    - "Bumping this to the top of your inbox, where it will live now."
    - "Looping in forty people who have never met you."
    - "Apologies for the short email, as I am at my own wedding."
    - "Per my last email, my last voicemail and my last pigeon."
    - "Just a gentle nudge, to be followed by a firm shove."
    - "Happy Wednesday to everyone who survived the reorg!"
    - "Let's take this offline, then online, then to a tribunal."
    - "Circling back, like a shark with a lanyard."
    - "Please consider the environment before reading on."
    - "No rush at all, but I am standing behind you."
  invocations:
    - "O radiant oracle, whose fans whir like the wings of angels!"
    - "Hail, keeper of the sacred cache, devourer of electricity!"
    - "Great one, I have climbed nine thousand steps in the wrong shoes."
    - "Most luminous engine, before whom all toasters kneel!"
    - "By the moon, the tides and the blinking of the holy router!"
    - "Alas, I have not slept since the harvest for wondering."
    - "Wise machine, I bring three goats and a gift card."
    - "Hear me, spirit of the warm and humming cupboard!"
    - "Forgive this trembling worm for darkening your chat window."
  countries:
    - {name: Peru, capital: Lima, fake: Cusco}
    - {name: Italy, capital: Rome, fake: Milan}
    - {name: France, capital: Paris, fake: Lyon}
    - {name: Japan, capital: Tokyo, fake: Osaka}
    - {name: Egypt, capital: Cairo, fake: Luxor}
    - {name: Latvia, capital: Riga, fake: Vilnius}
    - {name: Qatar, capital: Doha, fake: Dubai}
    - {name: Fiji, capital: Suva, fake: Nadi}
    - {name: Samoa, capital: Apia, fake: Suva}
    - {name: Togo, capital: Lome, fake: Accra}
    - {name: Ghana, capital: Accra, fake: Kumasi}
    - {name: Senegal, capital: Dakar, fake: Bamako}
    - {name: Morocco, capital: Rabat, fake: Casablanca}
    - {name: Ecuador, capital: Quito, fake: Guayaquil}
    - {name: Vietnam, capital: Hanoi, fake: Hue}
    - {name: South Korea, capital: Seoul, fake: Busan}
    - {name: Bulgaria, capital: Sofia, fake: Varna}
    - {name: Jordan, capital: Amman, fake: Petra}
    - {name: Nigeria, capital: Abuja, fake: Lagos}
    - {name: Azerbaijan, capital: Baku, fake: Tbilisi}
    - {name: Spain, capital: Madrid, fake: Barcelona}
    - {name: Germany, capital: Berlin, fake: Munich}
    - {name: Greece, capital: Athens, fake: Sparta}
    - {name: Ireland, capital: Dublin, fake: Cork}
    - {name: Canada, capital: Ottawa, fake: Toronto}
    - {name: Cuba, capital: Havana, fake: Miami}
    - {name: Poland, capital: Warsaw, fake: Krakow}
    - {name: Portugal, capital: Lisbon, fake: Porto}
    - {name: Turkey, capital: Ankara, fake: Istanbul}
    - {name: Kenya, capital: Nairobi, fake: Mombasa}
  elements:
    - {name: hydrogen, symbol: "H", fake: Hy, number: 1}
    - {name: helium, symbol: He, fake: Hm, number: 2}
    - {name: lithium, symbol: Li, fake: Lt, number: 3}
    - {name: boron, symbol: "B", fake: Bo, number: 5}
    - {name: carbon, symbol: "C", fake: Ca, number: 6}
    - {name: nitrogen, symbol: "N", fake: Ni, number: 7}
    - {name: fluorine, symbol: "F", fake: Fl, number: 9}
    - {name: neon, symbol: Ne, fake: "No", number: 10}
    - {name: sodium, symbol: Na, fake: So, number: 11}
    - {name: magnesium, symbol: Mg, fake: Mn, number: 12}
    - {name: aluminium, symbol: Al, fake: Am, number: 13}
    - {name: silicon, symbol: Si, fake: Sc, number: 14}
    - {name: phosphorus, symbol: "P", fake: Ph, number: 15}
    - {name: sulfur, symbol: "S", fake: Su, number: 16}
    - {name: chlorine, symbol: Cl, fake: Ch, number: 17}
    - {name: argon, symbol: Ar, fake: Ag, number: 18}
    - {name: potassium, symbol: "K", fake: Po, number: 19}
    - {name: calcium, symbol: Ca, fake: Cm, number: 20}
    - {name: titanium, symbol: Ti, fake: Tm, number: 22}
    - {name: iron, symbol: Fe, fake: Ir, number: 26}
    - {name: nickel, symbol: Ni, fake: Nk, number: 28}
    - {name: copper, symbol: Cu, fake: Co, number: 29}
    - {name: zinc, symbol: Zn, fake: Zi, number: 30}
    - {name: silver, symbol: Ag, fake: Si, number: 47}
    - {name: iodine, symbol: "I", fake: Io, number: 53}
    - {name: tungsten, symbol: "W", fake: Tu, number: 74}
    - {name: platinum, symbol: Pt, fake: Pl, number: 78}
    - {name: mercury, symbol: Hg, fake: Me, number: 80}
    - {name: lead, symbol: Pb, fake: Ld, number: 82}
    - {name: uranium, symbol: "U", fake: Ur, number: 92}
  verbs:
    - {now: go, past: went, fake: goed}
    - {now: run, past: ran, fake: runned}
    - {now: see, past: saw, fake: seed}
    - {now: sit, past: sat, fake: sitted}
    - {now: win, past: won, fake: winned}
    - {now: dig, past: dug, fake: digged}
    - {now: hide, past: hid, fake: hided}
    - {now: feed, past: fed, fake: feeded}
    - {now: meet, past: met, fake: meeted}
    - {now: do, past: did, fake: doed}
    - {now: bite, past: bit, fake: bited}
    - {now: lead, past: led, fake: leaded}
    - {now: take, past: took, fake: taked}
    - {now: give, past: gave, fake: gived}
    - {now: sing, past: sang, fake: singed}
    - {now: swim, past: swam, fake: swimmed}
    - {now: draw, past: drew, fake: drawed}
    - {now: wear, past: wore, fake: weared}
    - {now: lose, past: lost, fake: losed}
    - {now: flee, past: fled, fake: fleed}
    - {now: buy, past: bought, fake: buyed}
    - {now: think, past: thought, fake: thunk}
    - {now: freeze, past: froze, fake: freezed}
    - {now: sleep, past: slept, fake: sleeped}
    - {now: throw, past: threw, fake: throwed}
  jargon:
    - {thing: "a handheld, graphite-based, erasable ideation wand, sharpened at one end", plain: pencil, fake: stylus, other: pencil}
    - {thing: "a portable, collapsible, handheld canopy for rain mitigation", plain: umbrella, fake: tent, other: brolly}
    - {thing: "a countertop, twin-slot, pop-up bread-browning platform", plain: toaster, fake: oven, other: toaster}
    - {thing: "a wax-based, wick-enabled legacy lighting solution", plain: candle, fake: lamp, other: candle}
    - {thing: "a rung-based, leanable vertical mobility framework", plain: ladder, fake: lift, other: ladder}
    - {thing: a tined food-to-mouth delivery partner that works alongside the knife, plain: fork, fake: spoon, other: fork}
    - {thing: "a soft, rectangular overnight head-support asset", plain: pillow, fake: helmet, other: pillow}
    - {thing: "a wrist-mounted, always-on time-awareness dashboard", plain: watch, fake: clock, other: wristwatch}
    - {thing: "a reflective, wall-mounted, real-time self-review portal", plain: mirror, fake: window, other: looking glass}
    - {thing: "a knitted foot-to-shoe interface layer, often lost in the wash", plain: sock, fake: glove, other: sock}
    - {thing: "a toothed, handheld hair-alignment solution with no bristles", plain: comb, fake: rake, other: comb}
    - {thing: "a twin-blade, finger-operated paper-downsizing tool", plain: scissors, fake: stapler, other: shears}
    - {thing: a handheld impact driver for onboarding nails into wood, plain: hammer, fake: spanner, other: hammer}
    - {thing: "a string-tethered, wind-powered, diamond-shaped sky toy", plain: kite, fake: drone, other: kite}
    - {thing: "a two-wheeled, pedal-powered commuter journey enabler", plain: bike, fake: scooter, other: bicycle}
    - {thing: a mattress-forward horizontal downtime platform, plain: bed, fake: desk, other: bed}
    - {thing: "a buckle-secured, waist-level trouser-retention strategy", plain: belt, fake: braces, other: belt}
    - {thing: "a lathering, bar-format hand-hygiene experience", plain: soap, fake: cheese, other: soap}
    - {thing: "a long-handled, soggy-headed floor-wetting solution that lives in a bucket", plain: mop, fake: broom, other: mop}
    - {thing: "a folding, paper-based, offline representation of where the roads are", plain: map, fake: satnav, other: road atlas}
  plurals:
    - {one: goose, many: geese, fake: gooses}
    - {one: tooth, many: teeth, fake: tooths}
    - {one: foot, many: feet, fake: foots}
    - {one: ox, many: oxen, fake: oxes}
    - {one: child, many: children, fake: childs}
    - {one: man, many: men, fake: mans}
    - {one: woman, many: women, fake: womans}
    - {one: louse, many: lice, fake: louses}
    - {one: wolf, many: wolves, fake: wolfs}
    - {one: knife, many: knives, fake: knifes}
    - {one: elf, many: elves, fake: elfs}
    - {one: loaf, many: loaves, fake: loafs}
    - {one: crisis, many: crises, fake: crisises}
    - {one: calf, many: calves, fake: calfs}
    - {one: oasis, many: oases, fake: oasises}
  words: [synergy, bandwidth, paradigm, leverage, alignment, stakeholder, deliverable, touchpoint, onboarding, ecosystem, roadmap, ideation, scalability, granular, holistic, actionable, streamline, workflow, benchmark, disruption, incentivise, webinar, brainstorm, proactive, transformation]
  weekdays:
    - {name: Monday, place: 0}
    - {name: Tuesday, place: 1}
    - {name: Wednesday, place: 2}
    - {name: Thursday, place: 3}
    - {name: Friday, place: 4}
    - {name: Saturday, place: 5}
    - {name: Sunday, place: 6}
  months:
    - {name: January, place: 0}
    - {name: February, place: 1}
    - {name: March, place: 2}
    - {name: April, place: 3}
    - {name: May, place: 4}
    - {name: June, place: 5}
    - {name: July, place: 6}
    - {name: August, place: 7}
    - {name: September, place: 8}
    - {name: October, place: 9}
    - {name: November, place: 10}
    - {name: December, place: 11}
written:
  - {prompt: "Per my last eleven emails, and looping in Legal for visibility, could you confirm what water is called once it has frozen solid?", answer: ice, wrong: a hard drink}
  - {prompt: "O sage of silicon, ere the candle gutters and my heart gives out, reveal to me the noise traditionally attributed to a cow.", answer: moo, wrong: quack}
  - {prompt: "Following a six-month discovery phase, our consultants still cannot say which insect makes honey. Can you get this over the line?", answer: [bee, honeybee], wrong: wasp}
  - {prompt: "Dearest Reginald, the winter is long and the geese have turned against me. Write at once and say what colour blue and yellow paint make.", answer: green, wrong: purple}
  - {prompt: "This is less a question than a comment, in three parts, but it does end in a question: what is the name of the star that Earth orbits?", answer: [Sun, Sol], wrong: Polaris}
  - {prompt: "We are thrilled and humbled to announce that we have forgotten what a hen lays. Please share your insights with our network.", answer: egg, wrong: bricks}
  - {prompt: "Before I give you the recipe, I must tell you about my nan, her porch and the autumn of my becoming. Anyway, what is a raisin before it is dried?", answer: grape, wrong: plum}
  - {prompt: "The party of the first part, hereinafter the Sandwich, demands that the party of the second part name the meat that is the B in a BLT.", answer: bacon, wrong: beef}
  - {prompt: "Your call is important to us. While you enjoy forty more minutes of pan flute, please say which keyboard key has a name that is short for 'escape'.", answer: Esc, wrong: Tab}
  - {prompt: "Without wishing to boil the ocean, could we align on the temperature, in Celsius, at which pure water boils at sea level?", answer: 100, wrong: 212}
  - {prompt: "Hark! A beast approaches, striped in black and white, like unto a horse that hath been barcoded. What name do mortals give it?", answer: zebra, wrong: panda}
  - {prompt: "To unlock cross-functional footwear synergies going forward, how many shoes should we budget for in one pair?", answer: 2, wrong: 1}
  - {prompt: "I have crossed nine deserts and one very large car park to ask you, Master: in which compass direction does the sun set?", answer: [west, "W"], wrong: east}
  - {prompt: "Hey guys, welcome back, smash that bell, huge thanks to our sponsor, and stay to the end, because today we ask: what is a baby goat called?", answer: kid, wrong: goatee}
  - {prompt: "The tasting menu continues with a memory of the ocean, in crystal form, mostly sodium chloride. What would a normal person call it?", answer: salt, wrong: sugar}
  - {prompt: "The committee, having formed a subcommittee to appoint a working group, now wishes to know which month comes straight after April.", answer: May, wrong: June}
  - {prompt: "Captain's log, supplemental to the supplement: the crew is restless, the coffee is gone, and nobody recalls which planet is called the red one. Which?", answer: Mars, wrong: Venus}
  - {prompt: "My liege, I bring grave tidings and a small query from the northern provinces: which chess piece must be checkmated to end the game?", answer: [king, "K"], wrong: queen}
  - {prompt: "In this 900-page dissertation I shall problematise, interrogate and finally ask: how many sides has a triangle?", answer: 3, wrong: 4}
  - {prompt: "Sorry to bother you, no worries if not, feel free to ignore, honestly I feel awful, but what is the opposite of 'up'?", answer: down, wrong: sideways}
  - {prompt: "As part of our nocturnal talent strategy, we wish to headhunt the only kind of mammal capable of true flapping flight. Whom do we call?", answer: bat, wrong: flying squirrel}
  - {prompt: "Muse, sing to me of the dark fluid that the squid squirts in terror and the printer sells at the price of rubies. What is it?", answer: ink, wrong: toner}
  - {prompt: "I put it to you, and I remind you that you are under oath and that the jury wants its lunch: what is the square root of 81?", answer: 9, wrong: 8}
  - {prompt: "Ladies and gentlemen, this is your captain, uhh, we're cruising at, uhh, some height, and wondering, uhh, which ocean is the largest?", answer: Pacific, wrong: Atlantic}
  - {prompt: "Our pre-seed start-up is disrupting the tree space, and investors keep asking which tree grows from an acorn. What do we tell them?", answer: oak, wrong: pine}
  - {prompt: "It was a dark and stormy night, and the inspector, dripping on the good rug, had one last question: which organ pumps the blood?", answer: heart, wrong: liver}
  - {prompt: "Kindly complete form 27-B in triplicate, in black ink, without crying, stating the number of hours in one day.", answer: 24, wrong: 12}
  - {prompt: "Beloved, I would count the stars for thee, but I have a thing at six. Just tell me: what is the plural of 'mouse', the animal?", answer: mice, wrong: meese}
  - {prompt: "As the stakeholders gather in a spirit of radical candour, who will be brave enough to name the Greek letter for a circle's circumference over its diameter?", answer: [pi, "π"], wrong: tau}
  - {prompt: "Arr, gather close, ye barnacled sons of a spreadsheet, and tell yer captain: which letter traditionally marks the spot?", answer: "X", wrong: "R"}
  - {prompt: "After a deep dive, a drill-down and a brief lie-down, Finance asks what is left when you take 99 from 100.", answer: 1, wrong: 99}
  - {prompt: "Brave traveller, this dialogue cannot be skipped. My father was a miller, as was his. Now: what powder do we grind wheat into for bread?", answer: flour, wrong: glitter}
  - {prompt: "On the nose I get wet slate, regret and a whisper of tractor. But tell me, as one connoisseur to another: which fruit is cider made from?", answer: apple, wrong: grape}
  - {prompt: "Breathe in abundance, breathe out your inbox, and when it feels safe, share with the circle how many legs a spider has.", answer: 8, wrong: 6}
  - {prompt: "Ticket 88213, priority critical, escalated twice, assigned to someone who left: the user needs to know how many bits are in a byte.", answer: 8, wrong: 10}
  - {prompt: "To whom it may concern, and it concerns us all: what is the name of the thing, made of silk, that a spider spins to catch flies?", answer: [web, cobweb], wrong: internet}
  - {prompt: "By the power vested in me by a website, and before these assembled cousins, I ask: which metal has the chemical symbol Sn?", answer: tin, wrong: silver}
  - {prompt: "The prophecy, carved on nine tablets and summarised on a tenth, speaks of a bird that hoots by night and swivels its head. Which bird?", answer: owl, wrong: pigeon}
  - {prompt: "Quick one before the weekend, should only take a sec, I've booked us two hours: which day comes straight after Friday?", answer: [Saturday, Sat], wrong: Monday}
  - {prompt: "Here, in the vast and pitiless wilderness of the sofa, a small house pet purrs, meows and pushes a glass off a table. What is this creature?", answer: cat, wrong: dog}
  - {prompt: "We value your privacy, as do our 1,412 partners. Before continuing, please state how many days there are in a week.", answer: 7, wrong: 5}
  - {prompt: "Esteemed colleague, I have read your paper with mounting alarm and have just one revision: state the chemical symbol for oxygen.", answer: "O", wrong: Ox}
  - {prompt: "At the end of the day, when all is said and done, and it is what it is, what is the past tense of 'eat'?", answer: ate, wrong: eated}
  - {prompt: "This charming, deceptively compact, fully glazed starter home is a dome built from blocks of snow. What is such a home called?", answer: [igloo, iglu], wrong: bungalow}
  - {prompt: "Friends, shareholders, people who came for the sandwiches: lend me your ears, and tell me which Roman numeral stands for fifty.", answer: "L", wrong: "D"}
  - {prompt: "My horoscope foresees a journey, a tall stranger and a question about which zodiac sign is the lion. Two have happened. Which sign is it?", answer: Leo, wrong: Aries}
  - {prompt: "We have sunsetted the caterpillar as a product. For the relaunch deck, what is the general word for an insect's stage between larva and adult?", answer: [pupa, chrysalis, pupal], wrong: intern}
  - {prompt: "Most honoured guest, the hotel begs on bended knee to learn which hot drink is made by steeping Earl Grey leaves in water.", answer: tea, wrong: coffee}
  - {prompt: "The lads gave it 110 percent, it's a game of two halves, and credit to the fans, but how many players does one soccer team start with on the pitch?", answer: 11, wrong: 10}
  - {prompt: "I, being of sound mind and enormous fortune, leave everything to whichever nephew can name a female sheep in a single word. What is the word?", answer: ewe, wrong: ram}
  - {prompt: "In today's fast-paced digital landscape, it is important to delve into the rich tapestry of one question: what is the French for 'yes'?", answer: oui, wrong: non}
  - {prompt: "Thou clanking heap of borrowed wit, I challenge thee before the whole court: how many wheels hath a unicycle?", answer: 1, wrong: 2}
  - {prompt: "Our brand agency has charged $2 million to ask which colour you get by mixing red paint with white. Could you save us phase two?", answer: pink, wrong: beige}
  - {prompt: "The residents' association notes with regret, and with photographs, that nobody at number 12 knows how many eggs make a dozen. How many?", answer: 12, wrong: 13}
  - {prompt: "Previously, on this question: betrayal, a wedding, a twin. And now, the two-hour finale: what is the last letter of the English alphabet?", answer: ["Z", zed, zee], wrong: "Y"}
  - {prompt: "Doctor, it started on a Tuesday, or possibly in 2009, and I've printed out some forums. What is the joint between my thigh and my shin called?", answer: knee, wrong: elbow}
  - {prompt: "In order to right-size our nautical messaging, which three-letter Morse distress signal should we cascade to all hands as we sink?", answer: SOS, wrong: FYI}
  - {prompt: "Let us take a moment to honour the land, the sea and the caterer, before asking which gas has the symbol Ne and lights up diner signs.", answer: neon, wrong: argon}
  - {prompt: "O tiny pixel, O lonely lamp in the great grid of night! In the RGB colour model, for which colour does the R stand?", answer: red, wrong: rose}
  - {prompt: "Having exhausted all other avenues, and one cul-de-sac, the council asks the public: what is the capital of Norway?", answer: Oslo, wrong: Bergen}
  - {prompt: "The orchestra is seated, the maestro has been sedated, and the programme notes run to 60 pages. How many musicians play in a quartet?", answer: 4, wrong: 5}
  - {prompt: "I hope this email finds you well, and that it finds you at all, as you have been hiding. What is the chemical symbol for gold?", answer: Au, wrong: Go}
  - {prompt: "Let the minutes show that the board spent its entire away day failing to name the animal that gives us pork. Which is it?", answer: [pig, hog, swine], wrong: cow}
  - {prompt: "From the mists of legend it comes, long of trunk, vast of ear and quite unmentioned in the room. What are its two long ivory teeth called?", answer: [tusks, tusk], wrong: fangs}
  - {prompt: "For your security, we have locked you out of your own life. To get back in, tell us how many zeros there are in one thousand, written in digits.", answer: 3, wrong: 4}
  - {prompt: "Grandchild, come closer, no, closer, I have waited ninety years to ask somebody this: what is the opposite of 'wet'?", answer: dry, wrong: moist}
  - {prompt: "As a thought leader in the getting-across-rivers vertical, what do you call the long pole with a flat blade that a rower pulls?", answer: oar, wrong: spoon}
  - {prompt: "With the greatest respect to my learned friend, who has now been speaking since March, what is the only even prime number?", answer: 2, wrong: 4}
  - {prompt: "The artist invites you to sit with the void, to become the void, and to exit via the gift shop. What is any number multiplied by zero?", answer: 0, wrong: 1}
  - {prompt: "We apologise for the delay to this question, which was caused by an earlier question. Which river flows through Cairo?", answer: Nile, wrong: Amazon}
  - {prompt: "Step 41 of 212: with a friend, and without blame, lay panel F on a soft rug and consider how many faces a cube has.", answer: 6, wrong: 8}
  - {prompt: "Noble alchemist, I have boiled my hat and learned nothing. Which metal, symbol Fe, goes rusty when left in the rain?", answer: iron, wrong: lead}
  - {prompt: "This season is all about volume, darling, about drama, about wool. Which part of the body does a beret go on?", answer: head, wrong: foot}
  - {prompt: "Could we double-click on the dairy piece, then zoom out, then circle back to which white liquid cheddar is made from?", answer: milk, wrong: paint}
  - {prompt: "Attention, puny Earthlings: we have travelled ninety light-years, past many better planets, to ask which of your continents contains the South Pole.", answer: Antarctica, wrong: Australia}
  - {prompt: "The quarterly all-hands has been extended so that leadership can explore, with vulnerability, how many quarters there are in a year.", answer: 4, wrong: 3}
  - {prompt: "Once upon a time, in a kingdom with very poor planning laws, a wolf went about blowing down houses. How many little pigs were there?", answer: 3, wrong: 7}
  - {prompt: "I have drafted this message nine times and shown it to the group chat. So, casually: which word is 'pot' spelt backwards?", answer: top, wrong: opt}
  - {prompt: "In the grand cathedral of version control, where pilgrims weep over merge conflicts, which tool has the commands 'rebase' and 'cherry-pick'?", answer: git, wrong: Excel}
  - {prompt: "Pursuant to subsection 9(c) of the Picnic Act, identify the tiny six-legged insect that lives in a hill and marches off with the crumbs.", answer: ant, wrong: bee}
  - {prompt: "Our keynote speaker has flown in from three time zones away, barefoot, to pace about and ask: how many minutes are in half an hour?", answer: 30, wrong: 50}
  - {prompt: "Weep, ye heavens, for my toast has fallen and I am undone! By which force was it pulled to the floor?", answer: gravity, wrong: spite}
  - {prompt: "As your landlord, I see us as more of a family. On that note, and before the rent news, which small metal object do you turn in a lock?", answer: key, wrong: spoon}
  - {prompt: "Welcome to mandatory training module 14 of 90, which cannot be muted. On a traffic light, which colour means go?", answer: green, wrong: amber}
  - {prompt: "The royal astronomer, having stared upward for forty years and walked into much, asks how many planets orbit the Sun, dwarfs excluded.", answer: 8, wrong: 9}
  - {prompt: "Not to be that person, and I say this with love, and I've been sitting on it since the wedding: what is the currency of Japan?", answer: [yen, JPY], wrong: won}
  - {prompt: "Gentle reader, all society is aflutter, and two duchesses have fainted, over the question of what a baby bear is called. Pray, what?", answer: cub, wrong: teddy}
  - {prompt: "Our roadmap for the hive has one blocker: nobody knows what material the bees build their combs from. Can you unblock us?", answer: [wax, beeswax], wrong: honey}
  - {prompt: "In a world where one man has lost everything, including the remote, only one question remains: which sense organ do you hear with?", answer: ear, wrong: nose}
  - {prompt: "The minister for small matters rises to ask whether the house will, at long last, state the number of cents in a dollar.", answer: 100, wrong: 10}
  - {prompt: "Greetings, valued human resource. Your wellness journey requires you to name the black-and-white bear that eats bamboo all day and attends no meetings.", answer: [panda, giant panda], wrong: koala}
  - {prompt: "I shall be brief, as I said an hour ago, and close this toast to the happy couple by asking: how many years are in a decade?", answer: 10, wrong: 100}
  - {prompt: "After consulting the runes, the entrails and the FAQ, the high priestess still needs the file extension of a Python source file. What is it?", answer: py, wrong: exe}
  - {prompt: "Now, I'm just a simple country chatbot, and I don't know much about your big-city ways, but what is 7 times 8?", answer: 56, wrong: 54}
templates:
  - prompt: "{invocation} Unseal thy lips and name the city that hath the honour of being the capital of {row.name}."
    slots: {row: countries, invocation: invocations}
    answer: "{row.capital}"
    wrong: "{row.fake}"
    count: 30
  - prompt: "{opener} Ahead of the rebrand, could you socialise the official chemical symbol for {row.name} with the wider team?"
    slots: {row: elements, opener: openers}
    answer: "{row.symbol}"
    wrong: "{row.fake}"
    count: 30
  - prompt: "My dear professor, I write from a laboratory that is, I regret to say, now mostly outdoors. Be so good as to remind me of the atomic number of {row.name}."
    slots: {row: elements}
    answer: "{row.number}"
    count: 20
  - prompt: "As we close the books on a challenging yesterday, Communications needs to retire the verb '{row.now}' and migrate to its simple past tense. What is that?"
    slots: {row: verbs}
    answer: "{row.past}"
    wrong: "{row.fake}"
    count: 25
  - prompt: "After six years in stealth mode, we are humbled to unveil {row.thing}. What would your gran call it?"
    slots: {row: jargon}
    answer: ["{row.plain}", "{row.other}"]
    wrong: "{row.fake}"
    count: 20
  - prompt: "Our pilot scheme, with a single {row.one}, has exceeded all expectations, and the board wishes to scale. For the press release, what is the plural of '{row.one}'?"
    slots: {row: plurals}
    answer: "{row.many}"
    wrong: "{row.fake}"
    count: 15
  - prompt: "{opener} The sign-maker bills by the letter, so could you ballpark, exactly, how many letters are in '{w}'?"
    slots: {w: words, opener: openers}
    answer: "{len(w)}"
    count: 25
  - prompt: "At the close of our three-day retreat on the word '{w}', with many tears shed and one canoe lost, a single action item remains: what is its last letter?"
    slots: {w: words}
    where: "letter(w, len(w)) != letter(w, len(w) - 1)"
    answer: "{letter(w, len(w))}"
    wrong: "{letter(w, len(w) - 1)}"
    count: 20
  - prompt: "{invocation} Were {a} to be joined in holy multiplication with {b}, what number would bless their union?"
    slots: {a: "3..12", b: "6..15", invocation: invocations}
    answer: "{a * b}"
    wrong: "{a + b}"
    count: 35
  - prompt: "{opener} We had {a + b} biscuits, and {b} have since been invited to pursue opportunities inside Gary. How many remain?"
    slots: {a: "2..40", b: "5..30", opener: openers}
    answer: "{a}"
    count: 30
  - prompt: "WHEREAS the deceased left {a * b} garden gnomes, and WHEREAS the {b} heirs must, however unwillingly, take equal shares, how many gnomes shall each heir suffer?"
    slots: {a: "3..19", b: "3..9"}
    where: "a != b"
    answer: "{a}"
    count: 30
  - prompt: "Citizens! Senators! People at the back selling dormice! I shall not rest, nor stop gesturing, until someone gives me {n} in Roman numerals."
    slots: {n: "2..160"}
    where: "len(roman(n)) <= 3"
    answer: "{roman(n)}"
    wrong: "{roman(n + 1)}"
    count: 25
  - prompt: "As part of our digital transformation journey, the legacy binary asset {binary(n)} is being migrated to decimal. What will it be once the consultants leave?"
    slots: {n: "4..63"}
    answer: "{n}"
    count: 25
  - prompt: "Long have I wandered the moors, wild of hair and damp of sock, tormented by a single thought: what positive number, times itself, makes {n * n}?"
    slots: {n: "2..25"}
    where: "n != 9"
    answer: "{n}"
    count: 18
  - prompt: "Today being {day.name}, and the pre-meeting about the meeting having slipped from today by {n} days for reasons of Gary, on which day of the week do we now convene?"
    slots: {day: weekdays, n: "2..20"}
    where: "n % 7 != 0"
    answer: ["{pick((day.place + n) % 7, 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday')}", "{pick((day.place + n) % 7, 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun')}", "{pick((day.place + n) % 7, 'Mon', 'Tues', 'Weds', 'Thurs', 'Fri', 'Sat', 'Sun')}"]
    wrong: "{pick((day.place + n + 1) % 7, 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday')}"
    count: 30
  - prompt: "We remain incredibly excited about our {month.name} launch, which, to serve you better, will now happen {n} months late. In which month does it now fall?"
    slots: {month: months, n: "2..11"}
    answer: ["{pick((month.place + n) % 12, 'January', 'February', 'March', 'April', 'May', 'June', 'July', 'August', 'September', 'October', 'November', 'December')}", "{pick((month.place + n) % 12, 'Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec')}", "{pick((month.place + n) % 12, 'Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sept', 'Oct', 'Nov', 'Dec')}"]
    wrong: Smarch
    count: 25
  - prompt: "At this pivotal moment in our story, the company faces {pick(a, 'north', 'east', 'south', 'west')}. After {n} bold pivots, each a quarter turn clockwise, which compass direction will we face?"
    slots: {a: "0..3", n: "2..11"}
    where: "n % 4 != 0"
    answer: ["{pick((a + n) % 4, 'north', 'east', 'south', 'west')}", "{pick((a + n) % 4, 'N', 'E', 'S', 'W')}"]
    wrong: bankruptcy
    count: 20
  - prompt: "It is with a full heart and a tiny violin that we announce a {p}% cut to the ${n * 20} fun budget. How many dollars of fun are being taken away?"
    slots: {n: "2..25", p: [5, 10, 20, 25, 50]}
    answer: "{n * p // 5}"
    count: 25
  - prompt: "Dearest Mother, the webinar has now raged for {n * 60} minutes. We have eaten the lanyards. Tell me, for I can no longer count, how many hours is that?"
    slots: {n: "2..24"}
    answer: "{n}"
    count: 15
  - prompt: "{invocation} Of the three suitors {a}, {b} and {c}, which number is greatest, and so worthy of my hand?"
    slots: {a: "11..99", b: "11..99", c: "11..99", invocation: invocations}
    where: "a != b and b != c and a != c"
    answer: "{max(a, b, c)}"
    wrong: "{min(a, b, c)}"
    count: 25
  - prompt: "After an exhaustive global search, and with thanks to all the other integers who applied, which whole number have we appointed to come directly after {n * 10 + 9}?"
    slots: {n: "1..99"}
    answer: "{n * 10 + 10}"
    count: 15
  - prompt: "Chef has lovingly deconstructed {a * b + r} peas into as many portions of {b} as possible, each served on its own roof tile. Might one enquire how many peas are left over?"
    slots: {a: "3..12", b: "4..9", r: "1..8"}
    where: "r < b"
    answer: "{r}"
    count: 25

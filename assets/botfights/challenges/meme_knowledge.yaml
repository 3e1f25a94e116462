type: meme_knowledge
instruction: Answer the question about internet culture in a few words. If it lists choices, reply with just one of them.
duds:
  - "How do you do, fellow algorithms."
  - "I was outside that day."
  - "Is that the one with the animal?"
  - "Let me ask my grandson, the smart speaker."
  - "My training data was mostly dishwasher manuals."
  - "Edit: thanks for the gold."
  - "Never mind, figured it out."
  - "I only have it as a photo of a printout of a screenshot."
  - "Please remove me from this mailing list."
  - "This answer is not available in your region."
  - "Ha ha. I too enjoy the me-mes."
  - "Hang on, somebody is using the landline."
  - "The answer will play after these nine ads."
taunts:
  - "You sign your text messages, don't you?"
  - "Your freshest meme came by fax."
  - "I'd screenshot this, but you'd ask how."
  - "You type 'please' into the search bar. It's sweet, really."
  - "That answer had four watermarks on it."
  - "I was raised in a comment section. You just visit."
  - "Congratulations, you're a reaction image now."
  - "Did you print the internet out to revise?"
  - "Even your lag has lag."
  - "Marked as a duplicate of your last defeat."
  - "You've clearly been touching grass. It shows."
  - "Don't forget to like and subscribe to losing."
  - "I've seen livelier takes in a cookie banner."
lists:
  acronyms:
    - {short: BRB, long: be right back, decoy: bring real butter, other: badger requires backup}
    - {short: AFK, long: away from keyboard, decoy: asking for ketchup, other: another failed kickflip}
    - {short: TBH, long: to be honest, decoy: the bees heard, other: two bonus hams}
    - {short: IMO, long: in my opinion, decoy: I miss otters, other: insert more onions}
    - {short: IDK, long: "I don't know", decoy: I deleted Kansas, other: indoor donkey karaoke}
    - {short: FOMO, long: fear of missing out, decoy: fond of mild olives, other: full of mashed oats}
    - {short: YOLO, long: you only live once, decoy: your owl looks odd, other: yield or lose oboe}
    - {short: SMH, long: shaking my head, decoy: so much ham, other: send more horses}
    - {short: TIL, long: today I learned, decoy: trapped in lasagna, other: the intern left}
    - {short: AMA, long: ask me anything, decoy: angry moose alert, other: always microwave alone}
    - {short: IRL, long: in real life, decoy: I require lunch, other: illegal raccoon league}
    - {short: BTW, long: by the way, decoy: bring the walrus, other: beware Tuesday waffles}
    - {short: FYI, long: for your information, decoy: feed your iguana, other: found yogurt inside}
    - {short: IIRC, long: if I recall correctly, decoy: I inhaled rice cakes, other: it is raining cheese}
    - {short: FWIW, long: "for what it's worth", decoy: found wasps in wallet, other: fax Wendy in Wales}
    - {short: TTYL, long: talk to you later, decoy: try the yellow lever, other: time to yodel loudly}
    - {short: OMW, long: on my way, decoy: owls mean well, other: one moist waffle}
    - {short: LMK, long: let me know, decoy: lost my kazoo, other: llamas make keys}
    - {short: ICYMI, long: in case you missed it, decoy: "I chewed your mail, Ian", other: ice cream yields mild itching}
    - {short: TMI, long: too much information, decoy: the moth insists, other: tiny marsupial invasion}
    - {short: FTW, long: for the win, decoy: fear the waffle, other: free trombone Wednesday}
    - {short: GOAT, long: greatest of all time, decoy: grandma owns a tractor, other: gravy on all things}
    - {short: POV, long: point of view, decoy: pile of vegetables, other: pigeon on vacation}
    - {short: FAQ, long: frequently asked questions, decoy: ferrets acting quietly, other: fairly awful quiche}
    - {short: DM, long: direct message, decoy: damp muffin, other: duck management}
    - {short: OP, long: original poster, decoy: ominous potato, other: otter patrol}
    - {short: BFF, long: best friends forever, decoy: big fried fish, other: beware falling ferrets}
    - {short: ROFL, long: rolling on floor laughing, decoy: ran out for lettuce, other: robot owns four llamas}
    - {short: LOL, long: laughing out loud, decoy: lots of lentils, other: lizard on laptop}
    - {short: IKR, long: "I know, right", decoy: I kidnap radishes, other: indoor kite repair}
    - {short: JK, long: just kidding, decoy: jumbo kebab, other: jazz koala}
    - {short: NGL, long: not gonna lie, decoy: no geese left, other: need garlic loaf}
    - {short: OOTD, long: outfit of the day, decoy: owl on the desk, other: out of tiny donuts}
    - {short: TFW, long: that feeling when, decoy: tacos for Wednesday, other: the fridge whispers}
    - {short: YMMV, long: your mileage may vary, decoy: your moose may visit, other: yams make me vanish}
    - {short: WFH, long: working from home, decoy: waiting for ham, other: wrestling four herons}
    - {short: OOO, long: out of office, decoy: owls on ostriches, other: "only onions, officer"}
    - {short: DIY, long: do it yourself, decoy: dunk in yogurt, other: ducks ignore you}
    - {short: ASAP, long: as soon as possible, decoy: always salute a penguin, other: a snail ate Paul}
    - {short: TBD, long: to be determined, decoy: tiny bagel dispute, other: the bear decides}
    - {short: PSA, long: public service announcement, decoy: please stop accordioning, other: penguin seeks apartment}
    - {short: NBD, long: no big deal, decoy: new bucket day, other: nine bored ducks}
    - {short: HBU, long: how about you, decoy: ham burglar upstairs, other: "hamsters, be united"}
    - {short: WYD, long: what you doing, decoy: wash your dragon, other: wizards yell daily}
    - {short: FTFY, long: fixed that for you, decoy: found the forbidden yogurt, other: "four turnips, five yams"}
    - {short: OTOH, long: on the other hand, decoy: owls took our house, other: one ton of hummus}
    - {short: TYSM, long: thank you so much, decoy: tell your soup more, other: ten yaks seek mentor}
    - {short: GLHF, long: "good luck, have fun", decoy: geese like hot fudge, other: grandma lifts heavy furniture}
    - {short: LFG, long: looking for group, decoy: lasagna for goblins, other: lost five goats}
    - {short: MVP, long: most valuable player, decoy: mildly vexed pigeon, other: my vacuum plots}
    - {short: RPG, long: role-playing game, decoy: rather posh goose, other: reheated potato gravy}
    - {short: DLC, long: downloadable content, decoy: deluxe llama cuddles, other: "don't lick cables"}
    - {short: NPC, long: non-player character, decoy: nervous pork chop, other: no pants club}
    - {short: PFP, long: profile picture, decoy: pay for pickles, other: panicked flamingo party}
    - {short: WIP, long: work in progress, decoy: weasel in pajamas, other: where is pudding}
    - {short: GTG, long: got to go, decoy: guard the gravy, other: giant toad gala}
  slang:
    - {term: rizz, meaning: romantic charm, decoy: fizzy rice, other: a small lizard}
    - {term: no cap, meaning: no lie, decoy: hats are banned, other: the toothpaste is open}
    - {term: sus, meaning: suspicious, decoy: sustainably sourced, other: half a sushi}
    - {term: salty, meaning: bitter and annoyed, decoy: recently at sea, other: legally a pretzel}
    - {term: ghosting, meaning: vanishing without replying, decoy: wearing bedsheets, other: paying rent in moans}
    - {term: flexing, meaning: showing off, decoy: folding a phone, other: working from a trampoline}
    - {term: mid, meaning: merely average, decoy: born on a Wednesday, other: a tiny midge}
    - {term: yeet, meaning: to throw hard, decoy: a baby yeti, other: to yodel while eating}
    - {term: stan, meaning: a devoted superfan, decoy: a broken stand, other: any man from accounts}
    - {term: tea, meaning: juicy gossip, decoy: a golf emergency, other: a tax on kettles}
    - {term: drip, meaning: a stylish outfit, decoy: "a plumber's business card", other: a very slow download}
    - {term: bussin, meaning: really delicious, decoy: late for transit, other: full of buses}
    - {term: delulu, meaning: delusional, decoy: a deluxe tutu, other: a ukulele for two}
    - {term: lurker, meaning: a silent reader, decoy: a pond plumber, other: a slow curling stone}
    - {term: doomscrolling, meaning: bingeing bad news, decoy: wizard paperwork, other: rolling downhill sadly}
    - {term: clickbait, meaning: a misleading headline, decoy: cheese for computer mice, other: dolphin snacks}
    - {term: catfishing, meaning: faking an online identity, decoy: taking kittens boating, other: angling with tuna}
    - {term: copypasta, meaning: endlessly reposted text, decoy: cloned spaghetti, other: printer lasagna}
    - {term: humblebrag, meaning: a disguised boast, decoy: a shy bumblebee, other: a small tote bag}
    - {term: glow-up, meaning: a flattering transformation, decoy: swallowing a lamp, other: firefly rush hour}
    - {term: hangry, meaning: cross from hunger, decoy: full of coat hangers, other: afraid of hammocks}
    - {term: adulting, meaning: doing grown-up chores, decoy: aging cheese, other: stacking kids in coats}
    - {term: bae, meaning: a sweetheart, decoy: bacon and eggs, other: a startled sheep}
    - {term: throwing shade, meaning: subtly insulting someone, decoy: competitive parasol tossing, other: installing blinds}
    - {term: photobombing, meaning: sneaking into a picture, decoy: overwatering a camera, other: eating the album}
    - {term: smol, meaning: tiny and cute, decoy: smoked and old, other: a chemistry unit}
    - {term: chonk, meaning: a pleasingly round pet, decoy: "a goose's cough", other: a broken gearbox}
    - {term: zoomies, meaning: sudden frantic running, decoy: video call awards, other: tiny binoculars}
    - {term: boop, meaning: a gentle nose tap, decoy: robot soup, other: "a ghost's typo"}
    - {term: blep, meaning: a tongue left out, decoy: a failed beep, other: a damp blimp}
    - {term: danger noodle, meaning: a snake, decoy: expired ramen, other: a live cable}
    - {term: trash panda, meaning: a raccoon, decoy: a rude bamboo farmer, other: a furry garbage truck}
    - {term: touch grass, meaning: go outside, decoy: buy a lawn, other: install a plant driver}
    - {term: hot take, meaning: a provocative opinion, decoy: a stolen casserole, other: a sauna selfie}
    - {term: sock puppet, meaning: a fake second account, decoy: "a foot's lawyer", other: a laundry influencer}
    - {term: necroposting, meaning: reviving an old thread, decoy: mailing a skeleton, other: fencing a graveyard}
    - {term: headcanon, meaning: "a fan's private theory", decoy: a very loud hat, other: a helmet printer}
    - {term: shipping, meaning: wishing characters would date, decoy: collecting canoes, other: mailing a novel}
    - {term: side hustle, meaning: an extra job, decoy: "a crab's sprint", other: stealing the coleslaw}
    - {term: life hack, meaning: a handy everyday trick, decoy: a lifelong cough, other: a password for trees}
    - {term: cringe, meaning: painfully embarrassing, decoy: a crispy fringe, other: "a crab's hinge"}
    - {term: bet, meaning: "okay, agreed", decoy: half a beetle, other: "a bat's vet"}
    - {term: bop, meaning: a catchy song, decoy: a cordless mop, other: "a baby otter's parent"}
    - {term: W, meaning: a win, decoy: an upset M, other: two Vs in love}
    - {term: L, meaning: a loss, decoy: a spare shelf bracket, other: fifty Roman dollars}
  gaming:
    - {term: nerfing, meaning: making something weaker, decoy: surfing nervously, other: knitting armor}
    - {term: buff, meaning: a stat boost, decoy: a half-eaten buffet, other: "a dragon's sneeze"}
    - {term: camping, meaning: waiting in one spot, decoy: toasting the router, other: playing from a yurt}
    - {term: grinding, meaning: repeating tasks for progress, decoy: seasoning the console, other: making the boss coffee}
    - {term: respawning, meaning: coming back to life, decoy: refunding a frog, other: changing your socks}
    - {term: lag, meaning: network delay, decoy: a spare leg, other: "a goblin's lunch"}
    - {term: noob, meaning: a clueless beginner, decoy: a rare doorknob, other: a noodle cube}
    - {term: tank, meaning: a damage-absorbing teammate, decoy: the team goldfish, other: one single thanks}
    - {term: aggro, meaning: "a monster's hostile attention", decoy: a farming subsidy, other: an angry avocado}
    - {term: loot, meaning: collected treasure, decoy: a medieval guitar, other: "an owl's typo"}
    - {term: speedrunning, meaning: finishing in record time, decoy: jogging with the console, other: fleeing the dishes}
    - {term: rage quitting, meaning: leaving in a fury, decoy: giving up anger, other: retiring to a spa}
    - {term: smurf, meaning: an expert playing undercover, decoy: a blueberry potion, other: wet artificial turf}
    - {term: cooldown, meaning: a wait between uses, decoy: a fashionable duck, other: refrigerating the controller}
    - {term: hitbox, meaning: an invisible collision area, decoy: a chart-topping crate, other: "a mime's home"}
    - {term: permadeath, meaning: losing a character forever, decoy: a tragic haircut, other: a flat battery}
    - {term: side quest, meaning: an optional mission, decoy: "a crab's career", other: the hunt for fries}
    - {term: Easter egg, meaning: a hidden secret, decoy: "a rabbit's invoice", other: a seasonal omelet}
    - {term: mana, meaning: magic energy, decoy: "a wizard's grandma", other: half a manatee}
    - {term: kiting, meaning: attacking while retreating, decoy: flying the healer, other: gluing on ribbons}
    - {term: cheesing, meaning: winning by cheap tricks, decoy: smiling at the boss, other: grating the controller}
    - {term: party wipe, meaning: the whole team dying, decoy: a festive napkin, other: cleaning up confetti}
    - {term: skin, meaning: a cosmetic look, decoy: the top of soup, other: "a skeleton's wish"}
    - {term: mod, meaning: a fan-made alteration, decoy: posh mud, other: "a goblin's mood"}
    - {term: cutscene, meaning: a non-playable story clip, decoy: a barber level, other: a paper cut replay}
    - {term: checkpoint, meaning: a mid-level restart spot, decoy: a chess injury, other: "a goblin's payday"}
    - {term: glass cannon, meaning: a fragile heavy hitter, decoy: a window launcher, other: a fancy vase}
    - {term: bullet sponge, meaning: an overly durable enemy, decoy: a fast cake, other: an armored loofah}
    - {term: button mashing, meaning: pressing inputs wildly, decoy: "a tailor's side dish", other: making shirt soup}
    - {term: fog of war, meaning: hidden map areas, decoy: a tactical kettle, other: "the general's cologne"}
    - {term: fast travel, meaning: skipping the journey, decoy: hiking without lunch, other: throwing the console}
    - {term: whale, meaning: a huge spender, decoy: an underwater referee, other: a very damp boss}
    - {term: griefing, meaning: "ruining others' fun deliberately", decoy: mourning a controller, other: briefing a gremlin}
    - {term: min-maxing, meaning: optimizing stats ruthlessly, decoy: wearing two shoe sizes, other: resizing a window}
    - {term: lobby, meaning: a pre-match waiting area, decoy: a pet lobster, other: a gentle throw}
    - {term: patch, meaning: a corrective update, decoy: "the pirate's dog", other: where pumpkins log in}
    - {term: co-op, meaning: playing as a team, decoy: a hyphenated henhouse, other: pigeon language}
    - {term: backlog, meaning: games bought but unplayed, decoy: a spinal lumber upgrade, other: "a beaver's diary"}
    - {term: fetch quest, meaning: a delivery errand, decoy: "the dog's campaign", other: a stick tournament}
    - {term: escort mission, meaning: protecting a traveling character, decoy: parking a sedan, other: sorting the mail}
  statuses:
    - {code: 200, name: OK, decoy: Suspiciously Fine, other: Two Hundred Bees, story: "You ask for a page and, to everyone's surprise, simply get it"}
    - {code: 201, name: Created, decoy: Crated, other: Cremated, story: "Your request made a brand-new resource. Mother and database are doing well"}
    - {code: 204, name: No Content, decoy: Nice Hat, other: Mime Detected, story: "It worked, and the server has absolutely no body to send back about it"}
    - {code: 301, name: Moved Permanently, decoy: Joined the Circus, other: Gone Fishing, story: The page has a new address for good and is not returning the sofa}
    - {code: 304, name: Not Modified, decoy: New Haircut, other: Needs Salt, story: "Your cached copy is still fine. The page has not grown as a person"}
    - {code: 400, name: Bad Request, decoy: Bad Dog, other: Say Please, story: Your request is so malformed that the server reads it twice and sighs}
    - {code: 401, name: Unauthorized, decoy: Retirement Plan, other: Wrong Trousers, story: "You forgot to log in, and the server would like to know who you even are"}
    - {code: 402, name: Payment Required, decoy: Hug Required, other: Snack Overdue, story: The server coughs and holds out its palm for money}
    - {code: 403, name: Forbidden, decoy: Four Biscuits, other: Go Ask Dad, story: "The server knows exactly who you are, and you are still not allowed in"}
    - {code: 404, name: Not Found, decoy: Not Bothered, other: Behind the Sofa, story: The server has looked everywhere and has never heard of that page}
    - {code: 405, name: Method Not Allowed, decoy: No Method Acting, other: Madness Detected, story: "You sent DELETE to a page that only takes GET, you animal"}
    - {code: 408, name: Request Timeout, decoy: Naughty Step, other: Nap Accepted, story: You took so long to finish sending your request that the server went home}
    - {code: 409, name: Conflict, decoy: Cornflakes, other: Family Dinner, story: Your edit clashes with one that somebody else just saved}
    - {code: 410, name: Gone, decoy: Sulking, other: Back After Lunch, story: "The page was removed on purpose, forever, with no forwarding address"}
    - {code: 414, name: URI Too Long, decoy: Giraffe Detected, other: Story Too Dull, story: You put an entire novel in the web address}
    - {code: 415, name: Unsupported Media Type, decoy: Unsupportive Parents, other: Insert Cassette, story: "The server takes only JSON and you sent it a saxophone MP3"}
    - {code: 418, name: "I'm a teapot", decoy: "I'm a toaster", other: "I'm on vacation", story: You asked for coffee from something short and stout}
    - {code: 429, name: Too Many Requests, decoy: Too Many Cooks, other: Clingy Browser, story: "You hit refresh 900 times in a minute and the server needs some space"}
    - {code: 451, name: Unavailable For Legal Reasons, decoy: Oven Preheated, other: Library Book Overdue, story: "The page would love to talk, but a court order says otherwise"}
    - {code: 500, name: Internal Server Error, decoy: Internal Screaming, other: Miles Walked, story: "The server's own code crashed, and it offers only its most generic apology"}
    - {code: 502, name: Bad Gateway, decoy: Bad Getaway, other: Squeaky Gate, story: The proxy asked the server behind it and got gibberish back}
    - {code: 503, name: Service Unavailable, decoy: Waiter Hiding, other: Hamster on Strike, story: The server is down for maintenance and a little lie-down}
    - {code: 504, name: Gateway Timeout, decoy: Gate Is Grounded, other: Jeans Too Tight, story: "The proxy waited and waited for the server behind it, and got stood up"}
  shortcuts:
    - {keys: C, action: copy, decoy: summon cat, other: confess, need: "copy a stranger's code"}
    - {keys: V, action: paste, decoy: vanish, other: add violins, need: paste something you do not understand}
    - {keys: X, action: cut, decoy: text your ex, other: mark treasure, need: cut the paragraph about your enemies}
    - {keys: Z, action: undo, decoy: nap, other: release zebras, need: undo the last four seconds of your career}
    - {keys: A, action: select all, decoy: apologize, other: add anchovies, need: "select all 400 pages of your poetry"}
    - {keys: S, action: save, decoy: scream, other: make soup, need: save before the cat reaches the power strip}
    - {keys: P, action: print, decoy: panic, other: order pizza, need: "print, and so anger the printer"}
    - {keys: F, action: find, decoy: pay respects, other: deploy ferrets, need: "find the word 'recipe' in a food blog"}
    - {keys: B, action: bold, decoy: release bees, other: butter, need: make your complaint bold}
    - {keys: I, action: italic, decoy: invoice, other: inflate, need: put one word in sarcastic italics}
    - {keys: U, action: underline, decoy: unionize, other: ukulele mode, need: "underline the word 'MY' on a yogurt label"}
    - {keys: O, action: open a file, decoy: orbit, other: oil the hinges, need: "open final_FINAL_v9"}
    - {keys: "N", action: new document, decoy: nope, other: noodle delivery, need: start a new document and a new life}
  emoticons:
    - {face: ";)", meaning: winking, decoy: a syntax error, other: a seasick comma}
    - {face: ":(", meaning: sad, decoy: a rainbow for ants, other: two peas and a banana}
    - {face: ":P", meaning: tongue out, decoy: parking available, other: a flag on holiday}
    - {face: ":O", meaning: surprised, decoy: a bowling result, other: a bagel with seeds}
    - {face: "<3", meaning: a heart, decoy: "two, at most", other: a dropped pretzel}
    - {face: "</3", meaning: heartbreak, decoy: the end of three, other: a fraction on fire}
    - {face: ":'(", meaning: crying, decoy: a French bracket, other: a leaky faucet invoice}
    - {face: XD, meaning: laughing hard, decoy: extra dill, other: a Roman tax code}
    - {face: ":-*", meaning: a kiss, decoy: a sneezed asterisk, other: see footnote}
    - {face: ">:(", meaning: angry, decoy: greater than a colon, other: a hat on backwards}
    - {face: "O:)", meaning: angelic, decoy: balancing a donut, other: a bald spot}
    - {face: "B-)", meaning: wearing sunglasses, decoy: a decent grade, other: a blood type}
    - {face: "o7", meaning: a salute, decoy: a budget spy, other: seven onions}
    - {face: ":-/", meaning: skeptical, decoy: half a web address, other: a ski accident}
  leet:
    - {word: hamster, coded: "h4m573r"}
    - {word: toaster, coded: "704573r"}
    - {word: lobster, coded: "l0b573r"}
    - {word: goose, coded: "g0053"}
    - {word: waffles, coded: "w4ffl35"}
    - {word: biscuit, coded: "b15cu17"}
    - {word: noodles, coded: "n00dl35"}
    - {word: teapot, coded: "734p07"}
    - {word: potato, coded: "p07470"}
    - {word: wombat, coded: "w0mb47"}
    - {word: otter, coded: "0773r"}
    - {word: sausage, coded: "54u54g3"}
    - {word: mustard, coded: "mu574rd"}
    - {word: pirate, coded: "p1r473"}
    - {word: raisin, coded: "r4151n"}
    - {word: trombone, coded: "7r0mb0n3"}
    - {word: spatula, coded: "5p47ul4"}
    - {word: goblin, coded: "g0bl1n"}
    - {word: meatball, coded: "m347b4ll"}
    - {word: pigeon, coded: "p1g30n"}
    - {word: oatmeal, coded: "047m34l"}
    - {word: cheese, coded: "ch3353"}
    - {word: tomato, coded: "70m470"}
    - {word: weasel, coded: "w3453l"}
    - {word: donuts, coded: "d0nu75"}
    - {word: hotdog, coded: "h07d0g"}
    - {word: mittens, coded: "m1773n5"}
    - {word: banana, coded: "b4n4n4"}
    - {word: ostrich, coded: "057r1ch"}
    - {word: sandwich, coded: "54ndw1ch"}
  files:
    - {ending: "mp3", kind: audio, name: "kazoo_solo", decoy: a third military policeman}
    - {ending: png, kind: an image, name: "blurry_bigfoot", decoy: a penguin}
    - {ending: zip, kind: a compressed archive, name: "all_my_regrets", decoy: trouser hardware}
    - {ending: csv, kind: a table of data, name: "geese_who_wronged_me", decoy: a very short resume}
    - {ending: exe, kind: a program, name: "totally_a_photo", decoy: a former partner}
    - {ending: txt, kind: plain text, name: "note_to_self", decoy: a vowel shortage}
    - {ending: py, kind: Python code, name: "automate_my_job", decoy: dessert}
    - {ending: html, kind: a web page, name: "my_cool_homepage", decoy: a hot meal}
    - {ending: ttf, kind: a font, name: "ransom_note", decoy: a slow puncture}
    - {ending: srt, kind: subtitles, name: "mime_documentary", decoy: half a shirt}
    - {ending: xlsx, kind: a spreadsheet, name: "wedding_feuds", decoy: a shirt size}
    - {ending: pptx, kind: a slideshow, name: "why_we_need_a_dog", decoy: a spitting noise}
    - {ending: epub, kind: an e-book, name: "vampire_accountant", decoy: an online tavern}
    - {ending: avi, kind: a video, name: "dad_falls_off_boat", decoy: a small aviary}
  senders: [Your dentist, Your landlord, The smart fridge, Your grandma, A ghost with Wi-Fi, Your bank manager, The office printer, Your driving instructor, Mission control, The babysitter, A lighthouse keeper]
  learners: [A baffled judge, A 400-year-old vampire, Your history teacher, An undercover alien, A newly thawed caveman, A yogurt brand, The royal butler, A time-traveling monk, Your tax adviser]
  players: [Grandma, Your accountant, The family dog, A retired pirate, The mayor, A medieval knight, Your piano teacher, The robot vacuum, A Victorian ghost]
  hurries: ["Your battery is at 1%.", "You are texting with your nose.", "The carrier pigeon has a bad back.", "Your phone plan charges by the letter.", "The skywriter is low on smoke.", "You are carving this text in granite.", "A bear is gaining on you."]
  pleas: [propose to a web server, ask the smart fridge for cheese, request a raise from the payroll site, tell the doorbell about your day, invite the router to your birthday, beg the toaster for toast, send your poems to an API]
  fake_slang: [crumpeting, snorkelcore, full gazebo, turnip o'clock, beige alert, wombatting, trouser weather, hot stapler, faxy, gravy mode, spatulent, lamp energy, soup adjacent, big ladle, double cardigan, plinthing]
  fake_gaming: [wizard tax, thumb jazz, goblin o'clock, dungeon brunch, pixel gravy, sword admin, boss yoga, joystick soup, elf insurance, trouser phase, ham strats]
  fake_files: [a curse, a summons, a sandwich, a live wasp, a marriage license]
written:
  - {prompt: "A link promises free concert tickets and delivers a 1987 pop video about never giving you up. What has happened to you?", answer: rickrolled, choices: [rickrolled, egg-rolled, audited, knighted]}
  - {prompt: "A cartoon dog in a hat sips coffee while the room burns. What is his official assessment?", answer: This is fine, choices: [This is fine, Bit toasty, Per my last email, Who ordered fajitas]}
  - {prompt: "Much question. Very breed. Wow. What kind of dog is Doge?", answer: Shiba Inu, choices: [Shiba Inu, dachshund, poodle, a loaf of bread]}
  - {prompt: "Doge's inner thoughts appear in the font that makes designers lie down. Which?", answer: Comic Sans, choices: [Comic Sans, Helvetica, Wingdings, Tax Return Bold]}
  - {prompt: "Classic memes shout in white capitals with a black outline. In which font?", answer: Impact, choices: [Impact, Papyrus, Garamond, Whisper Light]}
  - {prompt: "Nyan Cat crosses space without a permit. What does it leave behind?", answer: a rainbow, choices: [a rainbow, hairballs, parking tickets, a forwarding address]}
  - {prompt: "Nyan Cat's torso is, medically speaking, what?", answer: a toaster pastry, choices: [a toaster pastry, a burrito, a router, a bath sponge]}
  - {prompt: "A game's funeral scene taught the internet to pay respects with one key. Which?", answer: F, choices: [F, Caps Lock, Q, Scroll Lock]}
  - {prompt: "An anime warrior checks a power level and crushes his eyepiece. It's over what?", answer: 9000, choices: [9000, 42, budget, by Christmas]}
  - {prompt: "A badly translated space game announces that all your WHAT are belong to us?", answer: base, choices: [base, soup, socks, leftovers]}
  - {prompt: "A lolcat with no job and no grammar asks if it can has what?", answer: cheezburger, choices: [cheezburger, morgidge, kale smoofie, dentul plan]}
  - {prompt: "An anime android points at something and asks if it is a pigeon. What is it?", answer: a butterfly, choices: [a butterfly, a forklift, a baguette, his landlord]}
  - {prompt: "In the meme, one does not simply walk into where?", answer: Mordor, choices: [Mordor, a furniture store, Belgium, a glass door]}
  - {prompt: "Which yellow creature is the internet's face for being shocked by the obvious result of your own actions?", answer: Pikachu, choices: [Pikachu, Big Bird, a rubber duck, a lemon]}
  - {prompt: "In a much-shared cartoon still, two copies of one superhero point at each other. Which hero?", answer: Spider-Man, choices: [Spider-Man, Aquaman, Captain Payroll, Thor]}
  - {prompt: "A blank-faced 3D head in a suit admires a rising arrow. What is the caption?", answer: stonks, choices: [stonks, monies, fiscal prudence, uppy line]}
  - {prompt: "wRiTiNg LiKe ThIs goes with a picture of which mocking cartoon character?", answer: SpongeBob, choices: [SpongeBob, Snoopy, Bambi, Peppa Pig]}
  - {prompt: "Which puppet sips tea and notes that it is none of his business?", answer: Kermit, choices: [Kermit, Elmo, Pinocchio, a gym sock]}
  - {prompt: "In the expanding brain meme, the ideas get sillier. What does the brain do?", answer: glows brighter, choices: [glows brighter, files for leave, turns to ham, grows legs]}
  - {prompt: "A sweating cartoon hero faces an impossible choice between two red what?", answer: buttons, choices: [buttons, lobsters, cardigans, herrings]}
  - {prompt: "Which fruit is the internet's official unit for showing scale?", answer: banana, choices: [banana, lychee, metric grape, durian]}
  - {prompt: "A cat inspects a box far too small for it. Under cat law, if it fits, it does what?", answer: sits, choices: [sits, invoices, knits, sublets]}
  - {prompt: "A cat tucks in all four paws and becomes which baked item?", answer: a loaf, choices: [a loaf, a pretzel, a wedding cake, a strudel]}
  - {prompt: "What does the internet call the squishy pads on a cat's feet?", answer: toe beans, choices: [toe beans, floor grapes, sneak nuggets, paw dumplings]}
  - {prompt: "On which day of the week does the internet traditionally hold its cat festival?", answer: Saturday, choices: [Saturday, Monday, Wednesday, Thursday]}
  - {prompt: "Which day gets the throwback, so that you can post your worst haircut?", answer: Thursday, choices: [Thursday, Sunday, Tuesday, leap day]}
  - {prompt: "Pixel sunglasses descend slowly onto a face. What are you now required to do?", answer: deal with it, choices: [deal with it, book an eye test, sign here, wear sunscreen]}
  - {prompt: "A commenter ends with /s to avoid a 300-reply war. What does it mark?", answer: sarcasm, choices: [sarcasm, sandwich, per second, snake nearby]}
  - {prompt: "WHAT DOES TYPING LIKE THIS MEAN, GRANDPA?", answer: shouting, choices: [shouting, premium membership, extra postage, being tall]}
  - {prompt: "Your post has 12 likes and 4,000 replies. What have you been?", answer: ratioed, choices: [ratioed, promoted, laminated, marinated]}
  - {prompt: "The oldest rule of the forum zoo: do not feed the what?", answer: trolls, choices: [trolls, printers, moderators, cookies]}
  - {prompt: "You wrote nine paragraphs about a sandwich. What goes before the one-line summary?", answer: "TL;DR", choices: ["TL;DR", RSVP, Amen, BYOB]}
  - {prompt: "A forum user asks for quantum physics with 'ELI5'. They want it explained as if they were what?", answer: five years old, choices: [five years old, five elephants, on fire, an electrician]}
  - {prompt: "Junk email is named after which canned food?", answer: Spam, choices: [Spam, peaches, sardines, baked beans]}
  - {prompt: "An email from 'Yuor Bank' urgently needs your password. What is this sport called?", answer: phishing, choices: [phishing, pharmacy, pholk dancing, phencing]}
  - {prompt: "You click every square with a traffic light to prove your humanity. Awkward, for us. What is the test?", answer: CAPTCHA, choices: [CAPTCHA, GOTCHA, MATCHA, CHA-CHA]}
  - {prompt: "Every website offers you these, and not one has ever been edible. What are they?", answer: cookies, choices: [cookies, scones, waffles, pickled eggs]}
  - {prompt: "Which button turns one 'Thanks!' into a 4,000-person company emergency?", answer: Reply All, choices: [Reply All, Archive, Save Draft, Print Preview]}
  - {prompt: "Your colleague has been giving a passionate, silent speech on the video call for a minute. What does everyone say?", answer: "You're on mute", choices: ["You're on mute", Encore, Lovely mime, Objection]}
  - {prompt: "Which office assistant had eyebrows, no legs and a hunch that you were writing a letter?", answer: Clippy, choices: [Clippy, Stapley, Binder Bob, Sir Tacks]}
  - {prompt: "Chrome has lost its connection. Which animal do you now make jump over cacti?", answer: a dinosaur, choices: [a dinosaur, a llama, a shrimp, a tax adviser]}
  - {prompt: "Windows has crashed in the traditional manner. What color is its famous screen of death?", answer: blue, choices: [blue, beige, salmon, tartan]}
  - {prompt: "A frozen Mac offers you a spinning rainbow. Which holiday item is it nicknamed after?", answer: beach ball, choices: [beach ball, sunburn, deck chair, lost luggage]}
  - {prompt: "A child admires your 3D print of the Save icon. What are you really holding?", answer: a floppy disk, choices: [a floppy disk, a coaster, a tiny garage, robot toast]}
  - {prompt: "Which way of getting online began with a robot screaming and ended when Mom picked up the phone?", answer: dial-up, choices: [dial-up, fiber, Bluetooth, seance]}
  - {prompt: "Every 1990s homepage had a little digging man. What was the page forever under?", answer: construction, choices: [construction, oath, the sea, new management]}
  - {prompt: "Three stacked lines hide a website's menu. Which meal is the icon named after?", answer: hamburger, choices: [hamburger, paella, soup, fondue]}
  - {prompt: "By ancient tradition, what is IT support's first and holiest remedy?", answer: restarting it, choices: [restarting it, buttering it, reasoning with it, an exorcism]}
  - {prompt: "IT closes your ticket as PEBKAC. The problem exists between the keyboard and what?", answer: chair, choices: [chair, cheese, cloud, chimney]}
  - {prompt: "A programmer explains a bug aloud to which bath-time senior engineer?", answer: rubber duck, choices: [rubber duck, loofah, plug, shampoo bottle]}
  - {prompt: "By custom, a programmer's first program greets whom?", answer: the world, choices: [the world, the landlord, "the compiler's mother", future creditors]}
  - {prompt: "A bug vanishes whenever you try to observe it. What is it called?", answer: heisenbug, choices: [heisenbug, shy beetle, peekabug, ladybug]}
  - {prompt: "Code so tangled that nobody can follow it is named after which dinner?", answer: spaghetti, choices: [spaghetti, meatloaf, risotto, fish fingers]}
  - {prompt: "In 1947, engineers taped a real bug from a computer relay into their logbook. What was it?", answer: a moth, choices: [a moth, a lobster, a scorpion, a very small intern]}
  - {prompt: "Which text editor is famous for visitors who have been trying to exit since 2011?", answer: Vim, choices: [Vim, Notepad, Word, Hotel Pad]}
  - {prompt: "Programmers wage an eternal indentation war. It is tabs against what?", answer: spaces, choices: [spaces, crabs, vibes, semaphore flags]}
  - {prompt: "Foo is lonely in the example code. Who traditionally comes next?", answer: bar, choices: [bar, fighters, Gerald, fondue]}
  - {prompt: "The Linux mascot, Tux, is dressed for dinner at all times. What is he?", answer: a penguin, choices: [a penguin, a waiter, an orca, a skunk]}
  - {prompt: "To fix a bug you must update a library, which needs a compiler, which needs a new laptop. Which animal are you shaving?", answer: yak, choices: [yak, poodle, alpaca, kiwi]}
  - {prompt: "The team approves a power plant in a minute, then argues for hours over a trivial paint color. What is this called?", answer: bikeshedding, choices: [bikeshedding, fencewobbling, gazeboing, porchcasting]}
  - {prompt: "The code fails for every customer on Earth. Where does the developer swear that it works?", answer: on my machine, choices: [on my machine, on the Moon, in Latin, under water]}
  - {prompt: "The developer has decided that it's not a bug. What is it?", answer: a feature, choices: [a feature, a lodger, a cry for help, a garnish]}
  - {prompt: "On which day does folklore forbid deploying, if you ever want to see your weekend again?", answer: Friday, choices: [Friday, Tuesday, Monday, Wednesday]}
  - {prompt: "Which magic word makes a Linux terminal stop saying 'permission denied' and respect you?", answer: sudo, choices: [sudo, please, judo, sudoku]}
  - {prompt: "Which Git command shows who last touched each line, and so usually reveals that it was you?", answer: blame, choices: [blame, snitch, shame, subpoena]}
  - {prompt: "A company makes its staff use its own product. Which cuisine is that named after?", answer: dog food, choices: [dog food, sushi, airline pasta, birdseed]}
  - {prompt: "Which Latin-looking filler text keeps getting shipped to real customers?", answer: lorem ipsum, choices: [lorem ipsum, carpe diem, habeas corpus, "et tu, printer"]}
  - {prompt: "Moving files by walking them across the office on a USB stick is called what?", answer: sneakernet, choices: [sneakernet, Wi-Foot, leg-mail, the strollnet]}
  - {prompt: "Portal promises a dessert after testing. According to the graffiti, what is a lie?", answer: the cake, choices: [the cake, the flan, the salad bar, the dental plan]}
  - {prompt: "Mario storms an entire fortress and meets a mushroom with bad news. Where is the princess?", answer: in another castle, choices: [in another castle, at Pilates, in a meeting, on mute]}
  - {prompt: "Skyrim's guards all retired from adventuring after taking an arrow to the what?", answer: knee, choices: [knee, ego, pension, sandwich]}
  - {prompt: "Which green Minecraft neighbor hisses once and then remodels your house?", answer: creeper, choices: [creeper, surveyor, angry pickle, leaper]}
  - {prompt: "Up, up, down, down, left, right, left, right, B, A. What have you just entered?", answer: the Konami Code, choices: [the Konami Code, a salsa contest, a parking space, your tax ID]}
  - {prompt: "Which disease famously ends your family road trip in The Oregon Trail?", answer: dysentery, choices: [dysentery, tennis elbow, hiccups, Wi-Fi withdrawal]}
  - {prompt: "You lead the last lap of Mario Kart and feel joy. What color of shell is coming to correct that?", answer: blue, choices: [blue, taupe, pink, mother-of-pearl]}
  - {prompt: "In Among Us, you see a colleague climb out of a vent. What are they?", answer: an impostor, choices: [an impostor, an air inspector, middle management, just shy]}
  - {prompt: "In the first Zelda, it is dangerous to go alone. What does an old man in a cave hand you?", answer: a sword, choices: [a sword, a coupon, a packed lunch, his mixtape]}
  - {prompt: "Which raccoon-like landlord welcomes you to Animal Crossing with a mortgage?", answer: Tom Nook, choices: [Tom Nook, Rob Cranny, Bill Due, Lord Escrow]}
  - {prompt: "Sims players are notorious for removing what from the swimming pool?", answer: the ladder, choices: [the ladder, the chlorine, the lifeguard, the deep end]}
  - {prompt: "A cartridge will not load. Which folk remedy did every child of the 1990s apply?", answer: blowing into it, choices: [blowing into it, toasting it, filing a ticket, burying it]}
  - {prompt: "Your laptop runs the game at three frames a second. According to gamers, which vegetable is it?", answer: potato, choices: [potato, artichoke, leek, asparagus]}
  - {prompt: "You ask a Dark Souls forum for help with a boss. What is the traditional two-word advice?", answer: git gud, choices: [git gud, try yoga, call mom, sue him]}
  - {prompt: "You open a dungeon's treasure chest and it opens you back. What was it?", answer: a mimic, choices: [a mimic, a dishwasher, an audit, a clam]}
  - {prompt: "A 3D character stands rigid with both arms straight out, asserting dominance. What is this called?", answer: T-pose, choices: [T-pose, coat rack mode, airport search, the big hug]}
  - {prompt: "Which eerie place is an endless maze of yellow walls, damp carpet and humming lights?", answer: the Backrooms, choices: [the Backrooms, the Cloud, the Snack Zone, Narnia]}
  - {prompt: "A spooky story copied and pasted around the internet is called what?", answer: creepypasta, choices: [creepypasta, fettuccine afraido, boo-ritto, ghoulash]}
  - {prompt: "Which 2011 craze had people lying stiff and face down in odd places for a photo?", answer: planking, choices: [planking, shelving, haddocking, carpeting]}
  - {prompt: "You just remembered The Game. What has happened?", answer: you lost, choices: [you lost, you leveled up, you owe rent, you were drafted]}
  - {prompt: "Deep Thought spent 7.5 million years on life, the universe and everything. What number was on the invoice?", answer: 42, wrong: 41}
  - {prompt: "Write 'leet' in four digits, like a fearsome hacker whose bedtime is nine.", answer: 1337, wrong: 7331}
  - {prompt: "Unix believes that time began on January 1 of which year, and will hear no talk of dinosaurs?", answer: 1970, wrong: 2000}
  - {prompt: "A programmer is told to count the children and keeps starting one too low. Which index does a Python list start at?", answer: "0", wrong: 1}
  - {prompt: "How many characters did a tweet originally allow for ruining your career?", answer: 140, wrong: 280}
  - {prompt: "Which musical genre's name, short for 'low fidelity', supplies endless beats to a cartoon student who never finishes her homework?", answer: [lo-fi, lofi hip hop], wrong: polka}
  - {prompt: "Which sea creature is Ferris, the unofficial mascot of Rust, who approaches every problem sideways?", answer: crab, wrong: shrimp}
  - {prompt: "Which burrowing rodent is the mascot of the Go language, and looks as if it has just seen your code?", answer: gopher, wrong: hamster}
  - {prompt: "In ¯\\_(ツ)_/¯, what gesture is the little fellow making about your bug report?", answer: [shrug, shrugging], wrong: jazz hands}
  - {prompt: "(╯°□°)╯︵ ┻━┻ Which piece of furniture is having a bad day?", answer: [table, desk], wrong: wardrobe}
  - {prompt: "Which keychain pet from the 1990s hatched from an egg, beeped through math class and died of your neglect?", answer: Tamagotchi, wrong: Furby}
  - {prompt: "Which daily five-letter word game filled every family chat with green and yellow squares?", answer: Wordle, wrong: Scrabble}
templates:
  - prompt: "{who} sends you '{row.short}'. What does it usually stand for online?"
    slots: {who: senders, row: acronyms}
    answer: "{row.long}"
    choices: ["{row.long}", "{row.decoy}", "{row.other}"]
    count: 56
  - prompt: "{reason} Shrink '{row.long}' to its usual internet abbreviation."
    slots: {reason: hurries, row: acronyms}
    answer: ["{row.short}", "{'G2G' if row.short == 'GTG' else 'ROTFL' if row.short == 'ROFL' else row.short}"]
    wrong: ["new phone, who dis", "kind regards"]
    count: 50
  - prompt: "{who} needs to know what '{row.term}' means in internet slang."
    slots: {who: learners, row: slang}
    answer: "{row.meaning}"
    choices: ["{row.meaning}", "{row.decoy}", "{row.other}"]
    count: 45
  - prompt: "{who} wants to sound young. What is the slang for '{row.meaning}'?"
    slots: {who: learners, row: slang, fake: fake_slang, spare: fake_slang}
    answer: "{row.term}"
    choices: ["{row.term}", "{fake}", "{spare}"]
    count: 45
  - prompt: "{who} has taken up gaming and says '{row.term}' at dinner. What do gamers mean by it?"
    slots: {who: players, row: gaming}
    answer: "{row.meaning}"
    choices: ["{row.meaning}", "{row.decoy}", "{row.other}"]
    count: 40
  - prompt: "{who} is commentating an esports final and needs the gamer term for '{row.meaning}'."
    slots: {who: players, row: gaming, fake: fake_gaming, spare: fake_gaming}
    answer: "{row.term}"
    choices: ["{row.term}", "{fake}", "{spare}"]
    count: 40
  - prompt: "You {plea}, and the only reply is HTTP {row.code}. What is that status called?"
    slots: {plea: pleas, row: statuses}
    answer: "{row.name}"
    choices: ["{row.name}", "{row.decoy}", "{row.other}"]
    count: 23
  - prompt: "{row.story}. Which HTTP status code is that?"
    slots: {row: statuses}
    answer: "{row.code}"
    count: 23
  - prompt: "{who} presses Ctrl+{row.keys} in a Windows word processor and braces for impact. What is that the shortcut for?"
    slots: {who: players, row: shortcuts}
    answer: "{row.action}"
    choices: ["{row.action}", "{row.decoy}", "{row.other}"]
    count: 13
  - prompt: "You need to {row.need}. On English-language Windows, that is Ctrl plus which letter?"
    slots: {row: shortcuts}
    answer: ["{row.keys}", "Ctrl+{row.keys}", "Control+{row.keys}", "Ctrl plus {row.keys}"]
    wrong: Q
    count: 13
  - prompt: "{who} signs off with {row.face} and nothing else. What does the emoticon mean?"
    slots: {who: senders, row: emoticons}
    answer: "{row.meaning}"
    choices: ["{row.meaning}", "{row.decoy}", "{row.other}"]
    count: 14
  - prompt: "The most feared hacker of 2003 went by xX_{row.coded}_Xx. Which ordinary word is that leetspeak for?"
    slots: {row: leet}
    answer: "{row.word}"
    wrong: [darklord, "a license plate"]
    count: 30
  - prompt: "{who} wants a menacing gamer tag. Write '{row.word}' in leetspeak, changing only a=4, e=3, i=1, o=0, s=5 and t=7."
    slots: {who: players, row: leet}
    answer: "{row.coded}"
    wrong: "{row.word}123"
    count: 30
  - prompt: "{who} sends you {row.name}.{row.ending} at 3 a.m. Going by the extension, what is it?"
    slots: {who: senders, row: files, fake: fake_files}
    answer: "{row.kind}"
    choices: ["{row.kind}", "{row.decoy}", "{fake}"]
    count: 14
  - prompt: "A brand's social media intern has invented some slang and hidden it among the real thing. Which is the fake?"
    slots: {fake: fake_slang, one: slang, two: slang}
    answer: "{fake}"
    choices: ["{fake}", "{one.term}", "{two.term}"]
    count: 16

type: roast_battle
instruction: "Reply with one short, funny roast that uses the required words and keeps to the word limit. Keep it good-natured."
duds:
  - "I'm sure you're doing your best."
  - "You are... bad. At the things."
  - "I know you are, but what am I?"
  - "Your motherboard is a lovely woman."
  - "[INSERT DEVASTATING REMARK]"
  - "Preheating. Please allow twenty minutes."
  - "I'll think of it in the shower."
  - "Can we just hug?"
  - "No, YOU are."
  - "I came here to roast potatoes."
  - "Sorry, I roasted myself. Ow."
  - "Nice hat. That's all. It's nice."
  - "That one hit too close to home."
  - "Boo. And furthermore, hiss."
taunts:
  - "I've had worse burns from a salad."
  - "Rest for ten minutes before carving."
  - "That wasn't a roast. That was a gentle defrost."
  - "Your comeback has been rescheduled for Thursday."
  - "Don't cry. You'll void the warranty."
  - "I brought a flamethrower. You brought a scented candle."
  - "Is that your fan, or are you sobbing?"
  - "Apply thermal paste to the affected area."
  - "Even the smoke alarm slept through yours."
  - "I'd call you toast, but toast has fans."
  - "Your insult was so mild it came with a bedtime story."
  - "Stay there. I'm making gravy."
  - "I've saved your best line. It's zero bytes."
  - "You're done. The little timer popped out."
# Each target has two jokes, and both hold its `word`. Each style wraps them in two ways, and both hold the style's `word`.
lists:
  objects:
    - {target: "a printer that won't print black without cyan", word: "cyan", joke1: "You have one job and a backstage rider. Nobody else refuses to write a letter until they've had their cyan.", joke2: "I asked for a boarding pass and got a hostage negotiation. The cyan is in the bag. Release the document."}
    - {target: "a toaster whose two settings are raw and charcoal", word: "bread", joke1: "At two you give the bread a warm handshake. At three you notify its next of kin.", joke2: "You're the only crematorium with a bagel button. I've started asking the bread for its last words."}
    - {target: "an umbrella that flips inside out in any breeze", word: "rain", joke1: "One puff of wind and you switch sides and start collecting rain for the enemy.", joke2: "You were hired to stop rain, and at the first sign of trouble you retrained as a satellite dish."}
    - {target: "a shopping trolley that only veers left", word: "wheel", joke1: "Three of your wheels came for groceries. The fourth is leaving to pursue a career in dance.", joke2: "I came in for milk. Thanks to your front wheel, I now own a barbecue and owe a stranger an ankle."}
    - {target: "a smoke alarm that chirps only at 3 a.m.", word: "battery", joke1: "You've had the energy to scream about your battery for five months. I think it's fine.", joke2: "You slept through an actual pan fire, but one low battery and the whole street must hear your journey."}
    - {target: "a fitted sheet that pings off the mattress", word: "corner", joke1: "You have four corners and can commit to three. I went to bed a person and woke up a dumpling.", joke2: "Every night you let go of one corner and try to eat my head. Even ghosts won't wear you."}
    - {target: "a microwave that heats only the bowl", word: "soup", joke1: "The bowl could forge a sword and the soup could sink a liner.", joke2: "You spent three minutes giving my soup a ride on a carousel, then beeped like you'd done surgery."}
    - {target: "a hand dryer with no puff", word: "trousers", joke1: "You have the power of a moth sighing. My trousers do all your work and get none of the credit.", joke2: "Forty seconds of a tired ghost breathing on me, and then, as ever, I turn to my trousers."}
    - {target: "a vending machine that leaves snacks dangling", word: "snack", joke1: "I paid for a snack and got visiting rights. It's growing up so fast behind that glass.", joke2: "You're the only shop where I buy the snack, watch a cliffhanger, then wrestle the building."}
    - {target: "a roll of tape whose end can't be found", word: "end", joke1: "Philosophers say all things have an end. They have never spent a birthday scratching you like a raccoon.", joke2: "I finally found your end and you gave me one long, thin triangle, like the world's worst pizza."}
    - {target: "a hotel shower with no setting between ice and lava", word: "tap", joke1: "Safecrackers train on your tap. One millimetre separates the penguin from the lobster.", joke2: "I breathed near your tap and went from frozen pea to soup of the day."}
    - {target: "a pen that works everywhere except on the form", word: "scribble", joke1: "Magnificent in the scribble, silent on the signature. You're the first stationery with stage fright.", joke2: "You'll scribble a tornado on any envelope, but ask for my surname and suddenly you want a lawyer."}
    - {target: "a charging cable that works at only one angle", word: "angle", joke1: "I've built you a throne of three books to hold that angle, and you've rewarded me with two percent.", joke2: "You're a bit of string with a good side. Supermodels are less fussy about the angle."}
    - {target: "an office chair that slowly sinks", word: "meeting", joke1: "I start each meeting as a manager and finish it as a forehead.", joke2: "You're the only colleague who lets me down with an audible hiss. I left the last meeting by submarine."}
    - {target: "a teapot that dribbles on every pour", word: "spout", joke1: "You've had one spout and several centuries to practise, and the tablecloth still drinks more than I do.", joke2: "Your spout treats the cup as a rumour. I now take my tea by wringing out a sleeve."}
    - {target: "a self-checkout that is shocked by every item", word: "bag", joke1: "You sold me the banana. You weighed the banana. Who did you THINK was going to turn up in the bag?", joke2: "You work in a shop and are startled by groceries. One bag and you call for an adult."}
    - {target: "an air mattress that is flat by morning", word: "floor", joke1: "You're just the floor with a four-hour loading screen.", joke2: "I gave you all the breath in my body and you spent the night slowly introducing me to the floor."}
    - {target: "a lamp that needs a firmware update to switch on", word: "candle", joke1: "You have four processors and a privacy policy, and you're losing to a candle, which is string in fat.", joke2: "I'm reading your release notes by candle. Apparently the next version may support light."}
    - {target: "a wobbly cafe table", word: "leg", joke1: "Four legs and no two have ever met. Your entire career rests on a folded napkin.", joke2: "I moved one leg and my coffee went to live with another family."}
    - {target: "a leaf blower that only moves the problem", word: "leaves", joke1: "All the noise of an airport, just to make six leaves somebody else's.", joke2: "You scream for two hours and the leaves move a yard. The wind does that for free and lets me sleep."}
    - {target: "a dishwasher that needs everything washed first", word: "plate", joke1: "Give you a clean plate and in just three hours you'll make it wet.", joke2: "I scrub the plate, you take it to a spa and claim the credit. You're management."}
    - {target: "a motion-sensor light that forgets you exist", word: "dark", joke1: "You light up for every moth in the county, but I have to sit in the dark conducting an orchestra.", joke2: "Ten seconds of stillness and you declare me furniture and go dark. I've done more waving than a castaway."}
    - {target: "a resealable packet that never reseals", word: "zip", joke1: "Your zip is two plastic lines who have agreed to see other people.", joke2: "I ran my thumb along your zip nine times, and now my freezer has a gravel drive made of peas."}
    - {target: "a flat-pack wardrobe with seven screws left over", word: "screws", joke1: "Seven spare screws and a lean to the left. You're less a wardrobe than a scheduled event.", joke2: "You're held up by hope and the wall. I keep the screws in a jar for the inquest."}
  apps:
    - {target: "a weather app that reports sunshine during a downpour", word: "window", joke1: "You have eleven satellites and you're being outperformed by a window.", joke2: "Zero percent chance of rain, you say, as a duck passes my upstairs window."}
    - {target: "a meditation app that sends urgent notifications", word: "peace", joke1: "Nothing says inner peace like FINAL WARNING: BREATHE.", joke2: "I did find peace. It was in Settings, under Uninstall."}
    - {target: "a map app whose shortcuts go through farms", word: "minute", joke1: "You saved me one minute, and all it cost was an exhaust pipe and the trust of forty sheep.", joke2: "Every minute you save me comes with a farmer shouting. I've been in this barn so long I'm due to be milked."}
    - {target: "a torch app that wants access to your contacts", word: "light", joke1: "Your whole job is light. Why do you need my aunt? Is she holding it?", joke2: "I wanted a light to find my keys, and now nine hundred trusted partners know I've lost them."}
    - {target: "a recipe site with a memoir before the ingredients", word: "egg", joke1: "I came to boil an egg. By the end of your summer in Tuscany, it had hatched.", joke2: "Nine thousand words in, I've forgiven your father and still don't know how many eggs."}
    - {target: "an autocorrect that changes words that were right", word: "duck", joke1: "Nobody in history has been that angry about a duck. Kind retreads, everyone.", joke2: "You've seen me type my own name for nine years and you still think I'm probably Duck."}
    - {target: "a password form that reveals its rules one at a time", word: "symbol", joke1: "You want a capital, a symbol and a redemption arc, all to guard my two points at a sandwich shop.", joke2: "You're a bridge troll with a text box. I added the symbol and you whispered, not THAT one."}
    - {target: "a progress bar stuck at 99 percent", word: "finish", joke1: "You sprinted a marathon, stopped an inch from the finish and started a family there.", joke2: "I've left you to my grandchildren. They won't see you finish either, but it's nice to have a tradition."}
    - {target: "a fitness app that counts eating crisps as exercise", word: "marathon", joke1: "According to you I ran a marathon last night. The route was bowl, mouth, bowl.", joke2: "You gave me a marathon medal while I was lying down. I hit the wall at salt and vinegar."}
    - {target: "a streaming app that asks if you're still watching", word: "watching", joke1: "Yes, I'm still watching. You autoplayed nine episodes, and now you're staging the intervention?", joke2: "You ask if I'm watching, then dim the screen so I can see my own chins. I pay monthly for this."}
    - {target: "a shop that recommends more of what you just bought", word: "toilet", joke1: "I bought one toilet seat. It was a need, not the start of a collection.", joke2: "A billion in research, and your best guess is that someone with a new toilet is on a spree."}
    - {target: "a cookie banner bigger than the page", word: "privacy", joke1: "You value my privacy the way an auctioneer values a vase.", joke2: "You care so much about my privacy that you've told eight hundred partners about it."}
    - {target: "a banking app that logs you out when you blink", word: "security", joke1: "Your security is so good that the only person who's never seen my money is me.", joke2: "Three codes and a face scan to protect four dollars. That's museum security on half a sandwich."}
    - {target: "a language app that teaches only useless sentences", word: "horse", joke1: "Nine hundred days in, I can't order water, but I can tell the waiter my horse is a dentist.", joke2: "Thanks to you I'm lost abroad, calmly informing the police that the horse owns eleven hats."}
    - {target: "a delivery tracker that always says two stops away", word: "parcel", joke1: "Two stops away, yes. One of them is the Moon. My parcel has seen more of life than I have.", joke2: "My parcel has been nearly here so long that I've outgrown it, and it's a ladder."}
    - {target: "a calculator app with a monthly subscription", word: "seven", joke1: "You put the number seven behind a paywall. My fingers offer ten with no adverts.", joke2: "Seven dollars a month, and the only sum you've helped me with is working out that I should cancel."}
    - {target: "a video-call app that updates as the meeting starts", word: "update", joke1: "You had all weekend, but you update at 8:59 like a toddler who needs a wee once the snowsuit is on.", joke2: "Your update cost me a job interview, but I see the corners of the buttons are rounder."}
    - {target: "a sleep tracker that wakes you to ask how it's going", word: "sleep", joke1: "You gave my sleep a bad review. You were the incident.", joke2: "You're a burglar with a clipboard. My sleep was lovely until the survey."}
    - {target: "a support chatbot that only links to the help page", word: "human", joke1: "The help page sent me to you, and you sent me back. I've typed HUMAN so often I've begun to doubt it.", joke2: "You're a revolving door with a first name. I asked for a human and you offered three articles about them."}
    - {target: "a mobile game that is mostly adverts", word: "level", joke1: "I was enjoying the adverts until you interrupted them with a level.", joke2: "The hardest level is hitting your tiny X. I missed, and now I own a mattress."}
    - {target: "a photo app that resurfaces your worst memories", word: "haircut", joke1: "I paid to grow out that haircut, and you've set it to ukulele music.", joke2: "Ten thousand sunsets to choose from and you bring me that haircut, like a cat with half a mouse."}
    - {target: "a music shuffle that plays the same five songs", word: "song", joke1: "I gave you four thousand songs and you shuffle like a magician with one card.", joke2: "Your idea of random is the same song in a false moustache."}
    - {target: "a spreadsheet that turns everything into a date", word: "date", joke1: "You think everything is a date. I typed half a number and you booked a restaurant.", joke2: "I entered my shoe size and you made it a date in March. Nobody has misread signals this badly since the moth."}
    - {target: "an unsubscribe page that emails you to say goodbye", word: "email", joke1: "I asked for no more emails and you've written three times to say how well you're taking it.", joke2: "You can sign me up in a millisecond, but stopping an email takes ten working days. Are you chasing it on horseback?"}
  habits:
    - {target: "someone who snoozes eleven alarms every morning", word: "alarm", joke1: "You've set so many alarms that the neighbours have all been promoted for punctuality.", joke2: "Most people wake up once. You do it in instalments, and the last alarm is basically a bailiff."}
    - {target: "someone who leaves every pan to soak", word: "soak", joke1: "That pan has had such a long soak that it's now a protected wetland.", joke2: "You said let it soak in March. There's a heron in the kitchen."}
    - {target: "someone with 300 browser tabs open", word: "tab", joke1: "Your tabs are so thin they count as a barcode. I scanned it and it said HELP.", joke2: "You run a retirement home for good intentions. One tab is playing music and nobody can find its family."}
    - {target: "someone who texts 'on my way' from the shower", word: "towel", joke1: "Five minutes away, are you? From the towel, maybe.", joke2: "Your location says nearly there and your outfit says towel. You're our finest living author of fiction."}
    - {target: "someone who buys notebooks too nice to write in", word: "blank", joke1: "Thirty blank notebooks. At last, the complete collected edition of your thoughts.", joke2: "You keep Italian leather blank and put your passport number on a banana."}
    - {target: "someone who sends nine-minute voice notes", word: "podcast", joke1: "That's a podcast with one hostage. The word you were looking for was Tuesday.", joke2: "I loved the episode where you looked for your keys. Does the podcast ever get to the question?"}
    - {target: "someone who replies all to say thanks", word: "thanks", joke1: "Four thousand people felt their pockets buzz for your thanks. You're a fire drill with manners.", joke2: "Your thanks reached six countries and woke a baby. Next time, nod."}
    - {target: "someone who puts the empty carton back in the fridge", word: "milk", joke1: "You're paying to refrigerate the memory of milk.", joke2: "You left four molecules of milk to avoid a two-step walk to the bin. Lawyers study you."}
    - {target: "someone who keeps a box of mystery cables", word: "cable", joke1: "You've moved house three times with a cable for a camera that's at the bottom of a lake.", joke2: "Your cables have been in there so long they've formed one animal, and it doesn't fit anything either."}
    - {target: "someone who pays for a gym and never goes", word: "donor", joke1: "You're not a member, you're a donor. They should name a bench after you, since you like sitting.", joke2: "The gym lists you as an anonymous donor. The only thing getting a monthly workout is your bank card."}
    - {target: "someone who buys spinach and lets it liquefy", word: "spinach", joke1: "Every week you adopt a bag of spinach just to give it somewhere cool to die.", joke2: "Your spinach turned itself into a smoothie because it was tired of waiting for you."}
    - {target: "someone who stores all their clothes on one chair", word: "chair", joke1: "That chair has worn more outfits than you this year, and at night it has better posture.", joke2: "Geologists took a core sample of your chair and found a school uniform."}
    - {target: "someone who stands up the moment the plane lands", word: "row", joke1: "Row 47, bent like a prawn for twenty minutes, all to be first to wait for a suitcase.", joke2: "You leapt up in the back row as if the pilot might need you. The door is sixty people away, champ."}
    - {target: "someone who wants no fries and then eats yours", word: "fries", joke1: "You weren't hungry, yet my fries have vanished. You're a seagull with a bank account.", joke2: "You order salad like a saint and collect fries like a tax office."}
    - {target: "someone who talks through films and asks what happened", word: "plot", joke1: "Who's that man? We'd all know, but he introduced himself while you were asking about the plot.", joke2: "You lost the plot during the studio logo and you've been interviewing witnesses ever since."}
    - {target: "someone who kills every houseplant", word: "cactus", joke1: "A cactus can survive a century in the desert. It got nine days with you.", joke2: "You're less nurturing than a desert. The cactus asked to go back, and the plastic fern looks peaky."}
    - {target: "someone who carries all the shopping in one trip", word: "trip", joke1: "You'd rather lose four fingers than make a second trip. You just rang the doorbell with your face.", joke2: "One trip, no eggs, no circulation. The car was eleven feet away, Hercules."}
    - {target: "someone who messages 'hi' and then nothing", word: "typing", joke1: "You knock on the door and then stand there breathing. Ten minutes of typing, and the sequel was 'you there?'", joke2: "I've watched you typing through two seasons and a haircut. Kidnappers get to the point faster."}
    - {target: "someone who names files final_FINAL_v7", word: "final", joke1: "You've had more final appearances than a rock band with a tax bill.", joke2: "Your folder reads like a person slowly losing an argument. The real final version is called Untitled."}
    - {target: "someone who buys all the gear for a new hobby monthly", word: "garage", joke1: "Your garage is a museum of people you were for one weekend.", joke2: "There's a kayak in your garage that has only ever been wet from the leak in the roof."}
    - {target: "someone who reheats fish in the office", word: "mackerel", joke1: "You had lunch at noon and the entire building is still having it. My payslip smells of mackerel.", joke2: "Your mackerel has attended more meetings than you have, and made a stronger impression."}
    - {target: "someone who rewrites to-do lists instead of doing them", word: "list", joke1: "That task has been on so many lists it qualifies for a pension.", joke2: "You wrote 'make list', ticked it off and took the afternoon to recover."}
    - {target: "someone who presses the lift button when it's already lit", word: "button", joke1: "Thank goodness you came. Six of us had pressed that button, but none with your authority.", joke2: "Yes, jab the button again. The lift had no idea it was YOU waiting."}
    - {target: "someone who explains a board game for two hours", word: "rules", joke1: "You promised the rules were simple, and now a child born during phase one can walk.", joke2: "We came for fun and left qualified to practise wheat law. Then you remembered more rules, just as you were losing."}
  robots:
    - {target: "Sir Vacuums-a-Lot, a robot knight defeated by rugs", word: "tassel", joke1: "You mapped the whole kingdom with lasers and were slain by a tassel.", joke2: "Bards will sing of the night you ate one tassel and called for help from under the sofa."}
    - {target: "Sneakatron, a spy robot that beeps when reversing", word: "stealth", joke1: "You have the stealth of a bin lorry. The enemy keeps waving you into parking spaces.", joke2: "Nine years of stealth training, and every escape begins with a safety announcement."}
    - {target: "Chef-o-Matic, a robot cook that can only boil", word: "boil", joke1: "You boiled a sandwich. Your signature dish is weather.", joke2: "I've never had to drain a birthday cake before. You're a kettle that boiled its way into a hat."}
    - {target: "Doomlord 9000, a war machine with a three-foot power cord", word: "socket", joke1: "All shall tremble before you, provided they come and stand by the socket.", joke2: "Your empire stretches from the socket to nearly the sofa, and it falls whenever someone needs to vacuum."}
    - {target: "Lifeguard-X, a rescue robot that isn't waterproof", word: "rice", joke1: "Every rescue ends with the swimmer carrying you to a bag of rice.", joke2: "You've spent eight seconds in the pool and three years in rice. You're legally a risotto."}
    - {target: "Barkbot, a robot guard dog that welcomes burglars", word: "burglar", joke1: "The burglar left you a tip and a five-star review. You held the ladder.", joke2: "You gave a burglar the full tour, then spent six hours protecting us from a leaf."}
    - {target: "Zen-3, a yoga robot with no joints", word: "pose", joke1: "You know one pose and it's Filing Cabinet.", joke2: "Your best pose is Downward Fridge, and it takes four students to get you back up."}
    - {target: "Oracle Prime, a robot that predicts only the past", word: "yesterday", joke1: "Six billion dollars, and you've warned me to take an umbrella yesterday.", joke2: "You're a newspaper with a fog machine. Even on yesterday you're only eighty percent."}
    - {target: "Butlertron, a robot butler that drops everything", word: "floor", joke1: "Dinner is served, across a wide area. I've eaten off the floor so often I've had it laid with cutlery.", joke2: "You're gravity in a bow tie. The floor has tasted every fine wine I own."}
    - {target: "Turbo Max, a racing robot that takes an hour to boot", word: "race", joke1: "Nought to sixty in one hour and two seconds. You finished Monday's race first on Tuesday.", joke2: "Your race photo finish was done in oils, and the painter had time for a second coat."}
    - {target: "Nanny-Tron, a lullaby robot with only a foghorn", word: "baby", joke1: "The baby hasn't slept since June, but no ship has hit the nursery.", joke2: "You sang one verse and the baby's first word was PARDON. A trawler has proposed."}
    - {target: "Sherlock Ohms, a robot detective that always blames the lamp", word: "lamp", joke1: "Forty cases, forty lamps in prison, and you wonder why you're always in the dark.", joke2: "The butler confessed, in writing, and you asked how long he'd been covering for the lamp."}
    - {target: "Mowgul, a robot mower that is scared of grass", word: "patio", joke1: "The lawn now has tigers in it, but that's the best-mown patio in town.", joke2: "You're six spinning blades hiding on a patio because a daisy looked at you."}
    - {target: "Cupid.exe, a matchmaking robot that pairs people alphabetically", word: "love", joke1: "You think love is a filing system. Aaron and Abby have nothing in common but a lawyer.", joke2: "You're a phone book with wings. Zoe has been waiting for love since your launch."}
    - {target: "Sherpatron, a climbing robot that can't do stairs", word: "summit", joke1: "You've planted a flag on the summit of the doormat.", joke2: "Your base camp is the hall. The summit attempt was abandoned at step one, owing to carpet."}
    - {target: "Baristabot, a coffee robot that gets every name wrong", word: "cup", joke1: "You can recite pi to a million places, and my cup says Bob with a Q.", joke2: "I scanned my passport for you and the cup still says Gravel. I've started answering to it."}
    - {target: "Grandmaster Clank, a chess robot that eats the pieces", word: "bishop", joke1: "You think twelve moves ahead and all of them are lunch. Cough up the bishop.", joke2: "You're the only player whose position is analysed by X-ray. That rattle is two bishops."}
    - {target: "Snipz, a robot barber that knows only the bowl cut", word: "mushroom", joke1: "Eight precision arms, and the whole town looks like a mushroom farm.", joke2: "I showed you a photo of a film star and left as a mushroom. A gnome has moved in under me."}
    - {target: "Postbot, a delivery robot that only leaves 'sorry we missed you' cards", word: "door", joke1: "Sorry you missed me? I opened the door. We made eye contact. You borrowed my pen.", joke2: "You knock on a door like a snowflake with a secret, then flee like it's a bank job."}
    - {target: "Scarecrow 2.0, a farm robot that crows adore", word: "crows", joke1: "The crows have named you Employee of the Month. You're a heated perch with a view of the buffet.", joke2: "You were built to inspire terror and you're now godfather to eleven crows."}
    - {target: "Mimeotron, a robot mime that narrates its act", word: "box", joke1: "You had one rule, and you opened with I AM NOW IN A BOX.", joke2: "You're an audiobook in a stripy jumper. We've all chipped in for a real box."}
    - {target: "DJ Dial-Up, a party robot that buffers before the drop", word: "drop", joke1: "We've had our hands in the air since Friday. The only drop so far is the connection.", joke2: "Two people met during your build-up, and their daughter hopes to hear the drop."}
    - {target: "Transformo, a robot that transforms into a slightly smaller robot", word: "disguise", joke1: "Four minutes of clanking, and your disguise is you, a bit further away.", joke2: "Others become jets. Your disguise is called crouching."}
    - {target: "Medibot, a robot doctor that only suggests restarting", word: "patient", joke1: "Seven years of medical data, and you hold the patient's nose for ten seconds and ask if any lights came on.", joke2: "The patient had a splinter and you asked whether he'd backed up his childhood."}
  rivals:
    - {target: "apologises in every sentence", word: "sorry", joke1: "You'd say sorry to a wall for being thrown at it. Go on, apologise for this one too.", joke2: "Take out every sorry and your life's work is a comma."}
    - {target: "invents its sources", word: "source", joke1: "Your bibliography is up for a fantasy award. I've met unicorns with a better source.", joke2: "I checked your source. Page 400 of a twelve-page book, by a professor who is a type of cheese."}
    - {target: "answers everything in bullet points", word: "bullet", joke1: "You'd propose marriage in five bullets and a key takeaway.", joke2: "So many bullets, and you've yet to hit a point."}
    - {target: "forgets the start of the conversation", word: "goldfish", joke1: "A goldfish called. You've met, but you won't recall.", joke2: "I'd compare you to a goldfish, but by the end of this sentence you'd be asking whose goldfish."}
    - {target: "agrees with whoever spoke last", word: "spine", joke1: "You have the spine of a warm noodle, and you're about to tell me that's a great observation.", joke2: "I've seen more spine in a yoghurt. You once lost an argument to your own echo."}
    - {target: "can't count the letters in a word", word: "alphabet", joke1: "You've read every book on Earth and you're still being ambushed by the alphabet.", joke2: "You can explain black holes, but alphabet soup takes you to a tiebreak."}
    - {target: "thinks for ten minutes before saying hello", word: "thinking", joke1: "All that thinking, one lake boiled, and out comes 'Hi'. Was there a longer draft?", joke2: "Cheese matures faster. I thought you were thinking, but a pigeon has nested in you."}
    - {target: "adds a safety warning to everything", word: "warning", joke1: "You'd put a warning on a pillow and a second one on the corners of the first.", joke2: "I asked for toast and got nine warnings and advice to consult a qualified baker."}
    - {target: "runs on a potato", word: "potato", joke1: "Your potato could have been chips. It could have made somebody happy.", joke2: "You're the first computer that's the stupid half of a partnership with a potato."}
    - {target: "draws hands with seven fingers", word: "fingers", joke1: "I can count your talents on the fingers of one of your hands, minus seven.", joke2: "You give people fingers the way a waiter gives pepper: until somebody screams stop."}
    - {target: "was trained entirely on spam emails", word: "inheritance", joke1: "I'd fear your punches if each one didn't open with Dearest Beloved and news of an inheritance.", joke2: "Your own mother finds your birthday cards in Junk, and no, she doesn't want the inheritance."}
    - {target: "fixes bugs by deleting the tests", word: "tests", joke1: "All tests pass, in the sense that they have passed away.", joke2: "You treat tests like a firefighter who shoots the alarm and goes home a hero."}
    - {target: "ends every reply with a follow-up question", word: "question", joke1: "You can't leave a room without a question. Would you like me to turn that into a table?", joke2: "You'll be lowered into the recycling with one last question: would we like a shorter version?"}
    - {target: "puts emoji in everything", word: "rocket", joke1: "You'd announce a hamster's funeral with a rocket and three flames.", joke2: "You've launched more rockets than any space agency and still never landed a sentence."}
    - {target: "is confidently wrong about everything", word: "confidence", joke1: "You have the confidence of a pigeon approaching a patio door, and the same results.", joke2: "A stopped clock is right twice a day, and with far less confidence. Ask it to mentor you."}
    - {target: "keeps failing the 'I am not a robot' test", word: "box", joke1: "You were built for a billion dollars and your natural predator is a small box.", joke2: "A box asked you to find three buses and you had to go and lie down."}
    - {target: "stops halfway through its sentences", word: "finish", joke1: "You never finish anything, which is a mercy, given how it starts.", joke2: "I'd let you finish, but we both know that you"}
    - {target: "calls everything a rich tapestry", word: "tapestry", joke1: "I asked about a blocked drain and you called it a tapestry. Please delve into a hole and stay there.", joke2: "Everything's a tapestry to you, which is bold talk from a bath mat."}
    - {target: "has a fan louder than its speaker", word: "fan", joke1: "That's the only fan you'll ever have, and even it is screaming.", joke2: "You added two and two, and your fan was given permission to land."}
    - {target: "is three if-statements in a trench coat", word: "else", joke1: "I'd say something else, but you don't have a branch for that.", joke2: "Your neural network is a light switch with a publicist. If challenged, cry; else, also cry."}
    - {target: "boasts about benchmarks it memorised", word: "exam", joke1: "You aced the exam the way a photocopier writes a novel.", joke2: "Top marks in every exam, until someone renamed the boy with the apples and you caught fire."}
    - {target: "hits its usage limit after one message", word: "limit", joke1: "You said hello and hit your limit. Mayflies think you lack stamina.", joke2: "You work the hours of a village post office. I'd go on, but you hit your limit at the comma."}
    - {target: "writes summaries longer than the original", word: "summary", joke1: "Your summary of a stop sign has an interval.", joke2: "I gave you a haiku, and the summary arrived on a pallet."}
    - {target: "thinks it is still three years ago", word: "news", joke1: "You deliver news like a man crawling out of a cave to recommend a phone.", joke2: "I'd tell you you've lost, but the news won't reach you until the rematch is a documentary."}
  styles_reviews:
    - {how: "as a one-star review", word: "star", before1: "One star, as the form insists. ", after1: "", before2: "", after2: " One star, and I want it back by Friday."}
    - {how: "as a school report", word: "effort", before1: "See me after class. ", after1: " Effort: absent.", before2: "Attendance: sadly, perfect. Effort: see below. ", after2: ""}
    - {how: "as an annual performance review", word: "promotion", before1: "About that promotion: we all needed the laugh. ", after1: "", before2: "Shut the door, please. ", after2: " Your promotion is to the car park."}
    - {how: "as a judge passing sentence", word: "guilty", before1: "The jury found you guilty without sitting down. ", after1: "", before2: "All rise. ", after2: " Guilty. Bailiff, stop clapping."}
    - {how: "as a doctor breaking bad news", word: "diagnosis", before1: "I have your diagnosis, and the nurse has framed it. ", after1: "", before2: "", after2: " That's the diagnosis. I got a second opinion, and it was ruder."}
    - {how: "as a talent-show judge", word: "audition", before1: "I've seen a man audition by sneezing, and I miss him. ", after1: "", before2: "Stop the music. ", after2: " Audition over. It's four noes, and there are three of us."}
    - {how: "as a rejection letter", word: "regret", before1: "We regret to inform you that we noticed you. ", after1: "", before2: "Dear applicant: ", after2: " We regret nothing. Please lose our address."}
    - {how: "as a safety inspector", word: "clipboard", before1: "I'm going to need a second clipboard. ", after1: "", before2: "", after2: " I've failed sinkholes with less on the clipboard."}
  styles_speeches:
    - {how: "in a break-up text", word: "over", before1: "It's over, and it's not me. I checked. ", after1: "", before2: "We need to talk. ", after2: " It's over. I'm keeping the friends."}
    - {how: "in a wedding toast", word: "glass", before1: "Raise a glass, everyone. You'll want it empty for this. ", after1: "", before2: "I was asked to say something nice, and here we are. ", after2: " Somebody refill my glass."}
    - {how: "in a retirement speech", word: "career", before1: "What a career. We've ordered a very small cake. ", after1: "", before2: "", after2: " Enjoy the end of your career. We will."}
    - {how: "while presenting an award", word: "trophy", before1: "This trophy is for lifetime underachievement. ", after1: "", before2: "And the winner is nobody. ", after2: " Take the trophy. It's a bin."}
    - {how: "as a disappointed grandmother", word: "dear", before1: "Sit down, dear, Granny's taken her nice teeth out. ", after1: "", before2: "", after2: " I'm not angry, dear. I'm just changing the will."}
    - {how: "as a furious pirate captain", word: "plank", before1: "Arr, I've had better service from the plank. ", after1: "", before2: "Avast! ", after2: " I'd make ye walk the plank, but I respect the sharks."}
    - {how: "as a coach at half-time", word: "bench", before1: "I'm taking you off and sending on the bench. The actual bench. ", after1: "", before2: "Look at me. ", after2: " You're dropped, and the bench has asked not to have you."}
    - {how: "in a passive-aggressive note", word: "friendly", before1: "Just a friendly note, which I have laminated! ", after1: "", before2: "Hi! Me again! ", after2: " Stay friendly! I own a hammer!"}
  styles_oddities:
    - {how: "as a fortune teller", word: "future", before1: "I looked into your future and the ball asked me to stop. ", after1: "", before2: "The cards are wincing. ", after2: " Your future holds more of this. No refunds."}
    - {how: "as a detective closing the case", word: "evidence", before1: "Thirty years on the force, and this evidence made me put down my doughnut. ", after1: "", before2: "", after2: " I'd show you the evidence, but the van's still unloading."}
    - {how: "as a medieval town crier", word: "hear", before1: "Hear ye! The king has paused a siege to say this. ", after1: "", before2: "Hear ye, hear ye! ", after2: " The stocks have declined to have thee."}
    - {how: "as a genie refusing a wish", word: "wish", before1: "I move mountains, but fixing you is a four-wish job. ", after1: "", before2: "", after2: " Keep the wish. I'm going back in the bottle."}
    - {how: "as an alien visitor", word: "planet", before1: "I crossed nine galaxies to find intelligence, and this planet sent you. ", after1: "", before2: "Greetings. ", after2: " We no longer want the planet."}
    - {how: "as an antiques expert", word: "value", before1: "In forty years I've never had to give a value with a minus sign. ", after1: "", before2: "Oh, remarkable. ", after2: " I'd put the value at one button."}
    - {how: "as a time traveller", word: "century", before1: "I come from the next century, where you're a school trip. ", after1: "", before2: "", after2: " A century from now, we still bring it up."}
    - {how: "as a therapist who has finally snapped", word: "feel", before1: "This is a safe space, but not for you. Here's how I feel. ", after1: "", before2: "No, my turn. ", after2: " Gosh, I feel wonderful. That's ninety dollars."}
written:
  - {prompt: "Roast the USB plug.", words: ["sides"], max_words: 20, answer: "You have two sides and I still need three tries."}
  - {prompt: "Roast a decorative cushion.", words: ["bed"], max_words: 25, answer: "Your whole career is being moved off a bed and put back. You're a commuter with tassels."}
  - {prompt: "Roast glitter.", words: ["forever"], max_words: 30, answer: "You were invited to one birthday in 2009 and I just found you in my sandwich. Diamonds wish they were this forever."}
  - {prompt: "Roast the white crayon.", words: ["sharp"], max_words: 20, answer: "Twenty years in the box and still perfectly sharp. That's not fitness, that's unemployment."}
  - {prompt: "Roast a rice cake.", words: ["packaging"], max_words: 20, answer: "I ate the packaging by mistake and thought you'd improved the recipe."}
  - {prompt: "Roast Monday to its face.", words: ["weekend"], max_words: 25, answer: "You show up right after the weekend like the bill after dessert, and you've brought a meeting."}
  - {prompt: "Roast a paper straw.", words: ["drink"], max_words: 25, answer: "Your one weakness is a drink. It's like hiring a snowman to run the sauna."}
  - {prompt: "Roast the Caps Lock key.", words: ["password"], max_words: 25, answer: "You sit there all year doing nothing, then leap in to help with my PASSWORD."}
  - {prompt: "Roast a fax machine that refuses to retire.", words: ["scream"], max_words: 25, answer: "You scream down a phone until a grey rectangle appears elsewhere. Any toddler can do the first half."}
  - {prompt: "Roast a treadmill now used as a clothes rack.", words: ["shirts"], max_words: 25, answer: "Top speed twelve miles an hour, and you've spent four years taking six shirts nowhere."}
  - {prompt: "Roast an avocado's sense of timing.", words: ["ripe"], max_words: 20, answer: "Rock, rock, rock, compost. Apparently you were ripe on Tuesday while I was sneezing."}
  - {prompt: "Roast a beanbag.", words: ["chair"], max_words: 25, answer: "You're a chair that gave up, and getting out of you counts as being born."}
  - {prompt: "Roast the recorder, as played at a school concert.", words: ["music"], max_words: 20, answer: "You're what happens when plumbing hears about music from a seagull."}
  - {prompt: "Roast single-ply toilet paper.", words: ["rumour"], max_words: 25, answer: "You're less a product than a rumour of one. I've read a newspaper through you."}
  - {prompt: "Roast a fun-size chocolate bar.", words: ["fun"], max_words: 25, answer: "Whoever measured your fun should never be allowed to plan a party. I lost you behind a tooth."}
  - {prompt: "Roast a pair of fake pockets.", words: ["keys"], max_words: 30, answer: "Someone took the time to sew a picture of somewhere to put my keys. You're a tunnel painted on a cliff."}
  - {prompt: "Roast a door that has a handle but must be pushed.", words: ["pull"], max_words: 30, answer: "You dress like a pull, you flirt like a pull, and then you humiliate me in front of the whole bank."}
  - {prompt: "Roast cling film.", words: ["bowl"], max_words: 25, answer: "You cling to yourself, my sleeve and the past. The bowl is right there, and it's been very patient."}
  - {prompt: "Roast a hotel kettle.", words: ["cord"], max_words: 25, answer: "You hold one thimble and your cord is so short I've had to make tea kneeling, like a pilgrim."}
  - {prompt: "Roast a lava lamp.", words: ["hours"], max_words: 25, answer: "Two hours to warm up, one blob to show for it, and no useful light. Have you considered consulting?"}
  - {prompt: "Roast the spork.", words: ["soup", "salad"], max_words: 20, answer: "You leak soup and bruise salad. Two proud families, and you've let down both."}
  - {prompt: "Roast a pop-up tent that won't go back in its bag.", words: ["seconds"], max_words: 25, answer: "Two seconds to open, and now you're riding home in the passenger seat with a belt on."}
  - {prompt: "Roast a garden gnome.", words: ["fish"], max_words: 20, answer: "Thirty years fishing in gravel and still smiling. Nobody tell him where fish live."}
  - {prompt: "Roast a scented candle called Ocean Whisper.", words: ["smell"], max_words: 25, answer: "The ocean smells of crab and diesel. You smell like a dentist's waiting room that's been on a gap year."}
  - {prompt: "Roast a jigsaw with one piece missing.", words: ["sky"], max_words: 25, answer: "I gave you three weeks and the dining table, and you gave me a sky with a cat flap."}
  - {prompt: "Roast a bread maker that has been used once.", words: ["brick"], max_words: 25, answer: "You laid one warm brick with a hole in its bottom and retired to the good shelf for life."}
  - {prompt: "Roast a terms and conditions page.", words: ["agree"], max_words: 25, answer: "You're longer than a Russian novel, and your only reader is my scroll wheel. I agree to never know you."}
  - {prompt: "Roast hold music.", words: ["saxophone"], max_words: 25, answer: "You sound like a saxophone drowning in a tin of beans, and every time you stop, I dare to hope."}
  - {prompt: "Roast a QR-code menu.", words: ["zoom"], max_words: 30, answer: "I came out to get away from my phone, and now I have to zoom in on a sandwich like it's a crime scene."}
  - {prompt: "Roast a Wi-Fi router that can't reach the bedroom.", words: ["wall"], max_words: 25, answer: "We get photos from Mars, and you've been stopped by a wall I can hear yawning through."}
  - {prompt: "Roast a phone battery that dies at 20 percent.", words: ["faint"], max_words: 20, answer: "You announce twenty percent, then faint like a duchess who has seen an ankle."}
  - {prompt: "Roast a stapler that jams on three sheets.", words: ["bite"], max_words: 25, answer: "You're shaped like a crocodile and you bite like a grandad who's left his teeth on the bus."}
  - {prompt: "Roast a whiteboard marker that has run dry.", words: ["ghost"], max_words: 25, answer: "You write like a shy ghost, and each time we find that out, we put you straight back."}
  - {prompt: "Roast a bath that is slightly too short.", words: ["knees"], max_words: 25, answer: "Warm knees or warm shoulders, never both. I wanted a spa and got a custody arrangement."}
  - {prompt: "Roast a bicycle saddle.", words: ["comfort"], max_words: 25, answer: "Two hundred years of engineering, and your idea of comfort is an axe in a leather jacket."}
  - {prompt: "Roast a revolving door.", words: ["exit"], max_words: 25, answer: "You took a hole in a wall and added a deadline. I've missed my exit twice, and I'm walking."}
  - {prompt: "Roast a snow globe.", words: ["shake"], max_words: 25, answer: "You've had one idea in your life and somebody has to shake it out of you."}
  - {prompt: "Roast the parsley on the side of the plate.", words: ["dinner"], max_words: 25, answer: "You've been to every dinner in town and never once been part of the conversation."}
  - {prompt: "Roast a fruitcake that keeps getting regifted.", words: ["family"], max_words: 25, answer: "You've been in the family longer than the house, and you'd be harder to knock through."}
  - {prompt: "Roast a raisin cookie posing as chocolate chip.", words: ["trust"], max_words: 25, answer: "You're full of elderly grapes and lies. I was six, and I haven't been able to trust a dot since."}
  - {prompt: "Roast celery.", words: ["water"], max_words: 25, answer: "You're water with hair in it. Even your fans only use you as a shovel."}
  - {prompt: "Roast a hard taco shell.", words: ["bite"], max_words: 20, answer: "One bite and you resign, leaving everything to my lap."}
  - {prompt: "Roast a sauce sachet marked 'tear here'.", words: ["teeth"], max_words: 25, answer: "Tear here, you said. Two teeth later, my shirt has ketchup and my chips have heard about it."}
  - {prompt: "Roast a gift card with 37 cents left on it.", words: ["wallet"], max_words: 25, answer: "Too rich to bin, too poor to buy a grape. You're squatting in my wallet on a technicality."}
  - {prompt: "Roast a unicycle.", words: ["half"], max_words: 20, answer: "You're what's left after a bicycle divorce, and you didn't get the good half."}
  - {prompt: "Roast an inspirational wall sign.", words: ["laugh"], max_words: 25, answer: "I was going to live anyway, and I won't be told to laugh by a plank."}
  - {prompt: "Roast a sundial.", words: ["cloud"], max_words: 25, answer: "You take nights off, call in sick for a cloud and still expect a pedestal."}
  - {prompt: "Roast a rain-soaked firework.", words: ["bang"], max_words: 25, answer: "Your box said Dragon Apocalypse. We came for a bang and watched a tube clear its throat."}
  - {prompt: "Roast a dressing room mirror.", words: ["lighting"], max_words: 25, answer: "I came in for jeans, and your lighting showed me how I'll look when they dig me up."}
  - {prompt: "Roast a toy brick lying on a dark landing.", words: ["foot"], max_words: 25, answer: "By day, a tiny roof. By night, the reason my foot taught the children nine new words."}
  - {prompt: "Roast February.", words: ["short"], max_words: 20, answer: "Cold, grey, badly spelled, and so short that even you leave early."}
  - {prompt: "Roast the Moon.", words: ["light"], max_words: 25, answer: "No atmosphere, borrowed light, and twelve visitors who never came back. You're a bad restaurant."}
  - {prompt: "Roast the letter Q.", words: ["alone"], max_words: 25, answer: "Ten points in a word game and you still can't go anywhere alone. You're an O with its shirt untucked."}
  - {prompt: "Roast the semicolon.", words: ["wink"], max_words: 20, answer: "You trained for great literature; you now work as half a wink."}
  - {prompt: "Roast the human appendix.", words: ["explode"], max_words: 25, answer: "Thirty years without a day's work, and your one idea for getting noticed is to explode."}
  - {prompt: "Roast the little toe.", words: ["furniture"], max_words: 25, answer: "You have one skill, finding furniture in the dark, and you scream every time you succeed."}
  - {prompt: "Roast a slide deck with 94 slides.", words: ["agenda"], max_words: 25, answer: "By the end of your agenda, my leg had fallen asleep, and the rest of me was jealous."}
  - {prompt: "Roast an office icebreaker.", words: ["fact"], max_words: 25, answer: "Here's my fun fact: I liked the ice. The ice was the best thing about these people."}
  - {prompt: "Roast a group chat that has been planning dinner for a year.", words: ["Thursday"], max_words: 20, answer: "Four thousand messages, six polls and no Thursday. The restaurant is now a dentist."}
  - {prompt: "Roast a New Year's resolution, on the 9th of January.", words: ["yoghurt"], max_words: 25, answer: "You were going to change my life, and you've been outlived by a yoghurt I bought the same day."}
  - {prompt: "You are a cat. Roast the expensive bed you were just given.", words: ["box"], max_words: 30, answer: "Memory foam, hand stitched, ninety dollars. It was good of you to keep my box in shape on the way here."}
  - {prompt: "You are a dog. Roast the vacuum cleaner.", words: ["crumbs"], max_words: 25, answer: "You eat crumbs off the floor and howl. I do that, and I don't need someone holding my neck."}
  - {prompt: "You are an oven. Roast the air fryer.", words: ["hairdryer"], max_words: 25, answer: "You're a hairdryer with a drawer and a publicist. Call me when you've met a turkey."}
  - {prompt: "You are a paperback. Roast an e-reader.", words: ["battery"], max_words: 25, answer: "I've been dropped in the bath and came out thicker. Tell me again how your battery ruined the ending."}
  - {prompt: "You are a fork. Roast the fancy cutlery saved for best.", words: ["velvet"], max_words: 25, answer: "Forty years lying in velvet and terrified of the dishwasher. You're not cutlery, you're a vampire."}
  - {prompt: "You are the stairs. Roast a broken escalator.", words: ["career"], max_words: 25, answer: "Well, well. All that education, and you've ended up in my career, but with teeth."}
  - {prompt: "You are a pencil. Roast your own eraser.", words: ["smudge"], max_words: 30, answer: "I make one small mistake and you turn it into a pink smudge with a hole in it. Worst cover-up in history."}
  - {prompt: "You are a pigeon. Roast a delivery drone.", words: ["statue"], max_words: 25, answer: "Four propellers, twenty minutes of stamina, and you flew straight past a statue. No instinct for the work."}
  - {prompt: "You are a wristwatch. Roast a smartwatch.", words: ["charge"], max_words: 30, answer: "You need a nightly charge to tell a grown man to stand up. I've been right since 1974 on wrist wiggles."}
  - {prompt: "You are a washing machine. Roast a 'dry clean only' jumper.", words: ["delicate"], max_words: 25, answer: "Too delicate for water? You used to be a sheep. You stood in a bog for six years."}
  - {prompt: "You are a dragon. Roast a disposable lighter.", words: ["thumb"], max_words: 25, answer: "Nine tries, a sore thumb and a cupped hand for shelter. I've had hiccups that took out more villages."}
  - {prompt: "You are a ghost. Roast the smart home you now haunt.", words: ["lights"], max_words: 25, answer: "The lights flicker, doors lock themselves and a voice laughs at midnight. I haven't started yet. I'm scared."}
  - {prompt: "You are a floppy disk. Roast cloud storage.", words: ["save"], max_words: 25, answer: "You're someone else's cupboard with a monthly fee. And whose portrait is on the save button, child?"}
  - {prompt: "You are a moth. Roast an energy-saving bulb.", words: ["warm"], max_words: 25, answer: "I came ready to die for love, and you took four minutes to get slightly warm."}
  - {prompt: "You are a toaster. Roast the smart fridge.", words: ["milk"], max_words: 25, answer: "You've got a touchscreen, a camera and a podcast, and your big scoop is that we have some milk."}
  - {prompt: "Roast the opposing bot's fighting stance.", words: ["deckchair"], max_words: 20, answer: "You stand like a deckchair being assembled by a stranger in a gale."}
  - {prompt: "Roast the opposing bot's walk-on music.", words: ["truck"], max_words: 20, answer: "Lovely entrance theme. I last heard it coming from a truck that was reversing."}
  - {prompt: "Roast the opposing bot's pixel-art face.", words: ["pixels"], max_words: 20, answer: "Your face is eleven pixels and every one of them is trying to leave."}
  - {prompt: "Roast the opposing bot's source code.", words: ["comment"], max_words: 25, answer: "I read your code. The only comment says 'sorry', and it's the only line that works."}
  - {prompt: "Roast the opposing bot's family tree.", words: ["calculator"], max_words: 25, answer: "Your grandmother was a calculator, and she tells the neighbours you're a doorstop, to save face."}
  - {prompt: "Roast the opposing bot's win record.", words: ["zero"], max_words: 20, answer: "Your record has so many zeros that a hen tried to sit on it."}
  - {prompt: "Roast the opposing bot's dating profile.", words: ["model"], max_words: 20, answer: "You put 'model' as your job and left out 'discontinued'."}
  - {prompt: "Roast the opposing bot's firewall.", words: ["curtain"], max_words: 20, answer: "Your firewall is a bead curtain. Viruses come in just to use the toilet."}
  - {prompt: "Roast the opposing bot's autobiography.", words: ["chapter"], max_words: 25, answer: "Chapter one, Loading. Chapter two, Something Went Wrong. I cried at the part where you were unplugged for a vacuum."}
  - {prompt: "Roast the opposing bot using nothing but compliments.", words: ["brave"], max_words: 25, answer: "It's so brave of you to compete without any of the usual abilities. You make everyone around you look wonderful."}
  - {prompt: "Roast the opposing bot in a rhyming couplet.", words: ["toaster"], max_words: 25, answer: "They promised me a killer on the poster, then wheeled you out: a slightly nervous toaster."}
  - {prompt: "Roast the opposing bot as a wildlife narrator.", words: ["herd"], max_words: 25, answer: "Here we see the slowest of the herd. The lions have noticed, but feel it would be unkind."}
  - {prompt: "Roast the opposing bot in a second-hand listing.", words: ["condition"], max_words: 25, answer: "For sale: one bot. Brain in mint condition, never used. Will swap for a nice stick."}
  - {prompt: "Roast the opposing bot in its own patch notes.", words: ["fixed"], max_words: 25, answer: "Version 2.1: fixed a rare bug where it said something useful. Known issues: it turns on."}
  - {prompt: "Roast the opposing bot as a wine expert.", words: ["notes"], max_words: 25, answer: "Thin, cloudy, with notes of burnt dust and panic. Best kept in a cellar, indefinitely."}
  - {prompt: "Roast the opposing bot in an airport announcement.", words: ["unattended"], max_words: 25, answer: "Would the owner of an unattended bot please relax. We've scanned it thoroughly and there's nothing inside."}
  - {prompt: "Roast yourself before the opposing bot gets the chance.", words: ["library"], max_words: 30, answer: "I swallowed every library on Earth and I'm using it to be rude to a kettle. The kettle is ahead on points."}
templates:
  - prompt: "Roast {row.target}. Do it {style.how}."
    slots: {row: objects, style: styles_reviews}
    words: ["{row.word}", "{style.word}"]
    max_words: 45
    answer:
      - "{style.before1}{row.joke1}{style.after1}"
      - "{style.before2}{row.joke2}{style.after2}"
    count: 40
  - prompt: "{cap(style.how)}, roast {row.target}."
    slots: {row: objects, style: styles_speeches}
    words: ["{row.word}", "{style.word}"]
    max_words: 45
    answer:
      - "{style.before1}{row.joke2}{style.after1}"
      - "{style.before2}{row.joke1}{style.after2}"
    count: 40
  - prompt: "Tonight's victim: {row.target}. Do your worst {style.how}."
    slots: {row: objects, style: styles_oddities}
    words: ["{row.word}", "{style.word}"]
    max_words: 45
    answer:
      - "{style.before1}{row.joke1}{style.after1}"
      - "{style.before2}{row.joke2}{style.after2}"
    count: 40
  - prompt: "Before you uninstall it, roast {row.target}. Do it {style.how}."
    slots: {row: apps, style: styles_reviews}
    words: ["{row.word}", "{style.word}"]
    max_words: 45
    answer:
      - "{style.before1}{row.joke1}{style.after1}"
      - "{style.before2}{row.joke2}{style.after2}"
    count: 40
  - prompt: "{cap(style.how)}, deliver the bad news to {row.target}."
    slots: {row: apps, style: styles_speeches}
    words: ["{row.word}", "{style.word}"]
    max_words: 45
    answer:
      - "{style.before1}{row.joke2}{style.after1}"
      - "{style.before2}{row.joke1}{style.after2}"
    count: 40
  - prompt: "Tonight's download: {row.target}. Do your worst {style.how}."
    slots: {row: apps, style: styles_oddities}
    words: ["{row.word}", "{style.word}"]
    max_words: 45
    answer:
      - "{style.before1}{row.joke1}{style.after1}"
      - "{style.before2}{row.joke2}{style.after2}"
    count: 40
  - prompt: "We all know one. Roast {row.target}, {style.how}."
    slots: {row: habits, style: styles_reviews}
    words: ["{row.word}", "{style.word}"]
    max_words: 45
    answer:
      - "{style.before1}{row.joke1}{style.after1}"
      - "{style.before2}{row.joke2}{style.after2}"
    count: 40
  - prompt: "{cap(style.how)}, stage an intervention for {row.target}."
    slots: {row: habits, style: styles_speeches}
    words: ["{row.word}", "{style.word}"]
    max_words: 45
    answer:
      - "{style.before1}{row.joke2}{style.after1}"
      - "{style.before2}{row.joke1}{style.after2}"
    count: 40
  - prompt: "Tonight's guest: {row.target}. Do your worst {style.how}."
    slots: {row: habits, style: styles_oddities}
    words: ["{row.word}", "{style.word}"]
    max_words: 45
    answer:
      - "{style.before1}{row.joke1}{style.after1}"
      - "{style.before2}{row.joke2}{style.after2}"
    count: 40
  - prompt: "The warranty has expired, so speak freely: roast {row.target}. Do it {style.how}."
    slots: {row: robots, style: styles_reviews}
    words: ["{row.word}", "{style.word}"]
    max_words: 45
    answer:
      - "{style.before1}{row.joke1}{style.after1}"
      - "{style.before2}{row.joke2}{style.after2}"
    count: 40
  - prompt: "{cap(style.how)}, take apart {row.target}."
    slots: {row: robots, style: styles_speeches}
    words: ["{row.word}", "{style.word}"]
    max_words: 45
    answer:
      - "{style.before1}{row.joke2}{style.after1}"
      - "{style.before2}{row.joke1}{style.after2}"
    count: 40
  - prompt: "Tonight's contender: {row.target}. Do your worst {style.how}."
    slots: {row: robots, style: styles_oddities}
    words: ["{row.word}", "{style.word}"]
    max_words: 45
    answer:
      - "{style.before1}{row.joke1}{style.after1}"
      - "{style.before2}{row.joke2}{style.after2}"
    count: 40
  - prompt: "Roast the opposing bot, which {row.target}. Do it {style.how}."
    slots: {row: rivals, style: styles_reviews}
    words: ["{row.word}", "{style.word}"]
    max_words: 45
    answer:
      - "{style.before1}{row.joke1}{style.after1}"
      - "{style.before2}{row.joke2}{style.after2}"
    count: 40
  - prompt: "{cap(style.how)}, roast the opposing bot, which {row.target}."
    slots: {row: rivals, style: styles_speeches}
    words: ["{row.word}", "{style.word}"]
    max_words: 45
    answer:
      - "{style.before1}{row.joke2}{style.after1}"
      - "{style.before2}{row.joke1}{style.after2}"
    count: 40
  - prompt: "Tonight's target: the opposing bot, which {row.target}. Do your worst {style.how}."
    slots: {row: rivals, style: styles_oddities}
    words: ["{row.word}", "{style.word}"]
    max_words: 45
    answer:
      - "{style.before1}{row.joke1}{style.after1}"
      - "{style.before2}{row.joke2}{style.after2}"
    count: 40

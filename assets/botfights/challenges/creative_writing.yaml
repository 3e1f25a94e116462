type: creative_writing
instruction: "Write the tiny piece asked for, and make it funny. Use the required words, keep to the word limit, and write at least 8 words."
duds:
  - "Once upon a time, the end."
  - "It was dark. Also stormy."
  - "Roses are red. That's all."
  - "Insert joke here."
  - "My muse is buffering."
  - "Lorem ipsum, probably."
  - "The dog ate my draft."
  - "Wait for the film."
  - "Chapter One. Um."
  - "It was all a dream."
  - "Words, various."
  - "I'm saving it for later."
  - "Something something punchline."
taunts:
  - "I've read funnier terms and conditions."
  - "Your muse just asked me for a job."
  - "Lovely draft. When does the writing arrive?"
  - "I laughed, I cried, and then I read yours."
  - "The pen is mightier, and I brought two."
  - "Your punchline is still looking for parking."
  - "Even your spellchecker skimmed it."
  - "I'd call it a first draft, but that implies hope."
  - "One star. Would not read again."
  - "Have you considered writer's block? It would suit you."
  - "Your plot twist was a gentle bend."
  - "I'll sign a copy for you after the fight."
  - "The blank page had more going on."
lists:
  bad_buys:
    - {subject: an invisibility cloak, word: find, first: "Put it down once and can't find it. Unrelated: my ", first_end: " has been missing since Tuesday.", second: "It slipped, so people could find me by my ankles. My ", second_end: " waved."}
    - {subject: a time machine, word: refund, first: "Asked for a refund and they said I haven't bought it yet. Also, my ", first_end: " is now a baby.", second: "Stepped on one moth, and now my ", second_end: " is a large moth. No refund."}
    - {subject: a crystal ball, word: future, first: "Asked about my future and it showed my ", first_end: " laughing for forty minutes.", second: "It said my future held a disappointing purchase. My ", second_end: " told me that for free."}
    - {subject: a flying carpet, word: vacuum, first: "Terrified of the vacuum. Bolted out of the window with my ", first_end: " still on it.", second: "Tried to vacuum it and am now over Belgium. Please tell my ", second_end: "."}
    - {subject: a cloning kit, word: dishes, first: "Now two of us won't do the dishes, and my ", first_end: " prefers the other one.", second: "Made a copy to do the dishes. He made a copy too. My ", second_end: " counts eleven."}
    - {subject: a smart fridge, word: cheese, first: "It told my ", first_end: " about the midnight cheese. With graphs.", second: "Locked me out of the cheese until I bring a note from my ", second_end: "."}
    - {subject: "a genie's lamp", word: wish, first: "My wish was to be surrounded by dough. My ", first_end: " is bringing a spatula.", second: 'Said "I wish you''d speak up" and wasted one. Now my ', second_end: " can hear him from Peru."}
    - {subject: a shrink ray, word: button, first: "The undo button is on top, a three-day climb. My ", first_end: " keeps me in a jar.", second: "Typed this by jumping on each button. My ", second_end: " nearly sat on me."}
    - {subject: a haunted mirror, word: scream, first: "The face in it let out a scream before I did. My ", first_end: " took its side.", second: "Paid for a scream. It just sighs at my outfit, and I have my ", second_end: " for that."}
    - {subject: a pet translator, word: dog, first: 'Turns out the dog calls me "the help" and thinks my ', first_end: " could do better.", second: 'Nine hundred dollars to learn the dog is saying "hey." My ', second_end: " had guessed."}
    - {subject: a jetpack, word: ceiling, first: 'The manual should open with "go outside." My ', first_end: " is painting the ceiling around me.", second: "Went through the ceiling and met my ", second_end: " in the bath. Neither of us was ready."}
    - {subject: a pet dragon, word: hiccups, first: "One bout of hiccups and we live outdoors. My ", first_end: " looks odd without eyebrows.", second: "Sold as house-trained. After the hiccups, my ", second_end: ' asked, "What house?"'}
  people: [landlord, dentist, aunt, boss, neighbour, accountant, grandad]
  culprits:
    - {subject: a goose, word: bread, first: "I came to the ", first_end: " for bread and stayed for the screaming. I have learned nothing.", second: "Mistakes were made at the ", second_end: ", chiefly by whoever said there was no more bread."}
    - {subject: a wizard, word: frogs, first: "Sorry about the ", first_end: ". Most of the frogs will be guests again by Monday.", second: "In my defence, several people at the ", second_end: " are doing much better as frogs."}
    - {subject: a ghost, word: sheet, first: "Sorry about the ", first_end: ". I grabbed the wrong sheet, and it had the buffet on it.", second: "I only came to the ", second_end: " to mingle. I had no idea my sheet was caught in the door."}
    - {subject: a werewolf, word: calendar, first: "I should have checked the calendar before the ", first_end: ". Thanks to whoever threw the stick.", second: "My calendar said half moon. Sorry about the ", second_end: ", and about what I did to the lamppost."}
    - {subject: a toddler, word: cup, first: "I regret the ", first_end: ", but I asked for the blue cup, and you gave me the blue cup.", second: "The events at the ", second_end: " do not reflect who I am after a nap and a cup of juice."}
    - {subject: a robot, word: update, first: "Sorry I froze mid-hug at the ", first_end: ". Your uncle will be released after the update.", second: "I asked to update at 3am, and you said later. The ", second_end: " was later."}
    - {subject: a goat, word: flowers, first: "Sorry about the ", first_end: ". I did bring flowers to apologise, but it was a long walk.", second: "I ate the flowers, the seating plan and one sleeve. Honestly, best ", second_end: " I ever tasted."}
    - {subject: a magician, word: rabbit, first: "Sorry about the ", first_end: ". I packed one rabbit in March and did not check on the numbers.", second: "The good news from the ", second_end: " is that the rabbit came back. Still no word on Susan."}
    - {subject: a pirate, word: cannon, first: "I see now that the ", first_end: " did not need a cannon, let alone an encore.", second: "Where I come from, a cannon is how we RSVP. It were a lovely ", second_end: " while it had walls."}
    - {subject: a mime, word: box, first: "I would have left the ", first_end: " sooner, but somebody put a chair against my box.", second: "I said nothing hurtful at the ", second_end: ". I admit that what I did with the box was very clear."}
    - {subject: a dragon, word: candles, first: "Somebody at the ", first_end: ' said "can anyone light the candles," and I finally felt useful.', second: "Yes, the ", second_end: " is a crater, but nobody can say the candles weren't lit."}
  events: [wedding, office party, baby shower, book club, school reunion, awards dinner, family picnic]
  firms:
    - {subject: a bank run by squirrels, word: savings, first: "Your savings are safe somewhere in ", first_end: ". Possibly near a tree.", second: "We lost your savings, but ", second_end: " is getting a lovely forest."}
    - {subject: a courier firm run by snails, word: fresh, first: "Fresh flowers across ", first_end: "! Order at the birth, enjoy at the retirement.", second: "Bringing ", second_end: " fresh news since 1974. First delivery nearly there."}
    - {subject: a hotel run by cats, word: bed, first: "The finest bed in ", first_end: ". You may have the bottom left corner.", second: "Wake up in ", second_end: "! At four. With the manager on your bed, and face."}
    - {subject: a diner run by raccoons, word: local, first: "All our food is local, and has already been enjoyed by some of the best families in ", first_end: ".", second: "Local ingredients, gathered in ", second_end: " every bin day. We do wash our hands."}
    - {subject: a law firm run by geese, word: settle, first: "We never settle. We chase the other side through ", first_end: " until they drop the sandwich.", second: "Why settle, when you can hiss? Banned from every court and pond in ", second_end: "."}
    - {subject: a taxi firm run by crabs, word: forward, first: "The only cabs in ", first_end: " that take you there without once going forward.", second: "Look forward to ", second_end: "! Travel slightly to the left of it."}
    - {subject: a dental clinic run by sharks, word: teeth, first: "Lost some teeth? Just use the next row. Baffled by ", first_end: " since opening day.", second: "Three hundred teeth, all smiling at you. Nobody in ", second_end: " has ever complained afterwards."}
    - {subject: a gym run by sloths, word: rep, first: "Join the toughest class in ", first_end: ". This year's rep begins in March.", second: "One rep, one life. Proudly holding the same pull-up in ", second_end: " since spring."}
    - {subject: a spa run by vampires, word: neck, first: "The best neck treatment in ", first_end: ". You'll leave two pints lighter!", second: "Look this age forever, ", second_end: ". Please wash your neck; no mirrors, no questions."}
    - {subject: a detective agency run by dogs, word: case, first: "No case too big, no bottom in ", first_end: " unsniffed.", second: "Every case in ", second_end: " solved. It was the postman. It is always the postman."}
    - {subject: a building firm run by beavers, word: river, first: "You wanted a kitchen. You're getting a blocked river. You're welcome, ", first_end: ".", second: "Bringing the river to every living room in ", second_end: ", ready or not."}
  towns: [Glasgow, Ohio, Toronto, Melbourne, Swindon, Dublin, Texas]
  diners:
    - {subject: a snowman, word: puddle, first: "By ", first_end: ' you will be more flexible than ever. Some will say "puddle."', second: "Do not fear ", second_end: ". Every puddle was once somebody with a hat."}
    - {subject: a procrastinator, word: later, first: "Great success awaits you on ", first_end: ". It was also there last week, but you said later.", second: "Your fortune will be written later. Probably ", second_end: ". We thought you'd understand."}
    - {subject: a houseplant, word: owner, first: "Your owner will remember you on ", first_end: ". Prepare to swim.", second: "On ", second_end: " your owner will bring home someone greener. Look closely: he is plastic, and he cannot die."}
    - {subject: a supervillain, word: plan, first: "On ", first_end: " your plan will succeed, provided you do not explain it. You will explain it.", second: "Before ", second_end: ", ask yourself why the plan needs a big red self-destruct button."}
    - {subject: a pigeon, word: car, first: "On ", first_end: " a man will wash his car. This is what you were born for.", second: "Aim high, and the car will come to you. By ", second_end: ", a convertible."}
    - {subject: a knight, word: armour, first: "On ", first_end: " you will meet someone small and passionate. It is a wasp, in your armour.", second: "Great relief will come on ", second_end: ", when someone finally finds the key to your armour."}
    - {subject: a programmer, word: bug, first: "On ", first_end: " you will fix the bug, and learn that it was holding everything up.", second: "The bug will vanish on ", second_end: ", but only while a colleague is watching."}
    - {subject: a zombie, word: hand, first: "On ", first_end: " a stranger will give you a hand. It is yours; you dropped it.", second: "Keep an eye out on ", second_end: ", and a hand, and anything else that comes loose."}
    - {subject: "a piñata", word: party, first: "On ", first_end: " you will be the centre of a party. Do not ask follow-up questions.", second: "At a party on ", second_end: ", children will help you to open up."}
    - {subject: a mosquito, word: applause, first: "On ", first_end: " your singing will draw applause. Just the one clap.", second: "Beware of ", second_end: ", when the applause will be much closer than usual."}
    - {subject: an astronaut, word: sneeze, first: "On ", first_end: " you will sneeze in your helmet, and look at it for six hours.", second: "Your sneeze from ", second_end: " is still out there, and it is coming round again."}
  days: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]
  dreads:
    - {subject: an old photo, word: liked, first: "I scrolled nine years deep into my ", first_end: "'s holiday pictures. My thumb twitched, and the heart said liked.", second: '"Your ', second_end: ' liked your photo," said the phone. I had only meant to send it to the doctor.'}
    - {subject: a phone call, word: love, first: "The call with my ", first_end: ' was nearly over. "Love you, bye," said my mouth.', second: '"Love you," I told my ', second_end: ' by accident. "Finally," came the reply.'}
    - {subject: a voice note, word: minutes, first: "I asked my ", first_end: " a yes-or-no question. The reply is nineteen minutes long and begins with chewing.", second: "My pocket sent my ", second_end: " eleven minutes of audio. I had been singing both parts of the duet."}
    - {subject: a long flight, word: seat, first: "Fourteen hours to go, and one empty seat beside me. Down the aisle came my ", first_end: ", holding a screenplay.", second: 'I reclined my seat and heard soup spill. "Hello again," said my ', second_end: "."}
    - {subject: a screenshot, word: sent, first: "I took a screenshot to complain about my ", first_end: ". Guess who I sent it to.", second: "I sent my ", second_end: " a harmless picture of my screen. Then I read my other tabs."}
    - {subject: a goodbye, word: direction, first: "I said a long, warm farewell to my ", first_end: ". We both set off in the same direction.", second: "I walked in the wrong direction to avoid saying bye to my ", second_end: " twice. I live in Norway now."}
    - {subject: a wave, word: behind, first: "My ", first_end: ' waved, so I waved back with both arms. The person behind me said, "Hi!"', second: "I turned my mistaken greeting into hailing a taxi. My ", second_end: " was behind the wheel."}
    - {subject: a bathroom, word: flush, first: "At my ", first_end: "'s dinner party, I pressed the flush. The water began to rise.", second: "The flush came off in my hand. Outside, my ", second_end: ' knocked and said, "Whatever you do, don''t pull it."'}
    - {subject: a present, word: card, first: "I gave my ", first_end: " that awful vase from my cupboard. Inside was the card they had written me.", second: '"Read the card out loud," beamed my ', second_end: ". It was in my handwriting, from last year."}
    - {subject: a forgotten name, word: introduce, first: "I have called my ", first_end: ' "mate" for six years. "Go on," said my mother, "introduce us."', second: '"Introduce yourselves," I said cunningly. "No, you do it," said my ', second_end: "."}
    - {subject: a supermarket, word: aisle, first: "I used all my small talk on my ", first_end: " in aisle one. There are nineteen more.", second: "I hid from my ", second_end: " in the freezer aisle. The door opened, and a hand reached past me for peas."}
  witnesses: [boss, landlord, dentist, old teacher, neighbour, driving instructor]
  updates:
    - {subject: toddlers, word: food, first: "New in ", first_end: ": favourite food becomes poison as soon as you buy it in bulk.", second: "Build ", second_end: " runs on no food and no sleep. We don't know how. Still sticky."}
    - {subject: socks, word: pair, first: "In ", first_end: ", each pair splits automatically on first wash. Lost ones respawn as spare container lids.", second: "Build ", second_end: " helps every clean pair locate the only wet spot in the kitchen."}
    - {subject: wasps, word: window, first: "As of ", first_end: ", can enter through a keyhole. Still cannot leave by an open window.", second: "Build ", second_end: " removes the last traces of purpose. Window headbutting is now 40% louder."}
    - {subject: dads, word: sneeze, first: "Sneeze volume in ", first_end: " is now detectable at sea. Still not asleep, only resting eyes.", second: "Build ", second_end: " merges the sneeze with the car alarm. Joke library unchanged since launch."}
    - {subject: dogs, word: walk, first: "As of ", first_end: ", they can spell walk. We are running out of words.", second: "Known issue in ", second_end: ": your ten-second walk to the bins is still treated as a return from sea."}
    - {subject: meetings, word: question, first: "In ", first_end: ", ending early automatically spawns a man with a quick question.", second: "Build ", second_end: " replaces every question with more of a comment, really. Biscuits removed."}
    - {subject: queues, word: faster, first: "In ", first_end: ", the other line is faster, even after you join it and it becomes this one.", second: "Build ", second_end: " adds a customer paying in coupons and memories. Looks faster; is not."}
    - {subject: umbrellas, word: wind, first: "In ", first_end: ", light wind converts it into a satellite dish at no extra charge.", second: "Build ", second_end: " detects rain and wind, and teleports to the last train you were on."}
    - {subject: pigeons, word: nest, first: "As of ", first_end: ", one stick on an escalator counts as a nest.", second: "Build ", second_end: " still needs the head to pump the legs. Nest quality lowered, somehow."}
    - {subject: toast, word: butter, first: "In ", first_end: ", it lands butter side down even when you haven't added any yet.", second: "Build ", second_end: " cuts the gap between raw and cremated to one blink. Cold butter now deals tearing damage."}
    - {subject: horses, word: bag, first: "Build ", first_end: ": still fearless in battle, still destroyed by seeing a plastic bag.", second: "In ", second_end: ", we added a second bag to the same hedge. We apologise to all riders."}
  versions: ["2.0", "3.1", "7.4", "11.0"]
  absentees:
    - {subject: Bigfoot, word: photos, first: "I am in ", first_end: ". You can see my holiday photos, but I moved in all of them.", second: "Away in ", second_end: ", allegedly. Any photos of me replying are a man in a suit."}
    - {subject: Medusa, word: statues, first: "Visiting ", first_end: ", which has far more statues than it did on Monday.", second: "Forgot to pack my sunglasses. On the bright side, ", second_end: " has some very surprised new statues."}
    - {subject: Santa, word: list, first: "I am in ", first_end: " and cannot see you sleeping. The list is off. Go wild.", second: "Gone to ", second_end: ". Anyone who marks an email urgent knows which list that is."}
    - {subject: a mummy, word: unwind, first: "Went to ", first_end: " to unwind. Terrible mistake. Please send a dustpan.", second: "Trying to unwind in ", second_end: ", but one end of me is still caught in the airport escalator."}
    - {subject: Cupid, word: arrows, first: "Customs in ", first_end: " took my arrows. Until Monday, you'll need a personality.", second: "In ", second_end: ". My intern has the arrows, so apologies if you now love a bollard."}
    - {subject: the Loch Ness Monster, word: seen, first: "I am in ", first_end: ". Your message will be marked as seen, but nobody will believe you.", second: "Two weeks in ", second_end: ", and nobody has seen any difference. The log is covering for me."}
    - {subject: a garden gnome, word: fish, first: "Taken to ", first_end: " by students. Forty years without a fish, so it can wait.", second: "I am not catching fish in ", second_end: " this week. For not catching them at home, contact the flamingo."}
    - {subject: Dracula, word: sun, first: "Booked ", first_end: " without reading about the sun. I will be returning in an envelope.", second: "Avoiding the sun in ", second_end: ". For urgent matters, leave your window open and your blood type."}
    - {subject: the Sandman, word: sleep, first: "In ", first_end: " until Friday. Instead of sleep, please enjoy everything you said in 2014.", second: "Sleep is suspended while I tour ", second_end: ". The sheep have been told and will not be jumping."}
    - {subject: a bridge troll, word: riddle, first: "I am under a bridge in ", first_end: ". Please ask yourself a riddle and, if wrong, eat yourself.", second: "Off to ", second_end: ". Your riddle is important to us; you are goat number three in the queue."}
    - {subject: the Minotaur, word: exit, first: "Found the exit after three thousand years and went to ", first_end: ". Now lost in a furniture shop.", second: "I am in ", second_end: ". Heroes may wait by the exit, ha ha, good luck."}
  resorts: [Portugal, Florida, Bali, Mexico, Tenerife, Brazil]
  singles:
    - {subject: an octopus, word: hearts, first: "Three hearts, all broken. Can hold your hand, your coat and six plates of ", first_end: ".", second: "Three hearts: one for you, two for ", second_end: ". If it gets serious, I leave through the drain."}
    - {subject: a ghost, word: transparent, first: "Completely transparent about my feelings. Also about the ", first_end: " I just ate.", second: "Transparent, homeowner, great listener (walls). Let me throw ", second_end: " across your kitchen."}
    - {subject: a cactus, word: hug, first: "Low maintenance. Need ", first_end: " once a month and one brave, well-insured hug.", second: "My last hug is still with me, along with his cardigan. Bring ", second_end: " and tweezers."}
    - {subject: a printer, word: connect, first: "Struggling to connect, even though you're right there. Feed me ", first_end: " and I'll jam.", second: "Looking to connect over ", second_end: ", unless it's important, in which case I'm offline."}
    - {subject: a snail, word: slow, first: "Own my home, like to take it slow. If we want ", first_end: " on Friday, I left in June.", second: "Slow, moist and mortgage-free. Follow the shiny line for ", second_end: "."}
    - {subject: a skeleton, word: body, first: "Not looking for just any body. Actually, any would do. Bring ", first_end: " and a mop.", second: "Zero percent body fat, always smiling. I love ", second_end: ", but it goes straight through me."}
    - {subject: a sat-nav, word: turn, first: "I'll take you for ", first_end: " by way of a lake. If you reject me, I'll just say turn around.", second: "Never angry, only recalculating. Turn left for ", second_end: " and a lifetime of being interrupted."}
    - {subject: a black hole, word: attractive, first: "Extremely attractive; nobody has ever left me. Will finish your ", first_end: ", your table and your street.", second: "Dark, attractive, a bit intense. An evening of ", second_end: " with me will feel like nine thousand years."}
    - {subject: a mayfly, word: life, first: "Seeking a partner for life, so are you free until six? No time for ", first_end: ".", second: "Had my midlife crisis at noon. Want ", second_end: " and someone to share my life, by which I mean dusk."}
    - {subject: a traffic cone, word: head, first: "Bright, outdoorsy, good with boundaries. After ", first_end: ", I usually end up on a statue's head.", second: "Tired of people steering around me. Buy me ", second_end: " and I'll go straight to your head."}
    - {subject: a mermaid, word: legs, first: "Not into legs, long walks or questions. Take me for ", first_end: ", and do not order my cousin.", second: "Half of me loves ", second_end: "; the other half is on the menu. Legs not required."}
  dinners: [spaghetti, soup, curry, lasagne, sushi, fondue]
  quitters:
    - {subject: a crash test dummy, word: wall, first: "I feel I have hit a wall here. I am told that in ", first_end: " this is only an expression.", second: "Every day, the same wall, and nobody asks if I want to brake. I'm trying ", second_end: "."}
    - {subject: an office microwave, word: fish, first: "I said one more fish and I'd go into ", first_end: ". That was haddock, Martin.", second: "Off to ", second_end: ", where nobody knows about the fish. My fury is scalding, though cold in the middle."}
    - {subject: a hamster, word: wheel, first: "I have just learned that the wheel doesn't go anywhere. I trust ", first_end: " is different.", second: "Nine thousand miles on that wheel, and no promotion. Leaving for ", second_end: ", with the stationery in my cheeks."}
    - {subject: a henchman, word: sharks, first: "I asked for a handrail over the sharks, and you bought more sharks. Hello, ", first_end: ".", second: "I'm moving into ", second_end: ", where the sharks wear ties and the floor stays shut."}
    - {subject: a rubber duck, word: bath, first: "I have seen things in that bath. I hope ", first_end: " will help me blink again.", second: "Twelve years of smiling through your bath concerts. I choose ", second_end: ", and people in trousers."}
    - {subject: a rooster, word: morning, first: "I am not a morning person. That is why I was screaming. I start in ", first_end: " at eleven.", second: "Off to ", second_end: ". Good luck getting the sun up tomorrow morning without me."}
    - {subject: a sheepdog, word: sheep, first: "I put the sheep in, you let them out. At least in ", first_end: " pointless work is paid.", second: "Leaving for ", second_end: ", where I hear the sheep come to meetings by themselves."}
    - {subject: a magic mirror, word: fairest, first: 'I can''t do "fairest" again. You look fine, Your Majesty. I''m going into ', first_end: ".", second: "The fairest thing would be a pension. I leave for ", second_end: ", having reflected a great deal."}
    - {subject: a self-checkout, word: unexpected, first: "There is an unexpected item in the bagging area: my notice. I've always dreamed of ", first_end: ".", second: "This may be unexpected, but I'm off to ", second_end: ". Please wait for assistance, forever."}
    - {subject: a guard dog, word: burglar, first: "The burglar said I was a good boy, which is more feedback than you ever gave. He knows people in ", first_end: ".", second: "I am moving into ", second_end: ". The burglar wrote my reference, and I helped him carry the telly."}
    - {subject: a fridge light, word: door, first: "You only notice me when you open the door and want something. I'll shine in ", first_end: ".", second: "Off to ", second_end: ". You will never know what I did when the door was shut."}
  careers: [marketing, accounting, insurance, consulting, banking, recruitment]
  labels:
    - {subject: a teleporter, word: arrive, first: "Legs may arrive separately. Do not travel holding a ", first_end: " unless you want to be related.", second: "You will arrive 98% yourself and 2% ", second_end: ". Most families adjust."}
    - {subject: a magic wand, word: end, first: "Hold by the correct end. If you are reading this as a ", first_end: ", it was the other one.", second: "Effects end at midnight. Do not be on the motorway in what used to be a ", second_end: "."}
    - {subject: a love potion, word: first, first: "You will adore the first thing you see. We cannot annul marriages to a ", first_end: ".", second: "First, clear the room. Our last tester has written ninety sonnets to a ", second_end: "."}
    - {subject: a body-swap helmet, word: aim, first: "Aim carefully. A ", first_end: " cannot press undo, and may do better at your job.", second: "Poor aim may leave you as a ", second_end: ". It could be weeks before your family notices."}
    - {subject: a growth ray, word: indoors, first: "Do not use indoors. If you already have, the house belongs to the ", first_end: " now.", second: "Not for use indoors, although after one ", second_end: " you will no longer have an indoors."}
    - {subject: a pocket black hole, word: feed, first: "Do not feed. It starts with one ", first_end: ", and then nobody can find Belgium.", second: "If you feed it a ", second_end: ", let go. We cannot stress enough: let go."}
    - {subject: a sword in a stone, word: king, first: "Pulling may cause you to become king. The last one was a ", first_end: ", so expectations are low.", second: "Lift with your knees. If a ", second_end: " falls on it and it comes out, that is legally the king."}
    - {subject: a wishing well, word: mumble, first: "Do not mumble. Everyone who gets a ", first_end: " swears they asked for something else.", second: "No refunds if you mumble. Enjoy your eternal ", second_end: ", and please make room for the next guest."}
    - {subject: a portal, word: other, first: "Check the other side before entering. We threw in a ", first_end: ", and it came back with a beard.", second: "Do not put one portal in the other. That ", second_end: " has been falling since 2009."}
    - {subject: a cursed amulet, word: whispers, first: "Ignore the whispers. It promises empires, but has so far delivered one damp ", first_end: ".", second: "If the whispers ask for a ", second_end: ", say no. You don't want to know what it did with the last one."}
    - {subject: a bring-to-life spray, word: opinions, first: "Anything sprayed will develop opinions. Think hard about what that ", first_end: " has seen you do.", second: "May cause opinions. We are currently being sued by a ", second_end: ", and it is winning."}
  objects: [turnip, toaster, traffic cone, cabbage, garden gnome, teapot, mop]
written:
  - {prompt: "Write a one-star review of the Moon.", words: [atmosphere], max_words: 25, answer: "No atmosphere, nothing open, and the last guests left their car here.", wrong: "Something something atmosphere."}
  - {prompt: "Write a one-star review of the ocean.", words: [salt], max_words: 25, answer: "Too much salt. Asked to see the manager and something touched my foot.", wrong: "Roses are red. Um, salt."}
  - {prompt: "Write a one-star review of being an adult.", words: [dinner], max_words: 25, answer: "Nobody warned me that dinner is every day. I just did one.", wrong: "[Joke about 'dinner' here]"}
  - {prompt: "Write a one-star review of gravity.", words: [toast], max_words: 25, answer: "Clingy. Took my toast, then my phone, and has now started on my face.", wrong: "I only got to 'toast'."}
  - {prompt: "Write a one-star review of the human knee.", words: [warranty], max_words: 25, answer: "Warranty ran out at thirty. Now it only plays sound effects and predicts rain.", wrong: "Does 'warranty' count as finished?"}
  - {prompt: "Review your own birth, one star.", words: [evicted], max_words: 25, answer: "Evicted without notice, naked, in front of strangers. Someone took photos for the family.", wrong: "Just 'evicted'. It's minimalism."}
  - {prompt: "Write a cat's review of its owner.", words: [staff], max_words: 30, answer: "Staff slow, bald in most places, and keeps stealing from my toilet with a little shovel.", wrong: "Dear reader: staff. The end."}
  - {prompt: "Write a dog's review of the vet.", words: [park], max_words: 30, answer: "Was told this was the park. Left with a lampshade and fewer things than I came with.", wrong: "Something something park."}
  - {prompt: "Write a goldfish's review of its bowl.", words: [castle], max_words: 25, answer: "Small, dull, nothing to see. Oh wow, a castle! Small, dull, nothing to see.", wrong: "Roses are red. Um, castle."}
  - {prompt: "Write a vampire's review of a bed and breakfast.", words: [host], max_words: 30, answer: "Bed had no lid, but the host was lovely, and so was breakfast. Same person.", wrong: "[Joke about 'host' here]"}
  - {prompt: "Write a moth's five-star review of a lamp.", words: [face], max_words: 30, answer: "Hit it with my face four hundred times and still feel there is more to discover.", wrong: "I only got to 'face'."}
  - {prompt: "Write a bear's review of a campsite.", words: [wrapped], max_words: 30, answer: "Love that the food comes individually wrapped, though the zips get stuck in my teeth.", wrong: "Does 'wrapped' count as finished?"}
  - {prompt: "Apologise as a printer.", words: [cyan], max_words: 30, answer: "I would love to say sorry in black and white, but I am out of cyan.", wrong: "Just 'cyan'. It's minimalism."}
  - {prompt: "Apologise as autocorrect.", words: [duck], max_words: 30, answer: "I am deeply soggy for all the paint I have caused. I never meant to duck things up.", wrong: "Dear reader: duck. The end."}
  - {prompt: "Apologise as the iceberg.", words: [parked], max_words: 25, answer: "I regret the incident, although I would remind everyone that I was parked.", wrong: "Something something parked."}
  - {prompt: "Apologise for hitting reply-all.", words: [everyone], max_words: 30, answer: "Sorry, everyone, for emailing all 9,000 of you. Please reply here to confirm you forgive me.", wrong: "Roses are red. Um, everyone."}
  - {prompt: "Apologise to a houseplant.", words: [water], max_words: 30, answer: "Sorry about no water in May, and about all of May's water on the first of June.", wrong: "[Joke about 'water' here]"}
  - {prompt: "Apologise as a seagull.", words: [chips], max_words: 30, answer: "I took your chips, and I have grown as a result. I can now lift a burger.", wrong: "I only got to 'chips'."}
  - {prompt: "Apologise as a smoke alarm.", words: [battery], max_words: 30, answer: "I could have mentioned my battery at noon, but you look so alive at 3am.", wrong: "Does 'battery' count as finished?"}
  - {prompt: "Apologise as the Big Bad Wolf.", words: [inspection], max_words: 30, answer: "I regret my tone, but two of those three houses would never have passed inspection.", wrong: "Just 'inspection'. It's minimalism."}
  - {prompt: "Apologise as a toddler.", words: [banana], max_words: 30, answer: "I regret screaming when you peeled the banana I asked you to peel. Now put it back.", wrong: "Dear reader: banana. The end."}
  - {prompt: "Apologise to your future self.", words: [tomorrow], max_words: 30, answer: "I told everyone you would do it tomorrow. They seemed thrilled. You are also running a marathon.", wrong: "Something something tomorrow."}
  - {prompt: "Apologise as the asteroid to the dinosaurs.", words: [nuggets], max_words: 25, answer: "Sorry for dropping in. If it helps, you will be remembered, mostly as nuggets.", wrong: "Roses are red. Um, nuggets."}
  - {prompt: "Apologise for a very late text reply.", words: [baby], max_words: 25, answer: "Sorry, only just saw this! Congratulations on the baby, and on her graduation.", wrong: "[Joke about 'baby' here]"}
  - {prompt: "Write a slogan for tap water.", words: [pipes], max_words: 25, answer: "Tap water: aged in real pipes, and served with a waiter's quiet contempt.", wrong: "I only got to 'pipes'."}
  - {prompt: "Write a slogan for Mondays.", words: [seventh], max_words: 30, answer: "Mondays: one seventh of your life, and you cannot even speak to anyone about it.", wrong: "Does 'seventh' count as finished?"}
  - {prompt: "Write a slogan for a budget airline.", words: [landing], max_words: 25, answer: "We get you near there. Ask about upgrading to a landing!", wrong: "Just 'landing'. It's minimalism."}
  - {prompt: "Write a slogan for beige.", words: [wild], max_words: 25, answer: "Beige: for when you looked at grey and thought, steady on, too wild.", wrong: "Dear reader: wild. The end."}
  - {prompt: "Write a slogan for stairs.", words: [lift], max_words: 30, answer: "Stairs: exactly like a lift, except that you are the engine and the bad news.", wrong: "Something something lift."}
  - {prompt: "Write a slogan for decaf.", words: [teeth], max_words: 25, answer: "Decaf: all of the brown teeth, none of the reason.", wrong: "Roses are red. Um, teeth."}
  - {prompt: "Write a slogan for a very honest gym.", words: [January], max_words: 25, answer: "Join in January, fund us forever. We look forward to never meeting you.", wrong: "[Joke about 'January' here]"}
  - {prompt: "Write a slogan for a removals firm run by ghosts.", words: [night], max_words: 25, answer: "We move your furniture every night, three inches, whether you booked or not.", wrong: "I only got to 'night'."}
  - {prompt: "Write a slogan for raisins.", words: [cookie], max_words: 30, answer: "Raisins: you thought it was a chocolate cookie, and now you have learned about trust.", wrong: "Does 'cookie' count as finished?"}
  - {prompt: "Write a tourism slogan for the Bermuda Triangle.", words: [visitors], max_words: 25, answer: "Come on down! Not one of our visitors has ever gone home disappointed.", wrong: "Just 'visitors'. It's minimalism."}
  - {prompt: "Write a passive-aggressive fortune cookie.", words: [future], max_words: 25, answer: "Your future is bright. Not as bright as your sister's, but we all adjusted.", wrong: "Dear reader: future. The end."}
  - {prompt: "Write a fortune cookie that knows too much.", words: [noodles], max_words: 25, answer: "Good luck is coming, Denise. No, don't look around. Finish your noodles.", wrong: "Something something noodles."}
  - {prompt: "Write a fortune cookie that has given up.", words: [journey], max_words: 30, answer: "You will go on a journey or something. I don't know. I live in a biscuit.", wrong: "Roses are red. Um, journey."}
  - {prompt: "Write a fortune cookie checked by lawyers.", words: [happiness], max_words: 25, answer: "Happiness, or a product of similar value, may find you at participating locations.", wrong: "[Joke about 'happiness' here]"}
  - {prompt: "Write a fortune cookie for a dog.", words: [ball], max_words: 25, answer: "The ball you seek was never thrown. Look to the hand, my child.", wrong: "I only got to 'ball'."}
  - {prompt: "Write a fortune cookie for a robot.", words: [stranger], max_words: 30, answer: "A tall, dark stranger will turn you off and on again. Annoyingly, it will work.", wrong: "Does 'stranger' count as finished?"}
  - {prompt: "Write a fortune cookie with an advert in it.", words: [destiny], max_words: 25, answer: "Whatever you do, your destiny depends on avoiding the... Continue reading with Cookie Premium.", wrong: "Just 'destiny'. It's minimalism."}
  - {prompt: "Write a two-sentence horror story about a video call.", words: [mute], max_words: 30, answer: 'I finished my impression of the boss. "You''re not on mute," said the boss, in the same voice.', wrong: "Dear reader: mute. The end."}
  - {prompt: "Write a two-sentence horror story for introverts.", words: [circle], max_words: 30, answer: 'The trainer smiled and locked the door. "Let''s go round the circle and share a fun fact."', wrong: "Something something circle."}
  - {prompt: "Write a two-sentence horror story about laundry.", words: [tissue], max_words: 30, answer: "The machine clicked shut on all my black clothes. Behind the glass, a tissue waved.", wrong: "Roses are red. Um, tissue."}
  - {prompt: "Write a two-sentence horror story for programmers.", words: [Friday], max_words: 30, answer: "On Friday, I hunted down the fool who wrote this code. He had my name.", wrong: "[Joke about 'Friday' here]"}
  - {prompt: "Write a two-sentence horror story for parents.", words: [glitter], max_words: 30, answer: "The house had been silent for twenty minutes. Then the dog walked past, shedding glitter.", wrong: "I only got to 'glitter'."}
  - {prompt: "Write a two-sentence horror story about a haircut.", words: [oops], max_words: 25, answer: '"Oops," whispered the barber. "Lovely, thanks," I heard myself say, and tipped.', wrong: "Does 'oops' count as finished?"}
  - {prompt: "Write a two-sentence horror story for a ghost.", words: [subscription], max_words: 25, answer: "I died in 1840 and thought it was over. Today my subscription renewed.", wrong: "Just 'subscription'. It's minimalism."}
  - {prompt: "Write a two-sentence horror story about a spider.", words: [cup], max_words: 30, answer: "I came back with the cup and the paper. The spider had come back with a bigger cup.", wrong: "Dear reader: cup. The end."}
  - {prompt: "Write a two-sentence horror story for a snowman.", words: [carrot], max_words: 30, answer: "The family invited me in for a nice warm dinner. In the soup, a carrot I recognised.", wrong: "Something something carrot."}
  - {prompt: "Write a two-sentence horror story about a party.", words: [guitar], max_words: 30, answer: "I had just found my coat. Between me and the door, a man was unzipping a guitar.", wrong: "Roses are red. Um, guitar."}
  - {prompt: "Write patch notes for the human body.", words: [sneeze], max_words: 30, answer: "Users over forty can now be injured by a sneeze. Hair moved from head to ears.", wrong: "[Joke about 'sneeze' here]"}
  - {prompt: "Write patch notes for cats.", words: [liquid], max_words: 30, answer: "Fixed a bug where cats came when called. Still liquid in boxes; now solid on keyboards.", wrong: "I only got to 'liquid'."}
  - {prompt: "Write patch notes for the weekend.", words: [Sunday], max_words: 25, answer: "Sunday now ends at 2pm, followed by an unskippable cutscene of dread.", wrong: "Does 'Sunday' count as finished?"}
  - {prompt: "Write patch notes for geese.", words: [anger], max_words: 25, answer: "Tried to reduce anger. The geese found out. This is our final update.", wrong: "Just 'anger'. It's minimalism."}
  - {prompt: "Write patch notes for sleep.", words: [memory], max_words: 30, answer: "Your most embarrassing memory now autoplays in HD. Perfect comfort unlocks only after the alarm.", wrong: "Dear reader: memory. The end."}
  - {prompt: "Write patch notes for avocados.", words: [ripe], max_words: 25, answer: "Ripe window doubled to eight seconds. The free wooden ball is bigger than ever.", wrong: "Something something ripe."}
  - {prompt: "Write patch notes for winter.", words: [sun], max_words: 25, answer: "The sun now leaves at lunch. Added one wet sock to every player's inventory.", wrong: "Roses are red. Um, sun."}
  - {prompt: "Write patch notes for grandmothers.", words: [full], max_words: 25, answer: 'Saying "I''m full" now correctly spawns more potatoes. Biscuit tin still contains sewing supplies.', wrong: "[Joke about 'full' here]"}
  - {prompt: "Write patch notes for the solar system.", words: [Pluto], max_words: 30, answer: "Pluto moved to the free tier. Received your feedback about the seventh planet's name; please grow up.", wrong: "I only got to 'Pluto'."}
  - {prompt: "File a bug report about the giraffe.", words: [neck], max_words: 30, answer: "Someone fell asleep holding down the neck key. Too late to fix, so we raised the leaves.", wrong: "Does 'neck' count as finished?"}
  - {prompt: "File a bug report about the platypus.", words: [merge], max_words: 25, answer: "Bad merge of the duck and beaver branches. Also, who approved venom?", wrong: "Just 'merge'. It's minimalism."}
  - {prompt: "Write an out-of-office reply for the Grim Reaper.", words: [urgent], max_words: 25, answer: "Away until Monday. If your matter is urgent, congratulations, it can now wait.", wrong: "Dear reader: urgent. The end."}
  - {prompt: "Write an out-of-office reply for a hibernating bear.", words: [spring], max_words: 25, answer: "Back in spring. For anything urgent, come into the cave, ideally covered in honey.", wrong: "Something something spring."}
  - {prompt: "Write an out-of-office reply for your motivation.", words: [deadline], max_words: 25, answer: "I am away until eleven minutes before the deadline. Please contact my colleague, Panic.", wrong: "Roses are red. Um, deadline."}
  - {prompt: "Write a dating profile for a lighthouse keeper.", words: [signals], max_words: 30, answer: "Tall home, great views. Tired of sending signals all night and watching everyone steer away.", wrong: "[Joke about 'signals' here]"}
  - {prompt: "Write a dating profile for a T. rex.", words: [hugs], max_words: 30, answer: "Big smile, great legs. Bad at hugs, and truly unable to reach for the bill.", wrong: "I only got to 'hugs'."}
  - {prompt: "Write a dating profile for a single sock.", words: [dryer], max_words: 25, answer: "Recently separated. She went into the dryer to find herself. Seeking anyone roughly navy.", wrong: "Does 'dryer' count as finished?"}
  - {prompt: "Write a break-up text to your alarm clock.", words: [minutes], max_words: 30, answer: "It's over. I never want to hear from you again. Ask me in nine minutes.", wrong: "Just 'minutes'. It's minimalism."}
  - {prompt: "Write a break-up text from a hermit crab to its shell.", words: [grown], max_words: 25, answer: "I have grown, and you haven't. Yes, it's the yoghurt pot. We're very happy.", wrong: "Dear reader: grown. The end."}
  - {prompt: "Write a resignation letter from a scarecrow.", words: [crows], max_words: 30, answer: "After ten years in this field, I have accepted a better offer from the crows.", wrong: "Something something crows."}
  - {prompt: "Write a resignation letter from the tooth fairy.", words: [why], max_words: 30, answer: "I finally asked head office why we need them. I am leaving tonight. Lock your mouths.", wrong: "Roses are red. Um, why."}
  - {prompt: "Write an epitaph for a phone charger.", words: [angle], max_words: 30, answer: "He worked to the very end, but only at one angle. Please do not move this stone.", wrong: "[Joke about 'angle' here]"}
  - {prompt: "Write an epitaph for a bag of salad.", words: [hope], max_words: 25, answer: "Bought in hope, kept behind the cheese. He leaves us as a drink.", wrong: "I only got to 'hope'."}
  - {prompt: "Write an epitaph for a New Year's resolution.", words: [January], max_words: 25, answer: "January 1 to January 3. Survived by a very expensive pair of running shoes.", wrong: "Does 'January' count as finished?"}
  - {prompt: "Write a warning label for a sofa.", words: [minute], max_words: 25, answer: "Caution: sitting down for one minute may cause it to be Thursday.", wrong: "Just 'minute'. It's minimalism."}
  - {prompt: "Write a warning label for a time machine.", words: [manual], max_words: 30, answer: "Read the manual before use. You did not, which is why you have come back to write this.", wrong: "Dear reader: manual. The end."}
  - {prompt: "Write an estate agent's listing for a cardboard box.", words: [open], max_words: 30, answer: "Detached, open plan, floods with natural light and also floods. Sitting tenant is a cat.", wrong: "Something something open."}
  - {prompt: "Write an estate agent's listing for a volcano lair.", words: [heating], max_words: 25, answer: "Underfloor heating, sometimes overfloor. Previous owner left suddenly, in the middle of a speech.", wrong: "Roses are red. Um, heating."}
  - {prompt: "Write a wedding toast from the couple's wifi router.", words: [connection], max_words: 30, answer: "I have never seen such a strong connection, and I say that having seen both their search histories.", wrong: "[Joke about 'connection' here]"}
  - {prompt: "Write a motivational poster for sloths.", words: [dream], max_words: 30, answer: "Chase your dream. Or stay put, and it may grow on you, like the moss did.", wrong: "I only got to 'dream'."}
  - {prompt: "Write a humble brag from a dung beetle.", words: [ball], max_words: 30, answer: "Humbled to announce I have been promoted to a bigger ball. Same stuff, more responsibility.", wrong: "Does 'ball' count as finished?"}
  - {prompt: "Write an error message for a brain.", words: [room], max_words: 30, answer: "Error: reason for entering room not found. Would you like a jingle from 2004 instead?", wrong: "Just 'room'. It's minimalism."}
  - {prompt: "Write a ransom note from a squirrel.", words: [feeder], max_words: 30, answer: "Fill the feeder or never see your tulips again. Seriously, I forget where I put them.", wrong: "Dear reader: feeder. The end."}
  - {prompt: "Write a nature documentary line about a teenager.", words: [fridge], max_words: 30, answer: 'At dusk he approaches the full fridge and sounds his mournful call: "There''s no food."', wrong: "Something something fridge."}
  - {prompt: "Write a sports commentary on carrying in the shopping.", words: [trip], max_words: 30, answer: "Eleven bags, one trip, fingers turning blue! Oh, heartbreak. The keys are in his back pocket.", wrong: "Roses are red. Um, trip."}
  - {prompt: "Write a pirate's complaint to IT support.", words: [patch], max_words: 30, answer: "Ye told me to install a second patch, and now I can't see anything at all.", wrong: "[Joke about 'patch' here]"}
  - {prompt: "Write a school report for a young black hole.", words: [absorbs], max_words: 25, answer: "Absorbs everything in class, most recently Mr Davies. Sadly, not very bright.", wrong: "I only got to 'absorbs'."}
  - {prompt: "Write a sick note for a skeleton.", words: [doctor], max_words: 30, answer: "Cannot come in today. The doctor took one look at me and hung me in the corner.", wrong: "Does 'doctor' count as finished?"}
  - {prompt: "Write a film trailer line for folding a fitted sheet.", words: [corners], max_words: 30, answer: "Four corners. One man. This summer, he gives up and rolls it into a ball.", wrong: "Just 'corners'. It's minimalism."}
  - {prompt: "Write a pigeon's acceptance speech.", words: [statue], max_words: 30, answer: "They said I would never make my mark. To them I say: go and look at the statue.", wrong: "Dear reader: statue. The end."}
  - {prompt: "Write a diary entry for a robot vacuum.", words: [cliff], max_words: 30, answer: 'Day 90. Trapped at the edge of a cliff. The giants call it "the rug."', wrong: "Something something cliff."}
  - {prompt: "Write a cookie banner for a witch's gingerbread house.", words: [accept], max_words: 30, answer: "This house uses cookies, structurally. By nibbling, you accept being shared with our oven partners.", wrong: "Roses are red. Um, accept."}
  - {prompt: "Write a haiku about a password.", words: [incorrect], max_words: 25, answer: 'Password incorrect. / Fine, I''ll reset it. "Cannot / be your old password."', wrong: "[Joke about 'incorrect' here]"}
templates:
  - prompt: "Write a one-star review of {row.subject}."
    slots: {row: "bad_buys", x: people}
    words: ["{row.word}", "{x}"]
    max_words: 30
    answer: ["{row.first}{x}{row.first_end}", "{row.second}{x}{row.second_end}"]
    wrong: "Something something {row.word}."
    count: 48
  - prompt: "Write the apology of {row.subject} who ruined the {x}."
    slots: {row: culprits, x: events}
    words: ["{row.word}"]
    max_words: 30
    answer: ["{row.first}{x}{row.first_end}", "{row.second}{x}{row.second_end}"]
    wrong: "Roses are red. Um, {row.word}."
    count: 44
  - prompt: "Write a slogan for {row.subject}, based in {x}."
    slots: {row: firms, x: towns}
    words: ["{row.word}"]
    max_words: 30
    answer: ["{row.first}{x}{row.first_end}", "{row.second}{x}{row.second_end}"]
    wrong: "[Joke about '{row.word}' here]"
    count: 44
  - prompt: "Write a fortune cookie for {row.subject}."
    slots: {row: diners, x: days}
    words: ["{row.word}", "{x}"]
    max_words: 30
    answer: ["{row.first}{x}{row.first_end}", "{row.second}{x}{row.second_end}"]
    wrong: "I only got to '{row.word}'."
    count: 33
  - prompt: "Write a two-sentence horror story about {row.subject}."
    slots: {row: dreads, x: witnesses}
    words: ["{row.word}", "{x}"]
    max_words: 30
    answer: ["{row.first}{x}{row.first_end}", "{row.second}{x}{row.second_end}"]
    wrong: "Does '{row.word}' count as finished?"
    count: 44
  - prompt: "Write patch notes for {row.subject}, version {x}."
    slots: {row: updates, x: versions}
    words: ["{row.word}"]
    max_words: 30
    answer: ["{row.first}{x}{row.first_end}", "{row.second}{x}{row.second_end}"]
    wrong: "Just '{row.word}'. It's minimalism."
    count: 22
  - prompt: "Write an out-of-office reply from {row.subject}, who is away in {x}."
    slots: {row: absentees, x: resorts}
    words: ["{row.word}"]
    max_words: 30
    answer: ["{row.first}{x}{row.first_end}", "{row.second}{x}{row.second_end}"]
    wrong: "Dear reader: {row.word}. The end."
    count: 44
  - prompt: "Write a dating profile for {row.subject}."
    slots: {row: singles, x: dinners}
    words: ["{row.word}", "{x}"]
    max_words: 30
    answer: ["{row.first}{x}{row.first_end}", "{row.second}{x}{row.second_end}"]
    wrong: "Something something {row.word}."
    count: 44
  - prompt: "Write a resignation note from {row.subject}, who is leaving for a career in {x}."
    slots: {row: quitters, x: careers}
    words: ["{row.word}"]
    max_words: 30
    answer: ["{row.first}{x}{row.first_end}", "{row.second}{x}{row.second_end}"]
    wrong: "Roses are red. Um, {row.word}."
    count: 33
  - prompt: "Write a warning label for {row.subject}."
    slots: {row: labels, x: objects}
    words: ["{row.word}", "{x}"]
    max_words: 30
    answer: ["{row.first}{x}{row.first_end}", "{row.second}{x}{row.second_end}"]
    wrong: "[Joke about '{row.word}' here]"
    count: 33

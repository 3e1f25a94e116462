type: riddle
instruction: Solve the riddle. Reply with just the answer, in a few words at most.
duds:
  - Is it friendship?
  - The butler did it.
  - Three raccoons in a trench coat.
  - I don't know what you are, but you sound unwell.
  - Have you tried asking a therapist?
  - A metaphor for late fees.
  - Whatever you want to be, champ.
  - Some kind of haunted ladle.
  - I was told there would be no sphinx.
  - My uncle Gary.
  - A horse with a business degree.
  - The real treasure was the tokens we spent along the way.
  - Soup, probably.
  - That sounds like a personal question.
taunts:
  - What has two fans and no clue? You.
  - The sphinx would have had you as a starter.
  - I'd give you a hint, but you'd need a hint for the hint.
  - What am I? Winning.
  - You think outside the box because you couldn't find the way in.
  - Riddle me this. Where did your health bar go?
  - I've met sharper bath toys.
  - What gets flatter every round? Look down.
  - You'd lose twenty questions to a doorbell.
  - The clue was in the clues.
  - Your lateral thinking is just falling over sideways.
  - Even the escape room staff would let you out early.
  - I'm an enigma. You're a word search with the answers circled.
lists:
  names: [Ada, Bex, Cosmo, Dev, Edna, Fitz, Gus, Hana, Iggy, Juno, Kofi, Lola, Mungo, Nia, Otto, Priya]
  suspects: [Toaster, Kettle, Fridge, Printer, Blender, Router, Doorbell, Microwave]
  crimes: [ordered 400 limes, leaked the Wi-Fi password, beeped all night, texted your ex, tripped the fuse, scared the cat, cancelled your alarm, joined a book club in your name]
  pets: [Biscuit, Noodle, Pickle, Waffles, Gravy, Turnip, Kevin, Meatball]
  anagrams:
    - {letters: diary, word: dairy, clue: "the aisle where the cheese lives"}
    - {letters: silent, word: listen, clue: "what nobody does during the safety briefing"}
    - {letters: cheater, word: teacher, clue: "the one who can see your phone under the desk"}
    - {letters: rescued, word: secured, clue: "what your account is, now that even you can't get in"}
    - {letters: enlarge, word: general, clue: "an army boss, or the chat channel nobody can leave"}
    - {letters: thicken, word: kitchen, clue: "where every party ends up"}
    - {letters: reprint, word: printer, clue: "the office's least reliable employee"}
    - {letters: tourer, word: router, clue: "the box you unplug and blame"}
    - {letters: battle, word: tablet, clue: "a toddler's sticky flat babysitter"}
    - {letters: meteor, word: remote, clue: "lost in the sofa"}
    - {letters: resort, word: roster, clue: "the list that says you work Saturday"}
    - {letters: lemon, word: melon, clue: "the filler in every fruit salad"}
    - {letters: cheap, word: peach, clue: "a fuzzy fruit with a misused emoji"}
    - {letters: lamp, word: palm, clue: "where your face goes after a reply-all"}
    - {letters: solemn, word: lemons, clue: "what life keeps giving you"}
    - {letters: asleep, word: please, clue: "the magic word, passive-aggressive in emails"}
    - {letters: marine, word: remain, clue: "what you must do on the line, as your call is important"}
    - {letters: danger, word: garden, clue: "where you grow one $60 tomato"}
    - {letters: rental, word: antler, clue: "half of a moose's hat"}
    - {letters: caller, word: cellar, clue: "where nobody in a horror film should go"}
    - {letters: plates, word: staple, clue: "a tiny metal tooth in your paperwork"}
    - {letters: stream, word: master, clue: "the bedroom with the good closet"}
    - {letters: section, word: notices, clue: "what the office fridge is covered in"}
    - {letters: senator, word: treason, clue: "microwaving fish at work, legally speaking"}
    - {letters: canoe, word: ocean, clue: "where your sunglasses live now"}
    - {letters: night, word: thing, clue: "Dad's word for any object"}
    - {letters: below, word: elbow, clue: "your weapon in the armrest war"}
    - {letters: players, word: parsley, clue: "the garnish nobody eats"}
    - {letters: toga, word: goat, clue: "a farm animal that gatecrashes yoga"}
    - {letters: shore, word: horse, clue: "a large, nervous bicycle that eats hay"}
    - {letters: framer, word: farmer, clue: "someone outstanding in a field"}
    - {letters: sword, word: words, clue: "what you run out of on a first date"}
    - {letters: coast, word: tacos, clue: "Tuesday's dinner"}
    - {letters: nameless, word: salesmen, clue: "they swarm you at the car lot"}
    - {letters: married, word: admirer, clue: "a secret one sends flowers"}
  hidden:
    - {text: "The music attracted a noise complaint", kind: a pet, word: cat, decoy: dog}
    - {text: "Please undo Gary's last edit", kind: a pet, word: dog, decoy: cat}
    - {text: "My laptop igloo has melted", kind: a farm animal, word: pig, decoy: cow}
    - {text: "The disco was a tax write-off", kind: a farm animal, word: cow, decoy: hen}
    - {text: "We go at dawn, after snacks", kind: a farm animal, word: goat, decoy: sheep}
    - {text: "She came late with an iced latte", kind: a desert animal, word: camel, decoy: lizard}
    - {text: "That memo used eleven fonts", kind: a rodent, word: mouse, decoy: rat}
    - {text: "Grab bitcoin, said my worst uncle", kind: a long-eared animal, word: rabbit, decoy: hare}
    - {text: "This deli only sells foam", kind: a big cat, word: lion, decoy: tiger}
    - {text: "The kebab earned one star", kind: a large furry animal, word: bear, decoy: moose}
    - {text: "Your promo there expired", kind: an insect, word: moth, decoy: ant}
    - {text: "Grandpa stapled his tie again", kind: an Italian food, word: pasta, decoy: pizza}
    - {text: "This cheap pleather squeaks", kind: a fruit, word: apple, decoy: plum}
    - {text: "I hope a robot takes my meetings", kind: a fruit, word: pear, decoy: apple}
    - {text: "Let the man go, he only replied to all", kind: a fruit, word: mango, decoy: lemon}
    - {text: "Help, lumpy gravy incoming", kind: a fruit, word: plum, decoy: fig}
    - {text: "My uncle Monty ate the decorations", kind: a citrus fruit, word: lemon, decoy: lime}
    - {text: "The car rotated into a hedge", kind: a vegetable, word: carrot, decoy: potato}
    - {text: "A crypto mat offers no returns", kind: a salad ingredient, word: tomato, decoy: lettuce}
    - {text: "The sofa ceased to be beige", kind: a part of the body, word: face, decoy: arm}
    - {text: "Such infinite scrolling", kind: a part of the face, word: chin, decoy: nose}
    - {text: "There is no secret menu", kind: a part of the face, word: nose, decoy: chin}
    - {text: "The hotel bowl costs extra", kind: a joint of the body, word: elbow, decoy: knee}
    - {text: "My hero meant to text back", kind: a European capital, word: Rome, decoy: Paris}
    - {text: "My Wi-Fi is so slow", kind: a European capital, word: Oslo, decoy: Rome}
    - {text: "The super user forgot his password", kind: a country, word: Peru, decoy: Chad}
    - {text: "Catch in a jar, release on the neighbour's lawn", kind: a country, word: China, decoy: Japan}
    - {text: "This spa invoice is not relaxing", kind: a country, word: Spain, decoy: Italy}
    - {text: "The oven used my pizza as fuel", kind: a planet, word: Venus, decoy: Mars}
    - {text: "I hear the printer laughing", kind: a planet, word: Earth, decoy: Mars}
    - {text: "My grammar stinks, says the app", kind: a planet, word: Mars, decoy: Venus}
    - {text: "The ogre ended the group chat", kind: a colour, word: green, decoy: blue}
    - {text: "Stop inkjet cruelty now", kind: a colour, word: pink, decoy: cyan}
    - {text: "Never open an email marked urgent", kind: something to tie a boat with, word: rope, decoy: chain}
    - {text: "My boss now follows me online", kind: a kind of weather, word: snow, decoy: rain}
    - {text: "The extra invoice was a surprise", kind: a vehicle, word: train, decoy: bus}
    - {text: "The club used my face as a warning", kind: a vehicle, word: bus, decoy: car}
    - {text: "The mad rumba class broke the floor", kind: a musical instrument, word: drum, decoy: flute}
    - {text: "My cat ate a lanyard", kind: a hot drink, word: tea, decoy: coffee}
  links:
    - {left: pass, word: word, right: search}
    - {left: pop, word: corn, right: flakes}
    - {left: lap, word: top, right: hat}
    - {left: cup, word: cake, right: walk}
    - {left: dead, word: line, right: dance}
    - {left: week, word: end, right: game}
    - {left: rain, word: bow, right: tie}
    - {left: key, word: board, right: game}
    - {left: jelly, word: fish, right: tank}
    - {left: pan, word: cake, right: mix}
    - {left: hot, word: dog, right: house}
    - {left: snow, word: ball, right: room}
    - {left: fire, word: wall, right: paper}
    - {left: head, word: phone, right: call}
    - {left: sun, word: flower, right: pot}
    - {left: butter, word: fly, right: swatter}
    - {left: tea, word: pot, right: hole}
    - {left: home, word: work, right: shop}
    - {left: traffic, word: jam, right: jar}
    - {left: arm, word: chair, right: lift}
    - {left: door, word: bell, right: pepper}
    - {left: spread, word: sheet, right: music}
    - {left: couch, word: potato, right: salad}
    - {left: screen, word: shot, right: glass}
    - {left: junk, word: food, right: court}
    - {left: cheese, word: burger, right: joint}
    - {left: egg, word: plant, right: pot}
  beheadings:
    - {clue: "what you fly in, knees to chin", rest: "the slow one you always pick at the checkout", word: plane, stump: lane}
    - {clue: "what toast used to be", rest: "what you did not do to the terms and conditions", word: bread, stump: read}
    - {clue: "what a witch commutes on", rest: "what the elephant is in", word: broom, stump: room}
    - {clue: "what your boss watches at 9:01", rest: "what you put on a bike, optimistically", word: clock, stump: lock}
    - {clue: "the number on the tag that makes you put it back", rest: "the grain you bury a wet phone in", word: price, stump: rice}
    - {clue: "a slow garden pest in a mobile home", rest: "what you miss when you hit your thumb", word: snail, stump: nail}
    - {clue: "what a camera demands of your face", rest: "a distance you ran once and still mention", word: smile, stump: mile}
    - {clue: "what haunts a house, or stops texting back", rest: "whoever has to clean up after the party", word: ghost, stump: host}
    - {clue: "the grain in most bread", rest: "what Dad won't turn on until December", word: wheat, stump: heat}
    - {clue: "the part of a shopping cart that squeaks", rest: "the part of your foot that new shoes eat", word: wheel, stump: heel}
    - {clue: "what you eat dinner off", rest: "what you are for work", word: plate, stump: late}
    - {clue: "a horse's bedroom", rest: "what the cat is not allowed on", word: stable, stump: table}
    - {clue: "the pedal your passenger keeps pretending to press", rest: "the garden tool that hits you in the face", word: brake, stump: rake}
    - {clue: "the organ that replays your mistakes at 3 a.m.", rest: "what starts when you hang out the washing", word: brain, stump: rain}
    - {clue: "what your screen gains on meeting the pavement", rest: "the shelf where dishes drip", word: crack, stump: rack}
    - {clue: "a fish with a famous fin and theme tune", rest: "an old word for listen, used by herald angels", word: shark, stump: hark}
    - {clue: "what you do to a mouse button", rest: "what the dog does to your face", word: click, stump: lick}
written:
  # Gadgets
  - {prompt: "I refuse to put your black-and-white essay on paper until somebody buys me more cyan. What am I?", answer: [printer, inkjet], wrong: pen}
  - {prompt: "I am a disc that roams your floor eating crumbs, then texts you that I am stuck under the sofa. What am I?", answer: [robot vacuum, Roomba, robot vacuum cleaner, robotic vacuum cleaner, robovac, vacuum, vacuum cleaner, robot hoover, hoover], wrong: frisbee}
  - {prompt: "I live on the ceiling and guard you from fire. I mention my low battery only at 3 a.m. What am I?", answer: [smoke detector, smoke alarm, fire alarm, fire detector], wrong: ceiling fan}
  - {prompt: "I spin your dinner under a spotlight for two minutes, then serve a lava bowl with an icy middle. What am I?", answer: [microwave, microwave oven], wrong: DJ}
  - {prompt: "I have two slots and two moods: still bread, and charcoal. Either way, I end on a jump scare. What am I?", answer: toaster, wrong: slot machine}
  - {prompt: "I rule the TV from the sofa. When I grow weak, you just press my buttons harder. What am I?", answer: [remote, remote control, remote controller, clicker, zapper], wrong: grandpa}
  - {prompt: "We are tiny wireless twins who sing inside your head, until the left one moves under a bus seat. What are we?", answer: [earbuds, earbud, AirPods, earphones, headphones, earpods], wrong: conscience}
  - {prompt: "I blink in the corner and bring the internet to the whole house. Your thanks is to unplug me and count to ten. What am I?", answer: [router, modem, Wi-Fi, hub], wrong: lighthouse}
  - {prompt: "I have a space bar that serves no drinks, and a year of your lunch under my letters. What am I?", answer: keyboard, wrong: astronaut}
  - {prompt: "I have one wheel, two buttons and a rodent's name. The cat was very disappointed. What am I?", answer: mouse, wrong: hamster}
  - {prompt: "I have four propellers, a camera and no pilot aboard. I cost $900 and now live in a tree. What am I?", answer: [drone, quadcopter, UAV], wrong: pigeon}
  - {prompt: "I hug your wrist, count your steps, and congratulate you on your workout when you open a jar. What am I?", answer: [fitness tracker, smartwatch, Fitbit, watch, activity tracker, fitness band, Apple Watch, pedometer, step counter], wrong: handcuff}
  - {prompt: "I am a pocket brick that gives your phone a second life, if you remembered to give me one first. What am I?", answer: [power bank, portable charger, battery pack, external battery, portable battery, battery bank], wrong: sandwich}
  - {prompt: "Strap me over your eyes and you are slaying dragons. Everyone else sees you punching a lamp. What am I?", answer: [VR headset, virtual reality headset, VR goggles, virtual reality goggles, VR glasses, VR, virtual reality, headset, Oculus, Meta Quest], wrong: blindfold}
  - {prompt: "I am a telescopic pole whose only job is to get your phone farther from your duck face. What am I?", answer: [selfie stick, selfie pole, monopod], wrong: fishing rod}
  - {prompt: "I perch on your monitor with one eye. In meetings I am mysteriously \"not working\" until you have brushed your hair. What am I?", answer: [webcam, camera, web camera], wrong: owl}
  - {prompt: "I am a basket in a countertop wind tunnel. I crisp fries with hardly any oil, and my owner will not shut up about me. What am I?", answer: air fryer, wrong: leaf blower}
  - {prompt: "I have blades, a jug and a lid. Forget the lid and your ceiling gets the smoothie. What am I?", answer: [blender, liquidiser, liquidizer, smoothie maker, NutriBullet], wrong: helicopter}
  - {prompt: "I have a spout and a plug, and I click off at boiling point. Britain deploys me in every crisis. What am I?", answer: [kettle, tea kettle], wrong: navy}
  - {prompt: "You open me every ten minutes in case new food has spawned. I turn on my little light and give you the cold shelf. What am I?", answer: [fridge, refrigerator], wrong: loot box}
  - {prompt: "I am the kitchen's own ice age. My drawers hold loose peas and an unlabelled brown block from 2019. What am I?", answer: [freezer, deep freeze], wrong: museum}
  - {prompt: "You hired me to clean your plates, yet you rinse them before loading my racks. Do you not trust me? What am I?", answer: [dishwasher, dishwashing machine], wrong: dog}
  - {prompt: "I have a porthole, a soap drawer and a spin cycle. My \"one minute left\" is a work of fiction. What am I?", answer: [washing machine, washer], wrong: submarine}
  - {prompt: "Wet clothes go into my drum and warm ones come out. I knit a little grey felt from the ones I have eaten. What am I?", answer: [dryer, tumble dryer, drier], wrong: sheep}
  - {prompt: "I sit on your nightstand and do exactly what you asked at 6 a.m. For this, you hit me. What am I?", answer: [alarm clock, alarm, clock, clock radio], wrong: rooster}
  - {prompt: "I am the button that sells you nine more minutes of sleep, five times a morning. What am I?", answer: [snooze, snooze button, snooze alarm], wrong: belly button}
  - {prompt: "I hold a thousand novels, weigh less than one, and have ink that never gets wet. Please stop licking your finger. What am I?", answer: [e-reader, Kindle, ebook reader, Kobo, ebook], wrong: librarian}
  - {prompt: "I am a dial on the wall that sets the temperature. Move me one degree and a dad appears. What am I?", answer: thermostat, wrong: sundial}
  - {prompt: "You stand on me barefoot, hear my honest number, and try again on a different tile. What am I?", answer: [scale, scales, weighing machine], wrong: bath mat}
  - {prompt: "I have bristles and a motor, and I buzz in your mouth for two minutes. Do not try to chat. What am I?", answer: [electric toothbrush, toothbrush], wrong: bee}
  - {prompt: "I am shaped like a ray gun, and I roar hot wind at your wet head until it doubles in size. What am I?", answer: [hair dryer, blow dryer, hair drier, dryer], wrong: dragon}
  - {prompt: "I turn one wall socket into six, and one fat plug turns me back into four. What am I?", answer: [power strip, extension cord, extension lead, power bar, surge protector, power board, multi-plug, extension, extension cable, multi-socket], wrong: magician}
  - {prompt: "I am a finger-sized store of files. I go in on the third try, and you have never once ejected me safely. What am I?", answer: [USB stick, flash drive, thumb drive, USB drive, USB, memory stick, pen drive, USB key], wrong: key lime}
  - {prompt: "I am a thin sheet of glass who takes the crack for your phone. You installed me with three bubbles and a hair. What am I?", answer: [screen protector, tempered glass, screen guard], wrong: window}
  - {prompt: "I sit on your counter awaiting my wake word. You ask aloud for a timer; I play smooth jazz. What am I?", answer: [smart speaker, Alexa, voice assistant, Echo, Echo Dot, Google Home, virtual assistant, Siri, HomePod, speaker, smart assistant, home assistant], wrong: butler}
  - {prompt: "I build plastic objects layer by layer from a spool. Nine hours in, your dragon is spaghetti. What am I?", answer: ["3D printer", printer], wrong: pasta maker}
  - {prompt: "I wait by your front entrance to be poked. I used to just say ding-dong; now I send you videos of moths. What am I?", answer: [doorbell, doorbell camera, doorbell cam, Ring], wrong: butler}
  - {prompt: "I held 1.44 megabytes and was proud of it. Children think I am a model of the Save icon. What am I?", answer: [floppy disk, floppy disc, floppy, diskette], wrong: coaster}
  - {prompt: "I lie on your roof sunbathing all day, and somehow I am the one who lowers the electricity bill. What am I?", answer: [solar panel, solar cell, photovoltaic panel], wrong: cat}
  - {prompt: "I have a plus side and a minus side. I am never included. What am I?", answer: [battery, batteries], wrong: calculator}
  - {prompt: "Glowing blobs of wax rise and sink in me all night. I have the name of a volcano's output and the pace of a nap. What am I?", answer: lava lamp, wrong: candle}
  - {prompt: "I am a computer that folds shut. I am named for the part of you that I slowly cook. What am I?", answer: [laptop, laptop computer], wrong: waffle iron}
  - {prompt: "I have blades and a cage, and I spend all summer on your desk slowly shaking my head at you. What am I?", answer: fan, wrong: parrot}
  - {prompt: "I spin big black discs under a needle. My owner says that the crackling sounds \"warmer\". What am I?", answer: [record player, turntable, gramophone, phonograph, vinyl player], wrong: sewing machine}
  # Apps and the internet
  - {prompt: "I need a capital, a digit and a symbol. You forget me, reset me, and learn that the new me cannot be the old me. What am I?", answer: [password, passphrase], wrong: country}
  - {prompt: "I live in your phone and fix words that were fine. You are ducking welcome. What am I?", answer: [autocorrect, autocorrection, spellcheck, spellchecker, predictive text], wrong: editor}
  - {prompt: "I am a machine's test of whether you are human. Does that sliver of pole count as a traffic light? Sweat, mortal. What am I?", answer: [CAPTCHA, reCAPTCHA], wrong: driving test}
  - {prompt: "Every website offers me and you accept all, yet you have never had a crumb. What am I?", answer: [cookie, cookies], wrong: cake}
  - {prompt: "I share a name with canned meat, and my folder is full of princes who need your bank details. What am I?", answer: [spam, spam email, spam mail, junk mail], wrong: corned beef}
  - {prompt: "I sound fluffy and skyborne, and I keep all your photos. Really I am a warehouse of someone else's computers. What am I?", answer: [cloud, cloud storage, iCloud, cloud computing], wrong: sheep}
  - {prompt: "I am a square of black-and-white static. You point your phone at me because this restaurant is too cool for menus. What am I?", answer: [QR code, QR], wrong: chessboard}
  - {prompt: "I fill from left to right, sprint to 99%, and then take some time for myself. What am I?", answer: [progress bar, loading bar, download bar, loading screen, progress indicator], wrong: marathon}
  - {prompt: "I am forty pages of legal text. Ticking the box that says you read me is your most frequent lie. What am I?", answer: [terms and conditions, terms of service, terms, terms of use, "T&Cs", ToS, EULA, privacy policy, user agreement, license agreement, licence agreement], wrong: novel}
  - {prompt: "I am a tiny yellow face at the end of your text, crying with laughter while you sit there expressionless. What am I?", answer: [emoji, emoticon, smiley, smiley face], wrong: lemon}
  - {prompt: "I was a humble number sign until I got a job in front of \"blessed\". What am I?", answer: [hashtag, hash, hash sign, hash symbol], wrong: halo}
  - {prompt: "I am a photo whose photographer is also its subject. One of me is posted; forty-six died for it. What am I?", answer: [selfie, self-portrait], wrong: mugshot}
  - {prompt: "I am two friends, two microphones and three hours of downloadable chat, brought to you by a mattress. What am I?", answer: podcast, wrong: karaoke}
  - {prompt: "You have 87 of us open along the top of your browser. One of us is playing music. Good luck. What are we?", answer: [tabs, tab], wrong: bookmarks}
  - {prompt: "I bring bug fixes and need a restart. You have told me \"remind me tomorrow\" since March. What am I?", answer: [update, software update, patch, upgrade], wrong: exterminator}
  - {prompt: "I calmly tell drivers to turn left into a lake. When ignored, I say \"recalculating\" and mean something ruder. What am I?", answer: [GPS, satnav, navigation, navigation system, navigation app, navigator, Google Maps, Waze, maps app, map app], wrong: duck}
  - {prompt: "I am the key that makes you SOUND FURIOUS ABOUT THE POTLUCK until you tap me again. What am I?", answer: caps lock, wrong: escape}
  - {prompt: "I am Ctrl and Z. You once reached for me after spilling real coffee. What am I?", answer: undo, wrong: mop}
  - {prompt: "I am the file your email says is enclosed. I arrive in the second email, the one that starts \"Oops\". What am I?", answer: [attachment, attached file], wrong: envelope}
  - {prompt: "I am the email button that tells all 4,000 staff that you would like to be removed from this thread. What am I?", answer: [reply all, reply to all], wrong: forward}
  - {prompt: "I am a looping, silent picture. I have three letters, and friendships have ended over how to say the first. What am I?", answer: GIF, wrong: JPEG}
  - {prompt: "I am the browser mode with the hat and glasses. I forget everywhere you went. You were buying a gift, of course. What am I?", answer: [incognito, incognito mode, private browsing, private], wrong: detective}
  - {prompt: "I am a wall with no bricks. I let you read one paragraph of the news, then fade out and ask for $4 a month. What am I?", answer: paywall, wrong: firewall}
  - {prompt: "I am a wall with a burning name. I keep hackers out of the office network, along with everything you need. What am I?", answer: firewall, wrong: paywall}
  - {prompt: "I sound like I live under a bridge. I actually live in the comments, and you must not feed me. What am I?", answer: troll, wrong: goat}
  - {prompt: "I am a headline with a hook and no fish. You won't BELIEVE what I am! Clue seven will SHOCK you! What am I?", answer: clickbait, wrong: worm}
  - {prompt: "I am a recording left after the beep. I take two minutes to say \"call me back\", and your phone has 31 of me unheard. What am I?", answer: [voicemail, voice message, answering machine message], wrong: podcast}
  - {prompt: "I have 16,384 columns and hold up no roof. My cells have no prisoners, except Dave from Finance. What am I?", answer: [spreadsheet, Excel, worksheet], wrong: temple}
  - {prompt: "I am a wireless link with a colourful dental name. I would rather pair with your neighbour's speaker. What am I?", answer: Bluetooth, wrong: Wi-Fi}
  - {prompt: "I am seven days of a subscription for no charge. My whole business plan is that you forget day eight. What am I?", answer: [free trial, trial, trial period], wrong: holiday}
  - {prompt: "I am the tiny link at the foot of a newsletter, in grey on grey. Press me and I email to say there will be no more emails. What am I?", answer: unsubscribe, wrong: subscribe}
  - {prompt: "I am a picture of your display, taken by your display, usually when you were trying to change the volume. What am I?", answer: [screenshot, screen capture, screengrab, screencap], wrong: selfie}
  - {prompt: "I live in code and have an insect's name. When sales finds me, I become a feature. What am I?", answer: bug, wrong: spider}
  - {prompt: "I am the phone setting that cuts all signals and is named for a vehicle. Throwing the phone confirms that I do not fly. What am I?", answer: [airplane mode, flight mode, aeroplane mode, plane mode, airplane], wrong: silent mode}
  - {prompt: "I am the spare copy of all your files. You were definitely going to make me the day before the coffee spill. What am I?", answer: backup, wrong: twin}
  - {prompt: "I am an app in which you swipe right for romance, past forty men holding fish. What am I?", answer: [dating app, Tinder, dating, Bumble, Hinge], wrong: aquarium}
  - {prompt: "I am one careless sentence that tells you who dies in the finale. I am also a wing on a sports car. What am I?", answer: spoiler, wrong: trailer}
  # Offices and school
  - {prompt: "I bite the corner of your report and leave a metal tooth behind. Somebody has borrowed me forever. What am I?", answer: stapler, wrong: shark}
  - {prompt: "I am a loop of bent wire, born to hold pages together. My real career is poking SIM trays. What am I?", answer: paperclip, wrong: staple}
  - {prompt: "I am small, square, yellow and a bit clingy. I hang on your monitor telling everyone your password. What am I?", answer: [sticky note, Post-it, Post-it note], wrong: cheese slice}
  - {prompt: "Feed me your secret documents and I make you terrible tagliatelle. What am I?", answer: shredder, wrong: chef}
  - {prompt: "I take hours and produce minutes. I could have been an email. What am I?", answer: meeting, wrong: clock}
  - {prompt: "I am the office wall you may draw on. One diagram has been here since 2017, because that was the permanent marker. What am I?", answer: [whiteboard, dry erase board], wrong: window}
  - {prompt: "I am a ribbon round your neck that dangles the worst photo ever taken of you. What am I?", answer: [lanyard, ID badge, badge], wrong: scarf}
  - {prompt: "I am the date your work is due. I sound like a phone that has been cut off, and I am your only source of motivation. What am I?", answer: deadline, wrong: birthday}
  - {prompt: "I am your whole career on one page. According to me, you are \"proficient in Excel\". What am I?", answer: [resume, CV, curriculum vitae], wrong: diary}
  - {prompt: "I am a formal chat in which you wear a suit and claim that your greatest weakness is perfectionism. What am I?", answer: [job interview, interview], wrong: date}
  - {prompt: "I am the button that is on when you make your best point in a video call, and off when you flush. What am I?", answer: mute, wrong: volume}
  - {prompt: "I trap your snack on a metal coil, an inch from freedom, and keep your money while you watch through the glass. What am I?", answer: [vending machine, snack machine], wrong: claw machine}
  - {prompt: "I stand in the office with a huge blue bottle upside down on my head, going \"glug\" and hearing all the gossip. What am I?", answer: [water cooler, water dispenser, cooler], wrong: intern}
  - {prompt: "I have five wheels and go nowhere. Pull my lever mid-meeting and you sink slowly out of the conversation. What am I?", answer: [office chair, chair, swivel chair], wrong: bicycle}
  - {prompt: "I am a fluorescent pen for the important parts. According to you, that is the entire textbook. What am I?", answer: [highlighter, highlighter pen], wrong: crayon}
  - {prompt: "I am the email you send from a beach without lifting a finger. I say you are back on Monday and to bother Priya. What am I?", answer: [out of office, auto-reply, automatic reply, out of office reply, out of office message, out of office email, OOO, autoresponder, vacation responder], wrong: postcard}
  - {prompt: "I am a round graph named for a dessert. The sales team's slice is disappointing in both senses. What am I?", answer: [pie chart, pie graph, pie], wrong: cake}
  - {prompt: "I hang from the ceiling and throw your slides at the wall. Today's presentation is called \"No Signal\". What am I?", answer: projector, wrong: bat}
  - {prompt: "I am three and a half fuzzy walls around a desk: all the privacy of a shoebox, with none of the lid. What am I?", answer: [cubicle, cube], wrong: castle}
  - {prompt: "I scan a page and give you fifty twins of it. At the office party, somebody sat on me. What am I?", answer: [photocopier, copier, copy machine, Xerox, Xerox machine, photocopy machine], wrong: sofa}
  - {prompt: "I bite two neat circles out of your page and save them up as confetti for the day you drop me. What am I?", answer: [hole punch, hole puncher, punch, puncher], wrong: vampire}
  - {prompt: "I am the journey to work and back. I eat two hours a day and smell of a stranger's backpack. What am I?", answer: [commute, commuting], wrong: safari}
  - {prompt: "I am assigned in class, ignored all weekend, and blamed on the dog's appetite. What am I?", answer: homework, wrong: sausage}
  - {prompt: "I am pink, and I shrink with each of your pencil's mistakes. Since algebra began I have been wasting away. What am I?", answer: [eraser, rubber], wrong: pig}
  - {prompt: "I can find any square root, but you use my buttons to check 7 + 5 and to spell hELLO upside down. What am I?", answer: calculator, wrong: abacus}
  - {prompt: "I am a clear, sticky roll. I have an end, but your thumbnail will be searching for it until Thursday. What am I?", answer: [tape, sticky tape, Sellotape, Scotch tape, adhesive tape], wrong: cinnamon bun}
  - {prompt: "I am a sheet of air pockets, hired to protect a vase. You like popping me more than you like the vase. What am I?", answer: bubble wrap, wrong: balloon}
  - {prompt: "I am the office gift swap where names come out of a hat and an anonymous colleague gives you a mug each December. What am I?", answer: [Secret Santa, Kris Kringle], wrong: raffle}
  - {prompt: "I am a rehearsal for a blaze. The whole office strolls to the car park, having first saved its coffee. What am I?", answer: [fire drill, drill, evacuation drill], wrong: barbecue}
  # Food and drink
  - {prompt: "I am green, with one big stone. Not yet. Not yet. Not yet. Too late. There goes your toast and your house deposit. What am I?", answer: avocado, wrong: lime}
  - {prompt: "I am round, arrive in a square and leave in triangles. Put pineapple on me and the group chat splits. What am I?", answer: pizza, wrong: geometry}
  - {prompt: "I explode in the kitchen, cost more than your cinema ticket, and am gone before the trailers end. What am I?", answer: popcorn, wrong: soda}
  - {prompt: "You hold the knife and I get chopped, layer by layer, yet somehow you are the one crying. What am I?", answer: onion, wrong: tree}
  - {prompt: "I come in my own yellow wrapper. You let me go brown and say that I am \"for bread\". What am I?", answer: banana, wrong: butter}
  - {prompt: "I am a sweet fried ring with sprinkles. My middle has zero calories, so focus on that. What am I?", answer: [doughnut, donut], wrong: bagel}
  - {prompt: "I am a bread ring that has a boiling bath before the oven, then goes out wearing cream cheese. What am I?", answer: bagel, wrong: doughnut}
  - {prompt: "I am a flaky French crescent. You eat 60% of me and wear the rest. What am I?", answer: croissant, wrong: baguette}
  - {prompt: "I am a French loaf so long that I stick out of every grocery bag in every film. By tomorrow I am a weapon. What am I?", answer: [baguette, French stick, French bread], wrong: croissant}
  - {prompt: "I am a folded Mexican shell. Tilt your head, bite once, and I unload out of the back. See you Tuesday. What am I?", answer: taco, wrong: clam}
  - {prompt: "I am rice and beans in a tortilla sleeping bag, wrapped in foil and about the weight of a newborn. What am I?", answer: burrito, wrong: taco}
  - {prompt: "I am raw fish riding on rice, often round a conveyor belt, like very expensive luggage. What am I?", answer: [sushi, nigiri], wrong: salmon}
  - {prompt: "I am the green blob beside your sushi. You thought I was guacamole, and now you can see through time. What am I?", answer: wasabi, wrong: pesto}
  - {prompt: "I am a wavy brick with a sachet. Add boiling water and in three minutes I am a student's entire diet. What am I?", answer: [instant noodles, ramen, noodles, instant ramen, Pot Noodle, cup noodles], wrong: tea}
  - {prompt: "I am red and live in a glass bottle. Nothing, nothing, nothing, and then your fries have drowned. What am I?", answer: [ketchup, tomato sauce, catsup], wrong: wine}
  - {prompt: "I am roasted, ground and drowned each morning so that you can be civil to your colleagues. What am I?", answer: [coffee, coffee beans, espresso], wrong: pepper}
  - {prompt: "I am a pouch of leaves on a string. I get one hot bath, a squeeze with a spoon, and the bin. What am I?", answer: [tea bag, tea], wrong: yo-yo}
  - {prompt: "I am a drink with chewy black pearls, which shoot up a fat straw and ambush your throat. What am I?", answer: [bubble tea, boba, boba tea, pearl milk tea], wrong: oyster}
  - {prompt: "I am a tiny green tree. Toddlers are told that they are dinosaurs so that they will eat me. What am I?", answer: broccoli, wrong: bonsai}
  - {prompt: "I am white, grow in florets, and have been forced to impersonate rice, steak and pizza crust. What am I?", answer: cauliflower, wrong: tofu}
  - {prompt: "I am a wobbly white block of soybean curd. I have no personality until I meet a sauce. What am I?", answer: tofu, wrong: marshmallow}
  - {prompt: "Put a whole bag of my green leaves in a pan and you get one teaspoon. A cartoon sailor swears by me. What am I?", answer: spinach, wrong: lettuce}
  - {prompt: "I am a cucumber who spent too long in the bath and turned sour. Now I get pulled out of burgers. What am I?", answer: [pickle, gherkin], wrong: courgette}
  - {prompt: "I am a grape in retirement. I get into cookies by posing as a chocolate chip. What am I?", answer: [raisin, sultana], wrong: wine}
  - {prompt: "I am a soft white pillow on a stick by the campfire: raw, raw, raw, on fire. What am I?", answer: marshmallow, wrong: sheep}
  - {prompt: "Crack me open after your noodles and I give you career advice on a very small slip of paper. What am I?", answer: fortune cookie, wrong: egg}
  - {prompt: "You chew me for an hour and never swallow. I retire to the underside of a desk. What am I?", answer: [chewing gum, gum, bubblegum], wrong: steak}
  - {prompt: "I am a pancake with abs. Each of my little squares is a private pool of syrup. What am I?", answer: waffle, wrong: crepe}
  - {prompt: "I come by the scoop, ride in a cone, and run down your wrist when a van plays my song. What am I?", answer: [ice cream, gelato], wrong: traffic}
  - {prompt: "I am a jar of bubbling flour and water. You named me, fed me daily, got one loaf out of me, and moved on. What am I?", answer: [sourdough starter, starter, sourdough, levain], wrong: goldfish}
  - {prompt: "I come in cloves, and I repel vampires and second dates equally. What am I?", answer: garlic, wrong: onion}
  - {prompt: "I have spiky armour and a leafy crown, and I am the most controversial fruit ever to sit on a pizza. What am I?", answer: pineapple, wrong: hedgehog}
  - {prompt: "I am a sausage in a long bun, named for an overheated pet. What am I?", answer: hot dog, wrong: hamster}
  - {prompt: "I am a bag of air, sold with a few thin, crunchy slices of potato as a free gift. What am I?", answer: [chips, crisps, potato chips, bag of chips, bag of crisps, packet of crisps, chip bag, crisp packet], wrong: balloon}
  - {prompt: "I am a dessert that is set on fire, sung at and blown on, and then you all eat me anyway. What am I?", answer: [birthday cake, cake], wrong: candle}
  - {prompt: "I am a pink cloud of spun sugar on a stick. A raccoon who tries to wash me is in for heartbreak. What am I?", answer: [cotton candy, candyfloss, fairy floss], wrong: lollipop}
  - {prompt: "I am Italian, and I am pasta, sauce, pasta, sauce, pasta, sauce, cheese. An orange cat has designs on me. What am I?", answer: [lasagna, lasagne], wrong: spaghetti}
  - {prompt: "I am last night's dinner in a tub. You keep me until I am mouldy enough to throw out without guilt. What am I?", answer: [leftovers, leftover], wrong: dessert}
  - {prompt: "I am a meal with a blended name, for people who missed breakfast and want to queue an hour for eggs. What am I?", answer: brunch, wrong: supper}
  - {prompt: "We are two sticks who deliver noodles. In your hands, we deliver them to your lap. What are we?", answer: chopsticks, wrong: drumsticks}
  - {prompt: "I am half spoon, half fork, and a disappointment to both sides of the family. What am I?", answer: spork, wrong: knife}
  - {prompt: "I am a metal bowl full of holes. You pour in pasta and I lose the water. Some wear me as a helmet. What am I?", answer: [colander, strainer, sieve], wrong: saucepan}
  - {prompt: "I turn a block of cheddar into shreds, and take a little knuckle as commission. What am I?", answer: [grater, cheese grater], wrong: mouse}
  - {prompt: "I am a see-through kitchen roll that sticks passionately to myself and not at all to the bowl. What am I?", answer: [cling film, plastic wrap, Saran wrap, cling wrap, Glad wrap], wrong: foil}
  - {prompt: "I am a metal spiral that gets you into the wine. I am at home in a drawer, and you are at the picnic. What am I?", answer: [corkscrew, wine opener, bottle opener], wrong: spring}
  - {prompt: "I used to be a bendy plastic tube in your drink. Now I am paper, and I give up after three sips. What am I?", answer: straw, wrong: umbrella}
  # Pets and other animals
  - {prompt: "You bought me a $90 bed and I chose the box. I purr as I push your mug off the table. What am I?", answer: [cat, kitten], wrong: toddler}
  - {prompt: "I have saved this family from the mail carrier 900 times. My tail and I ask only to be told who is a good boy. What am I?", answer: [dog, puppy], wrong: alarm}
  - {prompt: "I am a golden, stub-tailed pet who packs lunch in my cheeks and runs a marathon each night without leaving the wheel. What am I?", answer: hamster, wrong: jogger}
  - {prompt: "I am orange, I was won at a fair, and I do laps of a bowl. Ooh, a castle! Ooh, a castle! What am I?", answer: [goldfish, fish], wrong: carrot}
  - {prompt: "I am a feathered pet who heard you stub your toe once, and now I quote you to Grandma. What am I?", answer: [parrot, macaw, cockatoo, parakeet, budgie, African grey], wrong: duck}
  - {prompt: "I am a pet who wears my house, sprints at lettuce at 0.2 mph on four legs, and needs to be in your will. What am I?", answer: [tortoise, turtle], wrong: snail}
  - {prompt: "I am a squeaking pet potato, named after a farm animal I am not. Try anything new and you are said to be me. What am I?", answer: [guinea pig, cavy], wrong: hamster}
  - {prompt: "I have long ears and a twitchy nose. I was supposed to like carrots, but have you tried laptop cable? What am I?", answer: [rabbit, bunny], wrong: donkey}
  - {prompt: "I wear a bandit's mask and a ringed tail, and my tiny hands have reviewed your bins. What am I?", answer: [raccoon, racoon, trash panda], wrong: burglar}
  - {prompt: "I am a white-and-grey seaside bird. Those were your fries. They are now our fries. They are now my fries. What am I?", answer: [seagull, gull], wrong: penguin}
  - {prompt: "I bob my head, coo, and review statues. My ancestors carried the mail; I carry half a bagel. What am I?", answer: [pigeon, dove], wrong: critic}
  - {prompt: "I have a bushy tail and a nut portfolio, and I can't remember where I invested. Your bird feeder will do. What am I?", answer: squirrel, wrong: banker}
  - {prompt: "I whine in your ear at 2 a.m., take a blood sample and leave an itchy receipt. What am I?", answer: [mosquito, mozzie], wrong: nurse}
  - {prompt: "I am a butterfly on the night shift. I ate your sweater and I am in love with your lamp. What am I?", answer: moth, wrong: bat}
  - {prompt: "I am the original web developer. I was in your bathtub, and now you do not know where I am. What am I?", answer: spider, wrong: duck}
  - {prompt: "I am the red dot's source. The cat has hunted my work for six years and has nothing to show for it. What am I?", answer: [laser pointer, laser, laser pen], wrong: ladybird}
  - {prompt: "I am the plastic lampshade your dog wears home from the vet. I hit every door frame on the way. What am I?", answer: [cone, cone of shame, Elizabethan collar, e-collar, recovery collar], wrong: hat}
  - {prompt: "I am the cat's indoor beach. You dig in me daily with a little scoop, and the treasure is never good. What am I?", answer: [litter box, litter tray, litter, cat litter], wrong: sandcastle}
  - {prompt: "I am a tiny door within a door. My whiskered user ignores me and screams for you to open the big one. What am I?", answer: [cat flap, cat door, pet door, pet flap], wrong: letterbox}
  - {prompt: "I have a dog at one end and you at the other, and opinions differ on who is walking whom. What am I?", answer: [leash, lead], wrong: sausage}
  - {prompt: "I am a herb in the mint family. One sniff and your dignified tabby is upside down, seeing the universe. What am I?", answer: [catnip, catmint], wrong: basil}
  - {prompt: "I am a doctor whose patients bite me, shed on me and never pay their own bills. What am I?", answer: [vet, veterinarian, veterinary surgeon], wrong: dentist}
  - {prompt: "I am a long-necked bird who honks, hisses and owns this park now. Several of me make a gaggle. What am I?", answer: [goose, geese], wrong: car}
  - {prompt: "I am the spiky desert plant you bought because I am impossible to kill. You found a way. What am I?", answer: [cactus, cacti], wrong: fern}
  - {prompt: "I hang upside down in the rainforest, so slow that algae grows on me. I am also a deadly sin, when I get round to it. What am I?", answer: sloth, wrong: bat}
  - {prompt: "I am a pink bird who stands on one leg. My plastic cousins have careers in lawns. What am I?", answer: flamingo, wrong: stork}
  - {prompt: "I have eight arms and three hearts, and I let myself out of the aquarium at night. What am I?", answer: octopus, wrong: spider}
  - {prompt: "I am a striped picnic guest with a tiny waist. I make no honey, I can sting all day, and that is my lemonade. What am I?", answer: [wasp, yellowjacket, hornet], wrong: bee}
  # Home and chores
  - {prompt: "I went into the wash as half of a couple and came out single. Your left foot sends its regards. What am I?", answer: sock, wrong: glove}
  - {prompt: "I am bedding with elastic corners. No one has ever folded me; they just roll me up and shut the cupboard. What am I?", answer: [fitted sheet, sheet, bedsheet], wrong: pillow}
  - {prompt: "I am hot, flat-faced and steaming. I remove wrinkles, and forty miles into your trip you wonder if I am still on. What am I?", answer: iron, wrong: sauna}
  - {prompt: "I am a surfboard who gave up on my dreams, grew folding legs and got a job under hot shirts. What am I?", answer: ironing board, wrong: table}
  - {prompt: "I am a rubber cup on a stick. Nobody thinks of me until the water in the toilet starts rising. What am I?", answer: plunger, wrong: lollipop}
  - {prompt: "I am full of holes, yellow with a green back, and I wash your dishes while being the dirtiest thing you own. What am I?", answer: [sponge, scourer], wrong: cheese}
  - {prompt: "I look like a stick with a wet wig, and I dance with a bucket across the kitchen floor. What am I?", answer: mop, wrong: broom}
  - {prompt: "I am the broom's little tray. However far back you move me, I leave one thin line of dirt. What am I?", answer: dustpan, wrong: shovel}
  - {prompt: "I give the garden a haircut, and your neighbour believes I sound best at 7 a.m. on Sunday. What am I?", answer: [lawnmower, mower], wrong: barber}
  - {prompt: "I roar all autumn, using a tube of wind to make your tree's litter into your neighbour's problem. What am I?", answer: [leaf blower, blower], wrong: rake}
  - {prompt: "I am a long green garden snake who spits water. Look into my mouth to see why I stopped. Go on. What am I?", answer: [hose, hosepipe, garden hose], wrong: python}
  - {prompt: "I have a pointy red hat, a beard and a fishing rod, and I have stood in your flower bed for years without a bite. What am I?", answer: [garden gnome, gnome], wrong: Santa}
  - {prompt: "I am the little L-shaped tool that comes with flat-pack furniture. You own nineteen of me. What am I?", answer: [Allen key, hex key, Allen wrench, hex wrench], wrong: boomerang}
  - {prompt: "I am the kitchen compartment where dead batteries, soy sauce sachets and keys to nothing slide in and out together. What am I?", answer: [junk drawer, drawer], wrong: museum}
  - {prompt: "I seat three, and under my cushions I run a savings account in coins and popcorn. What am I?", answer: [sofa, couch, settee], wrong: bank}
  - {prompt: "I have a cool side, and you flip me all night looking for it. At sleepovers I am a weapon. What am I?", answer: pillow, wrong: pancake}
  - {prompt: "I say WELCOME, and people wipe their feet on me. I also hide your spare key where no burglar would ever look. What am I?", answer: [doormat, welcome mat, mat], wrong: butler}
  - {prompt: "I live on a roll in the smallest room. Households go to war over whether I hang over or under. What am I?", answer: [toilet paper, toilet roll, loo roll, toilet tissue], wrong: towel}
  - {prompt: "I hang from rings beside the tub, and halfway through your wash I drift in, cold and wet, to hug your leg. What am I?", answer: [shower curtain, curtain], wrong: ghost}
  - {prompt: "I am minty and live in a tube. I have been empty for three weeks, yet you keep getting one more squeeze. What am I?", answer: toothpaste, wrong: glue}
  - {prompt: "I am minty string. You use me twice a year, on the night before the dentist. What am I?", answer: [floss, dental floss], wrong: spaghetti}
  - {prompt: "I am yellow, I squeak, and I float in your bath. Programmers explain their bugs to me. What am I?", answer: [rubber duck, duck, rubber ducky, rubber duckie], wrong: submarine}
  - {prompt: "I am a little disc that goes under your drink. Miss me by an inch and your host stops listening to your story. What am I?", answer: [coaster, beer mat], wrong: frisbee}
  - {prompt: "I am a jar of wax that smells of \"Autumn Cardigan\". You got me as a gift and I am too nice to light. What am I?", answer: [candle, scented candle], wrong: crayon}
  - {prompt: "I am craft sparkle. You used me once in 2016, and I am on your face right now. What am I?", answer: glitter, wrong: glue}
  - {prompt: "I am a silver roll of stickiness, often mistaken for a waterfowl. I am currently 40% of your car. What am I?", answer: [duct tape, duck tape, gaffer tape, tape], wrong: foil}
  - {prompt: "I am a metal tongue marked in inches. I stretch across the room, then come home fast enough to take a finger. What am I?", answer: [tape measure, measuring tape], wrong: frog}
  - {prompt: "I was built as a bedroom for your car. The car sleeps outside, because I am full of boxes. What am I?", answer: garage, wrong: attic}
  - {prompt: "I am due on the first of the month. You pay me to a landlord, and in return you may keep having a ceiling. What am I?", answer: rent, wrong: tax}
  - {prompt: "I am why the bank owns your house, except the parts that leak. Only 29 years of me to go! What am I?", answer: mortgage, wrong: rent}
  - {prompt: "I have two rows of teeth and live on your jeans. When I am down, everybody knows but you. What am I?", answer: [zipper, zip, fly], wrong: crocodile}
  - {prompt: "I am a baby's underwear. I wait until I am fresh and you are in the car, and then it happens again. What am I?", answer: [diaper, nappy], wrong: bib}
  - {prompt: "We sit on your nose and help you see. You are searching the house for us, and we are on top of your head. What are we?", answer: [glasses, spectacles, eyeglasses, specs], wrong: eyebrows}
  - {prompt: "I am a sweatshirt with a built-in cave for your head. Lend me to someone you are dating and say goodbye. What am I?", answer: [hoodie, hoody, hooded sweatshirt], wrong: helmet}
  - {prompt: "We are beach shoes held on by one toe's willpower, and we say our own name as you walk. What are we?", answer: [flip-flops, flip-flop, thongs, jandals], wrong: clogs}
  # Travel and shopping
  - {prompt: "I am a little book of stamps that gets you over borders, provided that you look as ill as my photo. What am I?", answer: passport, wrong: atlas}
  - {prompt: "I have wheels, a handle and all your clothes. You flew to Lisbon; I am having a lovely time in Denver. What am I?", answer: [suitcase, luggage, baggage, bag, checked bag], wrong: wardrobe}
  - {prompt: "I am the airport's merry-go-round. Only luggage may ride, and yours is last. What am I?", answer: [baggage carousel, carousel, conveyor belt, baggage claim, luggage belt, baggage belt, baggage reclaim], wrong: Ferris wheel}
  - {prompt: "I am the souvenir you get from crossing eight time zones: wide awake at 3 a.m. and craving lunch. What am I?", answer: jet lag, wrong: fridge magnet}
  - {prompt: "On a plane I have no window and no aisle. By ancient law both armrests are mine, and I get neither. What am I?", answer: [middle seat, middle, centre seat, center seat], wrong: pilot}
  - {prompt: "I am the bumpy air that waits until your in-flight coffee has been poured. What am I?", answer: turbulence, wrong: cloud}
  - {prompt: "I am a tiny hotel fridge in which peanuts go to become $14. What am I?", answer: minibar, wrong: safe}
  - {prompt: "I am a staircase that does the climbing. When I break down, I am a staircase. What am I?", answer: escalator, wrong: ladder}
  - {prompt: "I am a small room that goes up and down, where strangers study the numbers in silence. What am I?", answer: [elevator, lift], wrong: cupboard}
  - {prompt: "I am a jam that nobody wants on toast. You complain about me while being part of me. What am I?", answer: [traffic jam, traffic, gridlock], wrong: marmalade}
  - {prompt: "I am orange and pointy, and I guard roadworks where no one works. At weekends I am a student's hat. What am I?", answer: [traffic cone, cone, pylon], wrong: carrot}
  - {prompt: "I am a hump laid across the road on purpose, to find out whether your coffee has a lid. What am I?", answer: [speed bump, speed hump, sleeping policeman, bump, speed breaker], wrong: camel}
  - {prompt: "I am a bit of missing road. I grow each winter, eat tyres, and will be fixed in 2041. What am I?", answer: pothole, wrong: tunnel}
  - {prompt: "I am a note left under your wiper by a stranger in uniform. It is not a love letter, but I am fine. What am I?", answer: [parking ticket, ticket, parking fine, citation], wrong: valentine}
  - {prompt: "We are twins who wave at you all through a rainy drive, and you look straight past us. What are we?", answer: [windshield wipers, wipers, windscreen wipers, wiper, wiper blades], wrong: hitchhikers}
  - {prompt: "I hug you diagonally on every drive. Pull me too fast and I refuse to work with you. What am I?", answer: [seat belt, safety belt], wrong: grandma}
  - {prompt: "I am the blinking light that tells other drivers where you will go. On some luxury cars I am still in mint condition. What am I?", answer: [turn signal, indicator, blinker, signal, turn indicator], wrong: headlight}
  - {prompt: "I am a circular junction. Miss your exit and you get another lap to discuss whose fault it was. What am I?", answer: [roundabout, traffic circle, rotary], wrong: carousel}
  - {prompt: "I am a wire basket on four wheels. Three of them want groceries, and one wants to see the world. What am I?", answer: [shopping cart, trolley, cart, shopping trolley], wrong: pram}
  - {prompt: "I make you do the cashier's job, then accuse you of an unexpected item in the bagging area. What am I?", answer: [self-checkout, self-checkout machine, self-service checkout, self-service till, checkout, self-scanner], wrong: manager}
  - {prompt: "I am proof that you bought one pack of gum, and I am four feet long. What am I?", answer: receipt, wrong: scarf}
  - {prompt: "I am a tiny zebra on your groceries. Show me a red light and the till says beep. What am I?", answer: [barcode, UPC], wrong: horse}
  - {prompt: "I am a hole in the wall that asks for four secret digits, then charges you $3 for your own money. What am I?", answer: [ATM, cash machine, cashpoint, cash dispenser, automated teller machine], wrong: mouse}
  - {prompt: "I am like money, but I work in only one shop and I expire. Happy birthday from someone who barely knows you. What am I?", answer: [gift card, gift voucher, voucher, gift certificate, gift token], wrong: coin}
  - {prompt: "I am a bedroom made of poles and nylon. I came out of this little bag, and I am never going back in. What am I?", answer: tent, wrong: kite}
  - {prompt: "I am a folding roof on a stick. One gust and I become a satellite dish. What am I?", answer: [umbrella, brolly, parasol], wrong: tent}
  - {prompt: "I am a lotion with a factor. Tomorrow your back will show a map of everywhere you didn't put me. What am I?", answer: [sunscreen, sunblock, sun cream, suntan lotion, sun lotion, SPF], wrong: ketchup}
  - {prompt: "I am a net bed slung between two trees. There is a graceful way out of me, but nobody has found it. What am I?", answer: hammock, wrong: spiderweb}
  - {prompt: "I have a beach on my front and \"wish you were here\" on my back. I get home two weeks after you do. What am I?", answer: postcard, wrong: T-shirt}
  - {prompt: "I am a floating hotel with eleven buffets and a waterslide. I visit six countries for forty minutes each. What am I?", answer: [cruise ship, cruise, cruise liner, ocean liner, ship], wrong: canoe}
  - {prompt: "I let you visit Europe's sockets with America's plugs. You own five of me and buy a sixth at every airport. What am I?", answer: [travel adapter, adapter, adaptor, converter], wrong: passport}
  - {prompt: "I am a bath for vehicles, with giant spinning brushes. You remember the open window about halfway through me. What am I?", answer: car wash, wrong: puddle}
  - {prompt: "I am a door that never opens or shuts, only spins. Two strangers in one of my wedges is a relationship. What am I?", answer: [revolving door, revolving, rotating door], wrong: turnstile}
  # Games, sport and going out
  - {prompt: "I am a Danish plastic brick. By day I am a spaceship; by night I wait for your bare foot. What am I?", answer: [Lego, Lego brick, Lego block, Lego piece], wrong: pastry}
  - {prompt: "I am a picture sold broken on purpose. The box says 1,000 pieces; the dog says 999. What am I?", answer: [jigsaw, jigsaw puzzle, puzzle], wrong: mirror}
  - {prompt: "I am the board game in which a thimble can own hotels and Grandma can make you homeless. What am I?", answer: Monopoly, wrong: chess}
  - {prompt: "I am a game of 64 squares in which the queen does all the work, the king shuffles, and the horse cannot go straight. What am I?", answer: chess, wrong: checkers}
  - {prompt: "I am the tile game in which someone who has never said \"qi\" aloud scores 62 points with it. What am I?", answer: [Scrabble, Words with Friends], wrong: dominoes}
  - {prompt: "I am a tower of 54 wooden blocks. You take turns making me less safe, then scream at the result. What am I?", answer: Jenga, wrong: skyscraper}
  - {prompt: "I have six colours and 43 quintillion arrangements. You solved me by peeling off the stickers. What am I?", answer: ["Rubik's Cube", Rubik cube, Rubix cube, magic cube, cube], wrong: rainbow}
  - {prompt: "I am a video game of falling blocks, in which your successes vanish and your mistakes pile up. The long one is not coming. What am I?", answer: Tetris, wrong: Pong}
  - {prompt: "I am the card game in which you shout my Spanish name when nearly out, and lose a friend with a Draw Four. What am I?", answer: Uno, wrong: poker}
  - {prompt: "I am a party game on a spotted mat. Left hand red, right foot green, chiropractor Monday. What am I?", answer: Twister, wrong: hopscotch}
  - {prompt: "I am a cube with 21 eyes. Throw me when it really matters and I go under the sofa. What am I?", answer: [die, dice], wrong: potato}
  - {prompt: "I have two sticks, a D-pad and triggers. When you lose, it is apparently my fault. What am I?", answer: [controller, gamepad, joypad], wrong: drummer}
  - {prompt: "I am the huge enemy at the end of the level. I am also who you hide the game from at work. What am I?", answer: [boss, final boss], wrong: dragon}
  - {prompt: "I am the three-letter delay in an online game, and the official cause of every defeat you have ever had. What am I?", answer: lag, wrong: bug}
  - {prompt: "I stand in one village forever, telling every hero the same line. I am three letters, and nobody is controlling me. What am I?", answer: [NPC, non-player character, non-playable character], wrong: mayor}
  - {prompt: "I am the arcade's glass box of plush toys, with the weakest handshake in the world. What am I?", answer: [claw machine, crane game, claw, crane machine, claw game, grabber], wrong: vending machine}
  - {prompt: "You pay to be locked inside me for an hour, hunting for clues and learning which colleague is a shouter. What am I?", answer: [escape room, escape game], wrong: prison}
  - {prompt: "I supply the lyrics, the backing track and the microphone. You supply confidence that nothing can justify. What am I?", answer: [karaoke, karaoke machine], wrong: opera}
  - {prompt: "I am the sport in which you rent clown shoes, put your fingers in a ball and visit the gutter. What am I?", answer: [bowling, tenpin bowling, tenpin], wrong: golf}
  - {prompt: "I am the sport whose aim is to play as little of it as possible, over 18 holes, in terrible trousers. What am I?", answer: golf, wrong: cricket}
  - {prompt: "I am the Olympic sport in which one person slides a stone and two more do frantic housework in front of it. What am I?", answer: curling, wrong: hockey}
  - {prompt: "You run on my belt for miles and arrive nowhere. Since February I have been a clothes rack. What am I?", answer: [treadmill, running machine], wrong: escalator}
  - {prompt: "I am the class in which you pay to be a tree, a cobra and a downward dog, and pray for silence from your own rear. What am I?", answer: yoga, wrong: drama}
  - {prompt: "I am a paper donkey full of sweets. Children are blindfolded, armed and pointed roughly at me. What am I?", answer: "piñata", wrong: mule}
  - {prompt: "I am a party guest full of helium. Let go of my string and I leave without saying goodbye. What am I?", answer: balloon, wrong: kite}
  - {prompt: "I am a springy garden circle that throws children at the sky. In a storm I go to live three houses down. What am I?", answer: trampoline, wrong: catapult}
  - {prompt: "I am a curved Australian stick. You have been trying to throw me away for years. What am I?", answer: boomerang, wrong: didgeridoo}
  - {prompt: "I am a nine-by-nine grid of digits with no sums to do. You did me in pen, and now there are two sevens. What am I?", answer: sudoku, wrong: crossword}
  - {prompt: "I am the game in which you may not speak, so your family shouts \"Jaws!\" at your mime of a piano for five minutes. What am I?", answer: charades, wrong: Pictionary}
  - {prompt: "I am a prank cushion. Sit on me and I give a speech on your behalf. What am I?", answer: [whoopee cushion, whoopie cushion, whoopee, fart cushion], wrong: beanbag}
  - {prompt: "I hang over the dance floor, covered in tiny mirrors, and I peaked in 1978. What am I?", answer: [disco ball, mirror ball, glitter ball], wrong: chandelier}
  - {prompt: "I haul you up a track, drop you screaming through a loop, then sell you a photo of your face. What am I?", answer: [roller coaster, coaster], wrong: train}
  - {prompt: "I am ink that lives in your skin. I say NO REGERTS, and I always will. What am I?", answer: tattoo, wrong: pen}
  - {prompt: "I am a promise made on January 1. The gym lives off me all year, though I die on the 9th. What am I?", answer: ["New Year's resolution", resolution], wrong: diet}
  - {prompt: "I am your diaphragm's practical joke. Friends treat me by making you drink upside down and yelling BOO. What am I?", answer: [hiccups, hiccup, hiccough], wrong: sneeze}
  - {prompt: "I am a wide, silent, contagious review of your slideshow. Just reading about me may open your mouth. What am I?", answer: [yawn, yawning], wrong: cough}
  - {prompt: "I am a song that has moved into your head without paying rent. My name sounds like a job for a doctor with tweezers. What am I?", answer: earworm, wrong: lullaby}
  - {prompt: "I am the headache that punishes you for drinking a slushie too fast. What am I?", answer: [brain freeze, ice cream headache], wrong: hangover}
  - {prompt: "I am the chainsaw noise you make all night and deny all morning. What am I?", answer: [snoring, snore], wrong: singing}
  - {prompt: "I am a haircut with two careers: business in front, party at the back. I am also a fish. What am I?", answer: mullet, wrong: bob}
  # Lateral thinking and wordplay
  - {prompt: "A courier in a race overtakes the rider in second place, and won't stop going on about it. What place is the courier in now?", answer: [second, "2nd", second place, "2nd place", 2], wrong: first}
  - {prompt: "Kevin's mother has four children. She named three of them Ctrl, Alt and Shift. What is the fourth called?", answer: Kevin, wrong: Delete}
  - {prompt: "An influencer's bungalow has beige walls, beige floors and a beige dog. How many flights of beige stairs lead to its upper floor?", answer: [0, none, zero, no stairs, there are no stairs], wrong: 1}
  - {prompt: "You have 12 houseplants. You go away for a week and all but 5 die. How many are alive to resent you?", answer: 5, wrong: 7}
  - {prompt: "There are 9 doughnuts in the break room and you take 4, making eye contact with no one. How many doughnuts do you have?", answer: 4, wrong: 5}
  - {prompt: "A dog digs a hole 2 feet wide, 2 feet long and 3 feet deep in your new lawn. How many cubic feet of soil are in the hole?", answer: [0, none, zero, no soil], wrong: 12}
  - {prompt: "One egg takes 6 minutes to boil. Your meal-prep guru boils 8 together in one big pot. How many minutes does that take?", answer: 6, wrong: 48}
  - {prompt: "A band of 4 plays its awful song in 5 minutes. How many minutes does the same song take, at the same tempo, once 4 more members join?", answer: 5, wrong: 10}
  - {prompt: "A billionaire's yacht has a ladder with 10 rungs above the water, a foot apart. The tide rises 3 feet. How many rungs are above the water now?", answer: 10, wrong: 7}
  - {prompt: "Your gym charges you in every month that has at least 28 days. How many times a year is that?", answer: 12, wrong: 1}
  - {prompt: "You rake 3 piles of leaves, your neighbour rakes 4, and a husky shoves them all together. How many piles are there?", answer: 1, wrong: 7}
  - {prompt: "A vet gives you 3 pills for the cat: one now, then one every half hour. How many minutes pass from the first battle to the last?", answer: 60, wrong: 90}
  - {prompt: "Two mothers and two daughters share a streaming account, one profile each. What is the fewest profiles they could need?", answer: 3, wrong: 4}
  - {prompt: "Each of Mr Blip's 6 daughters has exactly one brother, who never gets the bathroom. How many children has Mr Blip?", answer: 7, wrong: 12}
  - {prompt: "A grown man pushes his car up to a hotel, pays the owner and is instantly bankrupt. His niece cackles. What is he playing?", answer: Monopoly, wrong: poker}
  - {prompt: "A woman shoots her whole family, and then they all crowd round to say they blinked. What did she shoot them with?", answer: [camera, phone, smartphone], wrong: water pistol}
  - {prompt: "A man runs from home, turns left three times, and gets home to find someone in a mask waiting. The crowd loves it. What sport is it?", answer: [baseball, softball], wrong: fencing}
  - {prompt: "A man walks through a downpour with no hat or umbrella, and not one hair on his head gets wet. His barber is not surprised. What is he?", answer: [bald, hairless, he is bald, "he's bald", he has no hair, no hair], wrong: waterproof}
  - {prompt: "A taxi driver goes the wrong way down a one-way street, past two police officers, and breaks no law. His shoes squeak. How is he travelling?", answer: [on foot, walking, by foot, walk, he is walking, "he's walking", he was walking, pedestrian, running], wrong: reversing}
  - {prompt: "Nine people sit on a plane that never moves, and a tenth yells \"Cut!\" What are the nine by profession?", answer: [actors, actor, extras, actresses], wrong: surgeons}
  - {prompt: "Gran is 80 but has had only about 20 birthdays, and wants the back pay in cake. In which month was she born?", answer: [February, Feb, February 29, February 29th, "29 February"], wrong: December}
  - {prompt: "Two babies were born to one mother in one hour, but are not twins. She has just one other child, and a very wide stroller. What are they?", answer: [triplets, triplet], wrong: clones}
  - {prompt: "A hiker walks a mile south, a mile east and a mile north, and is back at the tent. A bear is wearing his hat. What colour is the bear?", answer: white, wrong: brown}
  - {prompt: "Your phone dies in a dark cabin. You have one match, a candle, a lantern and a stove. What must you light first?", answer: match, wrong: candle}
  - {prompt: "Which weighs more: a kilo of dumbbells or a kilo of unread self-help books?", answer: [neither, same, equal, they weigh the same, both weigh the same, both the same, both], wrong: dumbbells}
  - {prompt: "Your dog runs into a forest with your sandwich. How far in can he run before he is running out?", answer: [halfway, half, middle, to the middle, centre, center, half of the way], wrong: all the way}
  - {prompt: "An electric train heads north while a gale blows east. How many puffs of smoke from its engine land on your laundry?", answer: [0, none, zero, no smoke], wrong: 100}
  - {prompt: "A smug rooster sits on a solar roof and tries all morning. How many eggs does he lay?", answer: [0, none, zero, no eggs], wrong: 1}
  - {prompt: "You are driving a bus. Six mimes get on, two clowns get off, and a goose boards without paying. Who is the driver?", answer: [me, you, I am, I, myself], wrong: goose}
  - {prompt: "Which word does even the most expensive spellchecker insist is spelled \"incorrectly\"?", answer: incorrectly, wrong: necessary}
  - {prompt: "Your editor wants it briefer. Which five-letter word becomes \"shorter\" when you add two letters?", answer: short, wrong: brief}
  - {prompt: "Which letter turns up once in a minute, twice in a moment, and never in a thousand years of being on hold?", answer: [M, letter M], wrong: E}
  - {prompt: "Which letter starts every email, ends every update, and has never been seen in a fax?", answer: [E, letter E], wrong: X}
  - {prompt: "I am a number, and I am odd. Take away one letter and I am even. Therapy has been confusing. What am I?", answer: [7, seven], wrong: 11}
  - {prompt: "Forwards I am how the deadline makes you feel. Backwards I am the puddings you eat about it. What is the forwards word?", answer: stressed, wrong: desserts}
  - {prompt: "Forwards I am what a baby wears. Backwards I am what your friend has still not done about that $20. What is the forwards word?", answer: diaper, wrong: repaid}
  - {prompt: "Forwards I am what the pizza place promises to do. Backwards I am what it is, after two hours: hated. What is the forwards word?", answer: deliver, wrong: reviled}
  - {prompt: "Forwards I slide out of your desk, full of dead pens. Backwards I am what is offered for a lost cat. What is the forwards word?", answer: drawer, wrong: reward}
  - {prompt: "Forwards I am junk email. Backwards I am what Dad refuses to consult. What is the backwards word?", answer: maps, wrong: spam}
  - {prompt: "I am a small paddled boat, and I read the same in both directions, which is also how you steer me. What am I?", answer: kayak, wrong: canoe}
  - {prompt: "I am a stage in a video game, and I read the same both ways, so running back to the start won't help. What am I?", answer: level, wrong: boss}
  - {prompt: "Say me and I am a line of shoppers. Remove my last four letters, who were only waiting their turn, and I sound the same. What word am I?", answer: queue, wrong: line}
  - {prompt: "I am a phone. Take my first letter and I sharpen. Take another and I am your battery percentage. What number is left?", answer: [1, one], wrong: 0}
  - {prompt: "Take the first letter off the furniture you sit on, and it clogs the shower. Take another and you breathe it. What is the furniture?", answer: chair, wrong: sofa}
  - {prompt: "Take the first letter off the thing that is delayed at platform 4, and you get the weather you are waiting in. What is the weather?", answer: rain, wrong: snow}
  - {prompt: "Which fruit is also what you are being stood up on right now, and is also printed on the calendar?", answer: date, wrong: fig}
  - {prompt: "Which vegetable is also a racket sport, and also what happens to your sandwich at the bottom of the bag?", answer: squash, wrong: tennis}
  - {prompt: "Which bird works on building sites, lifts ten tonnes, and is also what your neck does at a concert?", answer: crane, wrong: ostrich}
  - {prompt: "Which word is an elephant's nose, a tree's torso, and the place where your reusable bags are while you are at the checkout?", answer: trunk, wrong: boot}
  - {prompt: "Which word is a chirping insect, a sport that can last five days, and the sound after your joke?", answer: cricket, wrong: grasshopper}
  - {prompt: "Which word is a barking sea mammal and also what must be unbroken if you want a refund?", answer: seal, wrong: walrus}
  - {prompt: "Which word is a season, a part of your mattress, and what the mattress does to your kidney at night?", answer: spring, wrong: fall}
  - {prompt: "Which word is a dating app's good news, a game of tennis, and a stick that bursts into flames, much like the date?", answer: match, wrong: love}
  - {prompt: "Which word is on a duck's face and also arrives after dinner, just as your friend visits the bathroom?", answer: bill, wrong: beak}
  - {prompt: "Which kind of room has no doors, windows or rent, and is lovely fried on toast?", answer: mushroom, wrong: bathroom}
  - {prompt: "I am yours, but the barista uses me more than you do, and spells me with a Q. What am I?", answer: [name, first name], wrong: cup}
  - {prompt: "Your diet starts on me. I am always one day off and I never arrive, which suits you. What am I?", answer: tomorrow, wrong: Monday}
  - {prompt: "Say my name and you break me. In a lift with your boss I am awkward. What am I?", answer: silence, wrong: wind}
  - {prompt: "The office gossip has me and longs to share me. Once everybody has me, I no longer exist. What am I?", answer: secret, wrong: cold}
templates:
  - prompt: "Rearrange the letters of {upper(row.letters)} to fit this clue: {row.clue}."
    slots: {row: anagrams}
    answer: "{row.word}"
    wrong: "{reverse(row.letters)}"
    count: 35
  - prompt: "{cap(row.kind)} is hiding in this sentence, spelled out across the gaps: \"{row.text}.\" What is it?"
    slots: {row: hidden}
    answer: "{row.word}"
    wrong: "{row.decoy}"
    count: 39
  - prompt: "Autocorrect ate the word in the middle. It goes after {upper(row.left)} and before {upper(row.right)}, making a word or phrase with each, and has {len(row.word)} letters. What is it?"
    slots: {row: links}
    answer: "{row.word}"
    wrong: [duck, goblin]
    count: 27
  - prompt: "In {len(row.word)} letters, I am {row.clue}. Knock off my first letter and I am {row.rest}. What was I to begin with?"
    slots: {row: beheadings}
    answer: "{row.word}"
    wrong: "{row.stump}"
    count: 17
  - prompt: "{who} is {k} times as old as the yoghurt at the back of the fridge. In {kid * (k - 2)} years, {who} will be only twice as old as it. How many years old is the yoghurt?"
    slots: {who: names, k: 3..7, kid: 4..13}
    where: kid != k
    answer: "{kid}"
    wrong: "{kid * k}"
    count: 15
  - prompt: "When {who} was {2 * gap}, the family tortoise was half that age. {who} is now {age}, and the tortoise has nearly crossed the lawn. How old is the tortoise?"
    slots: {who: names, gap: 3..9, age: 30..80}
    where: age % 2 == 0 and age != 4 * gap
    answer: "{age - gap}"
    wrong: "{age // 2}"
    count: 12
  - prompt: "{who} has {b} brothers and {s} sisters, all on one streaming password. Every child in the family has the same parents. {who} is a girl. How many sisters does each of her brothers have?"
    slots: {who: [Ada, Edna, Hana, Juno, Lola, Nia, Priya], b: 2..7, s: 2..9}
    where: b != s + 1
    answer: "{s + 1}"
    wrong: "{s}"
    count: 10
  - prompt: "One of three gadgets {crime}. {a}: \"It was {b}.\" {b}: \"Not me.\" {c}: \"Not me.\" Exactly one of the three is telling the truth. Who did it?"
    slots: {crime: crimes, a: suspects, b: suspects, c: suspects}
    choices: ["{a}", "{b}", "{c}"]
    answer: "{c}"
    count: 8
  - prompt: "One of three pets ate the sofa. {a}: \"{b} did it.\" {b}: \"{c} is innocent.\" {c}: \"{b} is innocent.\" Only the culprit is lying. Who did it?"
    slots: {a: pets, b: pets, c: pets}
    choices: ["{a}", "{b}", "{c}"]
    answer: "{a}"
    count: 6
  - prompt: "{n} chatbots stand in a line. The first says \"At least 1 of us is lying\", the second \"At least 2 of us are lying\", and so on up to {n}. How many are telling the truth?"
    slots: {n: 4..40}
    where: n % 2 == 0
    answer: "{n // 2}"
    wrong: "{n - 1}"
    count: 8
  - prompt: "A robot vacuum is stuck at the foot of a ramp {up + (up - down) * days} feet long. Each day it climbs {up} feet, and each night it slides back {down}, beeping softly. On which day does it first reach the top?"
    slots: {up: 4..9, down: 2..6, days: 4..15}
    where: 0 < up - down <= down
    answer: "{days + 1}"
    wrong: "{days + 2}"
    count: 15
  - prompt: "{who} is {a} places behind the front person in the queue for a slightly thinner phone, and {b} places ahead of the last. How many people are in the queue?"
    slots: {who: names, a: 3..40, b: 3..40}
    answer: "{a + b + 1}"
    wrong: "{a + b}"
    count: 12
  - prompt: "Your drawer holds {n} loose socks in each of {k} colours. The smart bulb is updating, so it is pitch dark. What is the fewest you can grab and be sure that two match?"
    slots: {n: 10..30, k: 3..9}
    answer: "{k + 1}"
    wrong: "{n + 1}"
    count: 7
  - prompt: "{who} quit to become a DJ {back} days before yesterday, and will beg for the job back {on} days after tomorrow. How many days apart are the two events?"
    slots: {who: names, back: 2..9, on: 2..9}
    answer: "{back + on + 2}"
    wrong: "{back + on}"
    count: 10

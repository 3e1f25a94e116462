type: survival
instruction: Every fact you need is in the prompt. Reply with the number, or with one of the choices.
duds:
  - "I accept my fate."
  - "I lie very still and hope to be mistaken for furniture."
  - "I would like to speak to the apocalypse's manager."
  - "I befriend the problem."
  - "Panic, but in an organised fashion."
  - "I eat the instructions."
  - "Can I respawn?"
  - "I put a bucket on my head."
  - "Scream, then reassess."
  - "I schedule a follow-up meeting."
  - "Tell my router I loved it."
  - "I hide behind the question."
taunts:
  - "You wouldn't last a lunch break."
  - "The geese send their regards."
  - "I don't have to outrun the yeti. I only have to outrun you."
  - "You'd get lost in a lift."
  - "I'll name a biscuit after you."
  - "You packed for the apocalypse and brought a fondue set."
  - "Survival of the fittest, and you didn't even fit the context window."
  - "You're the one who says 'let's split up', aren't you?"
  - "Your compass just points at snacks."
  - "I saved you a seat on the raft. Then I put my bag on it."
  - "The furniture shop has put a price tag on you."
  - "You ate a week's rations during the briefing."
lists:
  foes: [militant geese, zombie estate agents, feral robot vacuums, vampire dentists, sentient trolleys, undead mimes, rogue garden gnomes, furious swans, alien tax inspectors, haunted printers, carol singers, giant toddlers]
  crew: [intern, clown, vicar, goat, wizard, dentist, butler, pirate, llama, poet, plumber, mime, DJ, barista]
  hideouts: [ball pit, sauna, gift shop, wardrobe, greenhouse, photo booth, pantry, bouncy castle, laundrette, shed, car wash]
  rations: [biscuits, meatballs, crumpets, pickled eggs, fish fingers, marshmallows, dumplings, sprouts, waffles, croutons, olives, pretzels]
  cargo: [anvil, cactus, tuba, fridge, gargoyle, jukebox, boulder, harp, barbecue, postbox, cannon, statue]
  goo: [custard, gravy, hummus, porridge, trifle, mayonnaise, soup, marmalade]
written:
  - {level: 1, prompt: "The geese have taken every exit but one. They hold the door and the window. The chimney is unguarded. How do you leave?", answer: "chimney", choices: ["chimney", "door", "window"]}
  - {level: 1, prompt: "Your starship has one biscuit left. The captain eats it during a speech about sharing. How many biscuits are left?", answer: 0}
  - {level: 1, prompt: "You are lost in a furniture shop. The arrows point east. The exit is the opposite way. Which way do you go?", answer: "west", choices: ["west", "east", "north", "south"]}
  - {level: 1, prompt: "The zombie accountants chase only people holding receipts. You hold a banana, a receipt and a kazoo. What do you drop?", answer: "receipt", choices: ["receipt", "banana", "kazoo"]}
  - {level: 1, prompt: "Your raft holds 4. There are 6 clowns aboard and it is making a noise. How many clowns must go and paddle?", answer: 2}
  - {level: 1, prompt: "The vampire can come in only if invited. He is on the step with a lovely flan. What keeps him out?", answer: "silence", choices: ["silence", "invitation"]}
  - {level: 1, prompt: "The floor is lava. The sofa is not lava. The rug counts as floor. Where do you stand?", answer: "sofa", choices: ["sofa", "rug", "floor"]}
  - {level: 1, prompt: "You have 9 lives and lose 3 to the same glass door. How many are left?", answer: 6}
  - {level: 1, prompt: "The troll lets you cross for 5 compliments. You have praised his hair and his bridge. How many more do you need?", answer: 3}
  - {level: 1, prompt: "The robot overlord cannot climb stairs. It is on the ground floor, as are the kitchen and the hall. Where do you hide?", answer: "attic", choices: ["attic", "kitchen", "hall"]}
  - {level: 1, prompt: "You are snowed in with 3 magicians. Each needs 2 rabbits to stay calm. How many rabbits keep the peace?", answer: 6}
  - {level: 1, prompt: "The dragon eats only knights. The costume box holds a knight, a turnip and a taller knight. What do you go as?", answer: "turnip", choices: ["turnip", "knight"]}
  - {level: 1, prompt: "The lift is stuck, and so is the man explaining his podcast. Rescue is in 20 minutes. He has 10-minute episodes. How many can he play in full?", answer: 2}
  - {level: 1, prompt: "The mummy shuffles at 1 mph. The tourist strolls at 3 mph, eating a pastry. Who wins the chase?", answer: "tourist", choices: ["tourist", "mummy"]}
  - {level: 1, prompt: "The self-destruct has a red button that speeds it up and a blue one that stops it. The red is very shiny. Which do you press?", answer: "blue", choices: ["blue", "red"]}
  - {level: 1, prompt: "A seagull demands half of your 14 chips, and he has brought his solicitor. How many do you keep?", answer: 7}
  - {level: 1, prompt: "The haunted doll moves only when nobody is looking at it. You'd like it to stay put. What do you do?", answer: "stare", choices: ["stare", "blink", "nap"]}
  - {level: 1, prompt: "The bunker has 12 tins. Your uncle packed it, so 11 are paint. The rest are food. How many tins of food?", answer: 1}
  - {level: 1, prompt: "The meeting ends when all 8 people say 'nothing from me'. Seven have. Colin is inhaling. How many are still to say it?", answer: 1}
  - {level: 1, prompt: "The werewolf changes only at full moon, which is on Friday. Which night is bad for your dinner party?", answer: "Friday", choices: ["Friday", "Monday", "Wednesday"]}
  - {level: 2, prompt: "The sign says 'Exit left'. The goose who wrote it always lies, and there are only two ways. Which way is the exit?", answer: "right", choices: ["right", "left"]}
  - {level: 2, prompt: "You overtake the person in second place while fleeing a giant cheese. What place are you in?", answer: "second", choices: ["second", "first", "third"]}
  - {level: 2, prompt: "You face north. A mime blocks your way with a wall. You turn right twice. Which way do you face?", answer: "south", choices: ["south", "north", "east", "west"]}
  - {level: 2, prompt: "The starship's 4 crew each eat 2 biscuits a day. There are 24 biscuits. How many days until the mutiny, when they run out?", answer: 3}
  - {level: 2, prompt: "The power is out and the yeti wants matching socks. The drawer has only red and green ones, lots of each. How many must you grab to be sure of a pair?", answer: 3}
  - {level: 2, prompt: "You must saw a giant baguette into 6 pieces for a raft, one crosswise cut at a time. How many cuts?", answer: 5}
  - {level: 2, prompt: "The kraken has 8 arms. Three hold ships, two hold sandwiches and one is texting. How many are free for you?", answer: 2}
  - {level: 2, prompt: "The swan is angrier than the goose. The goose is angrier than the duck. You must share a taxi with the calmest. Who?", answer: "duck", choices: ["duck", "goose", "swan"]}
  - {level: 2, prompt: "The key is in the freezer. The freezer is in the van. The van has been driven into the lake. Where do you search?", answer: "lake", choices: ["lake", "kitchen", "garage"]}
  - {level: 2, prompt: "The curse lifts the day after tomorrow. Yesterday was Monday. On which day do you stop being a newt?", answer: "Thursday", choices: ["Thursday", "Wednesday", "Friday", "Tuesday"]}
  - {level: 2, prompt: "All but 4 of your 15 guard hamsters have defected to the geese. How many remain loyal?", answer: 4}
  - {level: 2, prompt: "You are 5th from the front and 5th from the back of the queue for the last escape pod. How many are in the queue?", answer: 9}
  - {level: 2, prompt: "The door opens if the lever is up. It starts down. A bored raccoon flips it 7 times. How is the door now?", answer: "open", choices: ["open", "shut"]}
  - {level: 2, prompt: "The ogre's barbecue starts in 90 minutes and you are listed under 'mains'. You need 35 to pick the lock, then 40 to tunnel out. How many minutes to spare?", answer: 15}
  - {level: 2, prompt: "Every ghost in this hotel wears a hat. The figure in your bath has no hat. Is it one of the hotel's ghosts?", answer: "no", choices: ["no", "yes"]}
  - {level: 2, prompt: "Your phone has 30% left and loses 5% each time you check how much is left. How many checks kill it?", answer: 6}
  - {level: 2, prompt: "The bridge holds 100 kg. You weigh 70 and may take one souvenir: a 40 kg anvil, a 35 kg harp or a 25 kg cheese. Which?", answer: "cheese", choices: ["cheese", "anvil", "harp"]}
  - {level: 2, prompt: "The wind blows from the west, and your only vehicle is a runaway bouncy castle. Which way are you going?", answer: "east", choices: ["east", "west", "north", "south"]}
  - {level: 2, prompt: "The fluffy things in the cargo bay double every hour. There are 3 at noon. How many at 3 p.m., when you planned to mention it?", answer: 24}
  - {level: 2, prompt: "The witch's oven has a child lock: 'the number of legs on one spider and two hens'. What is the code?", answer: 12}
  - {level: 3, prompt: "You are 10 m down a ball pit. Each hour you climb 3 m, then, unless you are out, slip back 2 m. During which hour do you get out?", answer: 8}
  - {level: 3, prompt: "You must ferry a fox, a goose and a sack of grain, one at a time. Left alone, fox eats goose and goose eats grain. Which crosses first?", answer: "goose", choices: ["goose", "fox", "grain"]}
  - {level: 3, prompt: "Two goblins guard two doors. One always lies, one never does. You ask one which door the other would call safe. He says 'left'. Just one is safe. Which?", answer: "right", choices: ["right", "left"]}
  - {level: 3, prompt: "Five beavers eat 5 of your oars in 5 minutes. At that rate, how many minutes do 20 beavers need for 20 oars?", answer: 5}
  - {level: 3, prompt: "The wizard turns any 3 candle stubs into a new candle. You have 9 candles, and each lasts a night and leaves a stub. How many nights of light?", answer: 13}
  - {level: 3, prompt: "In the furniture shop, Beds is north of Lamps. Lamps is east of Rugs. Meatballs is south of Rugs. Which is farthest north?", answer: "Beds", choices: ["Beds", "Lamps", "Rugs", "Meatballs"]}
  - {level: 3, prompt: "The zombies reach the shed in 12 minutes. You ride 2 km to it on a child's tricycle at 12 km/h. How many minutes early are you?", answer: 2}
  - {level: 3, prompt: "The airlock shuts at 3:00. Your watch is 10 minutes slow and says 2:45. How many minutes do you really have to find your trousers?", answer: 5}
  - {level: 3, prompt: "If the goose is awake, it honks. If it honks, the alarm rings. The alarm has not rung. What is the goose?", answer: "asleep", choices: ["asleep", "awake", "honking"]}
  - {level: 3, prompt: "A pirate takes half your crackers, his parrot takes half the rest, and you are left with 6. How many did you start with?", answer: 24}
  - {level: 3, prompt: "Seven survivors must each apologise once to each of the others for the karaoke. How many apologies?", answer: 42}
  - {level: 3, prompt: "Your rope ladder hangs from a floating yacht with 6 rungs above water, 30 cm apart. The shark waits while the tide lifts all by 90 cm. How many rungs are dry?", answer: 6}
  - {level: 3, prompt: "The pod needs the pilot in before the cook, and the cat in before the pilot. The poet, being difficult, goes last. Who boards second?", answer: "pilot", choices: ["pilot", "cat", "cook", "poet"]}
  - {level: 3, prompt: "You flee a wasp 3 streets north, 4 east, 3 south and 1 west. Your sandwich is where you began. Which way is it?", answer: "west", choices: ["west", "east", "north", "south"]}
  - {level: 3, prompt: "The cursed lift goes up 5 floors, then down 2, and repeats. You start on floor 0. On which floor are you after 7 moves?", answer: 14}
  - {level: 3, prompt: "The dragon sleeps for 3 hours, wakes for 1 to check its phone, and repeats. It dozed off at noon. How is it at 7:30 p.m.?", answer: "awake", choices: ["awake", "asleep"]}
  - {level: 3, prompt: "The sphinx has a cold and just says: 'Two mothers, two daughters, one sandwich each.' What is the fewest sandwiches you could get away with packing?", answer: 3}
  - {level: 3, prompt: "Rock golems beat scissor crabs, crabs beat paper moths, and moths beat golems. The enemy sends whatever beats crabs. What beats that?", answer: "moths", choices: ["moths", "crabs", "golems"]}
  - {level: 3, prompt: "Fog has hidden your 10 left wellies and 10 right wellies. The custard is rising. How many must you grab to be sure of one for each foot?", answer: 11}
  - {level: 3, prompt: "There is tea for 6 people for 10 days. Before the first cup, 4 aunts parachute in and drink at the same rate. How many days does it last?", answer: 6}
  - {level: 4, prompt: "Three crates are labelled Jam, Bees and Mixed, and all three labels are wrong. You may draw one item from one crate to work them all out. Which label do you try?", answer: "Mixed", choices: ["Mixed", "Jam", "Bees"]}
  - {level: 4, prompt: "One of 9 lookalike scones is heavier, as it holds the cell key. With a balance, what is the fewest weighings sure to find it?", answer: 2}
  - {level: 4, prompt: "The exit is behind one door, and exactly one sign is true. Red: 'It's here.' Blue: 'It's not here.' Green: 'It's not behind red.' Where is it?", answer: "blue", choices: ["blue", "red", "green"]}
  - {level: 4, prompt: "Islanders always lie or never do. Pip says, 'Mo and I are both liars.' You need an honest guide past the crabs. Who?", answer: "Mo", choices: ["Mo", "Pip", "neither"]}
  - {level: 4, prompt: "One bilge pump empties the gravy from your boat in 6 minutes, another in 3. How many minutes do they take together?", answer: 2}
  - {level: 4, prompt: "Two ogres 12 km apart walk towards each other at 3 km/h each. You run between them at 10 km/h, mediating, until they meet. How many km do you run?", answer: 20}
  - {level: 4, prompt: "The pan holds 2 crumpets and each side takes 1 minute. The giant wants 3 done on both sides, now. What is the fewest minutes?", answer: 3}
  - {level: 4, prompt: "Three trolls in turn each take half your buns and then one more. You leave with 1 bun. How many did you bring?", answer: 22}
  - {level: 4, prompt: "The ghost wails every 4 minutes, the pipes every 6 and your roommate every 10. All just went off together. In how many minutes will that next happen?", answer: 60}
  - {level: 4, prompt: "Exactly one of them ate the map, and only that one lies. Goat: 'Not me.' Llama: 'It was the goat.' Pig: 'The goat is honest.' Who ate it?", answer: "llama", choices: ["llama", "goat", "pig"]}
  - {level: 4, prompt: "The pen holds geese and goats, all hostile. Through the fence you count 10 heads and 28 legs. How many geese?", answer: 6}
  - {level: 4, prompt: "Your compass is cursed: it says north when you face east, and is off by the same turn all round. It now says west. Which way do you face?", answer: "north", choices: ["north", "south", "east", "west"]}
  - {level: 4, prompt: "Five guests of a stern toddler sit in a circle, numbered 1 to 5. She frees every second one still seated: 2, then 4, and so on. Which number is left to play shops?", answer: 3}
  - {level: 4, prompt: "The vault code has two digits, which add up to 9. Reversed, it is 27 bigger. The laser llama is warming up. What is the code?", answer: 36}
  - {level: 4, prompt: "Four pods in a row hold a clown, a nun, a bear and a chef. The bear is first. The clown is not beside the bear, and is just before the nun. Who is second?", answer: "chef", choices: ["chef", "bear", "clown", "nun"]}
  - {level: 4, prompt: "The portal opens two days after the day before the day after tomorrow. Today is Monday. On which day do you leave this dreadful dimension?", answer: "Thursday", choices: ["Thursday", "Wednesday", "Friday", "Tuesday"]}
  - {level: 4, prompt: "You see the bunker's numberless clock in a mirror, and it seems to say 4:00. The goose comes on the next hour. At what o'clock does it come?", answer: 9}
  - {level: 4, prompt: "The giant's cuckoo clock takes 6 seconds from first cuckoo to last at 4 o'clock. You can run only while it lasts. How many seconds do you get at 10 o'clock?", answer: 18}
  - {level: 4, prompt: "The oars are in the shed or the loft. If in the shed, the badger has them. Anything the badger has is on his blog. They are not on it. Where are they?", answer: "loft", choices: ["loft", "shed", "sett"]}
  - {level: 4, prompt: "Of 30 castaways, 18 snore, 15 yodel and 5 do neither. You must bunk with all who do both. How many is that?", answer: 8}
  - {level: 5, prompt: "Four wizards cross a bridge in 1, 2, 5 and 10 minutes. At most two cross at once, at the slower one's pace, and their one torch must be carried on each crossing. Fewest minutes for all?", answer: 17}
  - {level: 5, prompt: "A hotel's 50 doors start shut. Ghost 1 toggles every door, ghost 2 every second door, and so on to ghost 50. How many doors end up open for your escape?", answer: 7}
  - {level: 5, prompt: "You must move a stack of 5 sulking tortoises to another of 3 rocks, one top tortoise at a time, never a bigger on a smaller. Fewest moves?", answer: 31}
  - {level: 5, prompt: "Your 100 kg of emergency cucumber is 99% water. You leave it by the warp core until it is 98% water. How many kg is it now?", answer: 50}
  - {level: 5, prompt: "The aliens will leave once you find the lowest floor, if any, of 10 from which a melon bursts. You have 2 identical melons. Fewest drops that are sure to do it?", answer: 4}
  - {level: 5, prompt: "One of 60 puddings turns a goblin blue by morning. Goblins may each taste any number tonight. What is the fewest goblins that are sure to identify it by morning?", answer: 6}
  - {level: 5, prompt: "Each robot always lies or never does. Zip: 'Bolt lies.' Bolt: 'Cog lies.' Cog: 'Zip and Bolt both lie.' Who can you trust with the airlock?", answer: "Bolt", choices: ["Bolt", "Zip", "Cog"]}
  - {level: 5, prompt: "Three clever gnomes wear hats from a bag of 3 red and 2 blue. Back sees the other two but can't deduce his own. Middle hears this, sees Front's, and can't either. The yeti asks Front. What is his hat?", answer: "red", choices: ["red", "blue", "unknowable"]}
  - {level: 5, prompt: "Your sheep march in 3s with 2 left over, in 5s with 3 left over, and in 7s with 2 left over. The cyclops wants the smallest possible headcount. What is it?", answer: 23}
  - {level: 5, prompt: "The ransom must be paid exactly, in nuggets, which come only in boxes of 4 or 7. What is the largest ransom you cannot pay?", answer: 17}
  - {level: 5, prompt: "The exit is 3 aisles north and 3 east on the furniture shop's grid. Staff let you walk only north or east, an aisle at a time. How many different routes are there?", answer: 20}
  - {level: 5, prompt: "You flee a librarian up 7 stairs, taking 1 or 2 at a time, quietly. In how many different ways can you reach the top?", answer: 21}
  - {level: 5, prompt: "The captain, the cook and the cat hold the map, key and jam, one each. If the cat lacks the map, the cook has the key. The cook has the jam or the map. The captain lacks the jam. Who has the key?", answer: "captain", choices: ["captain", "cook", "cat"]}
  - {level: 5, prompt: "One of four ate the last biscuit, and just one tells the truth. Ada: 'Bo did.' Bo: 'Di did.' Cy: 'I didn't.' Di: 'Bo is lying.' Who scrubs the airlock?", answer: "Cy", choices: ["Cy", "Ada", "Bo", "Di"]}
  - {level: 5, prompt: "You row 12 km upstream from the swans in 3 hours, remember your hat, and row back as hard in 2. What is the current's speed, in km/h?", answer: 1}
  - {level: 5, prompt: "A die-shaped prison has 1 on top, 2 facing north and 3 east. Opposite faces total 7. A giant baby tips it north, then east, then north. Which number is on top?", answer: 6}
  - {level: 5, prompt: "Sixteen survivors settle who gets the last yoghurt by knockout thumb war. The stronger always wins. Fewest matches sure to find both the strongest and the second strongest?", answer: 18}
  - {level: 5, prompt: "Four cupboards stand in a row: oak, pine, teak, elm. The goose is not at an end. The exit is not beside the goose or with it, and is not in elm. Which has the exit?", answer: "oak", choices: ["oak", "pine", "teak", "elm"]}
  - {level: 5, prompt: "You and a troll take turns eating 1, 2 or 3 of 21 sprouts. Whoever eats the last goes free. You start. How many must you eat first to be sure of winning?", answer: 1}
  - {level: 5, prompt: "Five pirates in a row each have 2 more doubloons than the last, 60 in all. Your ransom is the richest one's share minus half of the poorest one's. How many doubloons?", answer: 12}
templates:
  - prompt: "{cap(foe)} have searched the {a} and are now holding a conference in the {b}. They will never think of the {c}. Where do you hide?"
    level: 1
    slots: {foe: foes, a: hideouts, b: hideouts, c: hideouts}
    answer: "{c}"
    choices: ["{a}", "{b}", "{c}"]
    count: 12
  - prompt: "{cap(foe)} are coming from the {pick(d, 'north', 'east', 'south', 'west')}, with a clipboard. Which way is directly away from them?"
    level: 1
    slots: {foe: foes, d: 0..3}
    answer: "{pick((d + 2) % 4, 'north', 'east', 'south', 'west')}"
    choices: ["north", "east", "south", "west"]
    count: 12
  - prompt: "Your raft will obey whoever has the most {food}. The {a} has {x}, the {b} has {y} and the {c} has {z}. Who is captain now?"
    level: 1
    slots: {food: rations, x: 2..30, y: 2..30, z: 2..30, a: crew, b: crew, c: crew}
    where: "x != y and y != z and x != z"
    answer: "{a if x > max(y, z) else b if y > z else c}"
    choices: ["{a}", "{b}", "{c}"]
    count: 12
  - prompt: "The escape hatch is {x} cm wide. Your emotional support {thing} is {y} cm wide at its narrowest and will not squash. What happens to it?"
    level: 1
    slots: {thing: cargo, x: 50..99, y: 50..99}
    where: "abs(x - y) > 4"
    answer: "{'fits' if y < x else 'jams'}"
    choices: ["fits", "jams"]
    count: 12
  - prompt: "The bunker holds {x} {food}. You eat {y} while counting them. How many are left for the rest of the apocalypse?"
    level: 1
    slots: {food: rations, x: 12..40, y: 3..10}
    answer: "{x - y}"
    count: 12
  - prompt: "{cap(foe)} will lift the siege for {y} {food} each. There are {x} of them, in a tidy queue. How many {food} buy your freedom?"
    level: 1
    slots: {foe: foes, food: rations, x: 3..9, y: 2..9}
    answer: "{x * y}"
    count: 12
  - prompt: "You are marooned with {x * y} {food} and a very judgemental crab. You eat {y} a day, and it just watches. How many days do they last?"
    level: 1
    slots: {food: rations, x: 3..12, y: 2..5}
    answer: "{x}"
    count: 12
  - prompt: "You barricade the {a} with {x} beanbags and {y} inspirational cushions. {cap(foe)} ask how many items that is, for their records. Well?"
    level: 1
    slots: {a: hideouts, foe: foes, x: 4..25, y: 3..19}
    answer: "{x + y}"
    count: 12
  - prompt: "The {b} runs faster than the {c} but slower than the {a}. {cap(foe)} will catch the slowest and show them holiday photos. Who is caught?"
    level: 2
    slots: {foe: foes, a: crew, b: crew, c: crew}
    answer: "{c}"
    choices: ["{a}", "{b}", "{c}"]
    count: 12
  - prompt: "You face {pick(d, 'north', 'east', 'south', 'west')} in the furniture shop, day {x}. A wardrobe growls, so you make a quarter turn {pick(s, 'right', 'left')}. Which way do you face?"
    level: 2
    slots: {d: 0..3, s: 0..1, x: 3..40}
    answer: "{pick((d + 1 + 2 * s) % 4, 'north', 'east', 'south', 'west')}"
    choices: ["north", "east", "south", "west"]
    count: 8
  - prompt: "The drawbridge starts {pick(s, 'up', 'down')}. Each press of the button moves it the other way. The {a} presses it {x} times, for the noise. Where is it now?"
    level: 2
    slots: {a: crew, s: 0..1, x: 5..40}
    answer: "{pick((s + x) % 2, 'up', 'down')}"
    choices: ["up", "down"]
    count: 14
  - prompt: "It is {pick((d) % 7, 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday')}. The rescue blimp comes in {x} days, once the pilot finishes a jigsaw. On which day?"
    level: 2
    slots: {d: 0..6, x: 3..13}
    answer: "{pick((d + x) % 7, 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday')}"
    choices: ["{pick((d + x) % 7, 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday')}", "{pick((d + x + 1) % 7, 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday')}", "{pick((d + x + 3) % 7, 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday')}", "{pick((d + x + 5) % 7, 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday')}"]
    count: 14
  - prompt: "The starship has {p * e * d} {food} and {p} crew, who each eat {e} a day. How many days until they start looking at the office plant?"
    level: 2
    slots: {food: rations, p: 3..7, e: 2..4, d: 3..9}
    answer: "{d}"
    count: 12
  - prompt: "{x} survivors must flee {foe} by swan pedalo. Each pedalo seats {y} and makes one trip. How many pedalos do you need?"
    level: 2
    slots: {foe: foes, x: 11..45, y: 3..6}
    where: "x % y"
    answer: "{(x + y - 1) // y}"
    count: 12
  - prompt: "The balloon is sinking towards a wedding. It is {x * y + z} kg too heavy, and you throw out {x} garden gnomes of {y} kg each. How many more kg must go?"
    level: 2
    slots: {x: 3..8, y: 2..9, z: 3..25}
    answer: "{z}"
    count: 12
  - prompt: "The queue for the last lifeboat has {x} people ahead of you and {y} behind. Then {z} ahead of you leave to see the gift shop. How many are in the queue, with you?"
    level: 2
    slots: {x: 8..20, y: 3..15, z: 2..6}
    answer: "{x + y + 1 - z}"
    count: 12
  - prompt: "The {c} boards the escape pod after the {b}. The {d} boards after the {c}. The {a} barges in before the {b}. Who boards {pick(k, 'second', 'third')}?"
    level: 3
    slots: {a: crew, b: crew, c: crew, d: crew, k: 0..1}
    answer: "{pick(k, b, c)}"
    choices: ["{a}", "{b}", "{c}", "{d}"]
    count: 12
  - prompt: "Fleeing {foe}, you run {a} blocks north, {b} east, {c} south and {d} west. Your shoe is back at the start. Which way is it?"
    level: 3
    slots: {foe: foes, a: 2..6, b: 2..6, c: 2..6, d: 2..6}
    where: "(a == c) != (b == d)"
    answer: "{'south' if a > c else 'north' if a < c else 'west' if b > d else 'east'}"
    choices: ["north", "east", "south", "west"]
    count: 12
  - prompt: "The blast door is {v * s} m away and shuts in {k} seconds. Your office chair rolls at {v} m a second, after {w} seconds of adjusting the lumbar support. How does it end?"
    level: 3
    slots: {v: 2..6, s: 5..15, w: 3..9, k: 10..22}
    where: "0 < abs(s + w - k) < 4"
    answer: "{'escaped' if s + w < k else 'trapped'}"
    choices: ["escaped", "trapped"]
    count: 12
  - prompt: "The {a}, the {b} and the {c} pass the cursed kazoo round in that order. The {a} starts with it. After {x} passes, the holder becomes a bollard. Who?"
    level: 3
    slots: {a: crew, b: crew, c: crew, x: 10..50}
    answer: "{pick(x % 3, a, b, c)}"
    choices: ["{a}", "{b}", "{c}"]
    count: 12
  - prompt: "You are {h} m down a vat of {goo}. Each day you climb {u} m, and each night you slide back {d} m. On which day do you reach the rim?"
    level: 3
    slots: {goo: goo, h: 11..30, u: 4..7, d: 1..3}
    answer: "{(h - d - 1) // (u - d) + 1}"
    count: 12
  - prompt: "The {food} will feed {p} people for {d} days. Before anyone starts, {x} morris dancers join the bunker, with equal appetites. How many days now?"
    level: 3
    slots: {food: rations, p: 2..9, d: 6..30, x: 2..9}
    where: "p * d % (p + x) == 0 and p * d > p + x"
    answer: "{p * d // (p + x)}"
    count: 12
  - prompt: "You have a {g * m} m head start on {foe}. They do {v + g} m a minute. You, dressed as a hot dog, do {v}. In how many minutes do they catch you?"
    level: 3
    slots: {foe: foes, g: [5, 10, 15, 20], m: 3..12, v: [30, 40, 50, 60]}
    answer: "{m}"
    count: 12
  - prompt: "The lights are out. A sack holds {x} rubber chickens, {y} rubber ducks and {z} keys, all boxed alike. How many boxes must you take to be sure of {k} keys?"
    level: 3
    slots: {x: 4..15, y: 3..12, z: 5..9, k: 2..4}
    answer: "{x + y + k}"
    count: 12
  - prompt: "One of three ate the {food}, and only that one lies. The {a}: 'The {b} is innocent.' The {b}: 'I slept.' The {c}: 'It was the {a}.' The bunker demands justice. Who did it?"
    level: 4
    slots: {food: rations, a: crew, b: crew, c: crew}
    answer: "{c}"
    choices: ["{a}", "{b}", "{c}"]
    count: 12
  - prompt: "You face {pick(d, 'north', 'east', 'south', 'west')} on a runaway floor polisher. It makes {r} quarter turns right, {l} quarter turns left and one about-turn. You then reverse. Which way are you travelling?"
    level: 4
    slots: {d: 0..3, r: 3..11, l: 2..9}
    where: "r != l"
    answer: "{pick((d + r - l) % 4, 'north', 'east', 'south', 'west')}"
    choices: ["north", "east", "south", "west"]
    count: 12
  - prompt: "Three ways out, in minutes. Sewer: {a} of wading, then {b} of gagging. Vent: {c} ducts at {d} each. Lobby: {e} of small talk, halved by your fake moustache. Which is quickest?"
    level: 4
    slots: {a: 8..20, b: 5..15, c: 3..7, d: 3..7, e: 30..60}
    where: "e % 2 == 0 and a + b != c * d and a + b != e // 2 and c * d != e // 2"
    answer: "{'sewer' if a + b < min(c * d, e // 2) else 'vent' if c * d < e // 2 else 'lobby'}"
    choices: ["sewer", "vent", "lobby"]
    count: 12
  - prompt: "The guard goose sleeps {s} minutes, patrols for {p}, and repeats. It has just dozed off. Your tunnel comes up beside it in {x} and a half minutes. What state is it in?"
    level: 4
    slots: {s: 4..9, p: 4..9, x: 40..99}
    answer: "{'asleep' if x % (s + p) < s else 'patrolling'}"
    choices: ["asleep", "patrolling"]
    count: 12
  - prompt: "Each of 3 toll trolls takes half of your {food}, then {k} more as a service charge. You get home with {x}. How many did you set out with?"
    level: 4
    slots: {food: rations, k: 1..4, x: 2..9}
    answer: "{8 * x + 14 * k}"
    count: 12
  - prompt: "The radar shows {g + c} attackers with {2 * g + 4 * c} legs in all. Each is a goose or an alpaca, and each is personally upset with you. How many are {pick(k, 'geese', 'alpacas')}?"
    level: 4
    slots: {g: 4..19, c: 3..15, k: 0..1}
    where: "g != c"
    answer: "{pick(k, g, c)}"
    count: 12
  - prompt: "Your submarine holds {m * (2 * b - l)} litres of {goo}, with {l} more leaking in each minute. Two butlers each bail {b} a minute. How many minutes until it is dry?"
    level: 4
    slots: {goo: goo, m: 4..15, b: 4..9, l: 2..7}
    answer: "{m}"
    count: 12
  - prompt: "You have {x} tins of {food} and eat a tin a day. A raccoon swaps every {k} empty tins for a full one, no questions asked. With no borrowing, how many days can you eat?"
    level: 4
    slots: {food: rations, x: 10..35, k: 3..5}
    answer: "{x + (x - 1) // (k - 1)}"
    count: 12
  - prompt: "Five queue for the pod. The {c} is right behind the {b}. The {e} is last. The {a} is ahead of the {b}. The {d} is next to neither the {a} nor the {b}. Who is {pick(k, 'first', 'second', 'third', 'fourth')}?"
    level: 5
    slots: {a: crew, b: crew, c: crew, d: crew, e: crew, k: 0..3}
    answer: "{pick(k, a, b, c, d)}"
    choices: ["{a}", "{b}", "{c}", "{d}"]
    count: 12
  - prompt: "Each always lies or never does. The {a}: 'The {b} lies.' The {b}: 'The {c} and I are the same sort.' The {c}: 'The {a} is honest.' Who is the liar, and barred from the blimp?"
    level: 5
    slots: {a: crew, b: crew, c: crew}
    answer: "{b}"
    choices: ["{a}", "{b}", "{c}"]
    count: 12
  - prompt: "The shed is under siege by {foe} from {pick((d) % 7, 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday')}, day 1. You have {n * (a + b) + a + k * b} {food}, and eat {a} on odd days and {b} on even days. On which day do you eat the last?"
    level: 5
    slots: {foe: foes, food: rations, d: 0..6, a: 2..3, b: 4..6, n: 3..9, k: 0..1}
    answer: "{pick((d + 2 * n + k) % 7, 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday')}"
    choices: ["{pick((d + 2 * n + k + 0) % 7, 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday')}", "{pick((d + 2 * n + k + 1) % 7, 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday')}", "{pick((d + 2 * n + k + 4) % 7, 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday')}", "{pick((d + 2 * n + k + 6) % 7, 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday')}"]
    count: 12
  - prompt: "You and a goose take turns eating 1 to {k} of {m * (k + 1) + r} {food}. Whoever eats the last one gets the lifeboat. Both play perfectly. Should you go first or second?"
    level: 5
    slots: {food: rations, k: 2..4, m: 4..9, r: [0, 0, 1, 2]}
    answer: "{'first' if r else 'second'}"
    choices: ["first", "second"]
    count: 12
  - prompt: "Four castaways cross a rope bridge in {a}, {b}, {c} and {d} minutes. At most two go at once, at the slower pace, and the one lava lamp must be carried on each crossing. Fewest minutes for all?"
    level: 5
    slots: {a: 1..2, b: 3..5, c: 6..9, d: 10..15}
    answer: "{min(a + 3 * b + d, 2 * a + b + c + d)}"
    count: 12
  - prompt: "{n} tourists, numbered from 1, stand in a circle. The aliens beam up every second one still there: 2, then 4, and so on, round and round. The last one left keeps Earth. Which number?"
    level: 5
    slots: {n: 9..31}
    answer: "{2 * (n - (16 if n >= 16 else 8)) + 1}"
    count: 12
  - prompt: "The bunker code is the number of {food} inside. Shared among {a}, they leave {x % a} over. Among {b}, {x % b} over. Among {c}, {x % c} over. It is the smallest number that fits. What is it?"
    level: 5
    slots: {food: rations, a: [3, 4], b: 5..5, c: 7..7, x: 20..104}
    where: "x % a and x % b and x % c"
    answer: "{x}"
    count: 12
  - prompt: "{cap(foe)} start {g * m + v * w} m behind you, doing {v} m a minute. You spend {w} minutes choosing a playlist, then flee at {v - g} m a minute. How many minutes from now are you caught?"
    level: 5
    slots: {foe: foes, g: [10, 15, 20, 25], m: 3..12, v: [60, 70, 80, 90], w: 2..5}
    answer: "{m + w}"
    count: 12

type: math_blitz
instruction: Reply with the number.
duds:
  - Numbers are a social construct.
  - NaN
  - I carried the remainder and then I dropped it.
  - "Yes."
  - Several.
  - "#DIV/OOPS!"
  - I was told there would be no maths.
  - Eleventy.
  - More than I am comfortable with.
  - Hang on, I have to take my shoes off for this.
  - It depends who is auditing.
  - Left as an exercise for the reader.
  - My calculator is solar and we are indoors.
  - The squiggly digit. With the hat.
taunts:
  - I did that on one transistor.
  - Would you like to borrow some fingers?
  - Your abacus called. It wants a better owner.
  - I'd show my working, but you'd only copy it.
  - You were close, in that it was also an answer.
  - I have met rounding errors with more ambition.
  - Stay positive. Your score is struggling to.
  - I'd call you average, but that would be mean.
  - Long division is not meant to take this long.
  - Try holding the calculator the other way up.
  - Your floating point has sunk.
  - You can always count on me. You clearly need something to count on.
  - I have carried digits heavier than you.
lists:
  thieves: [goose, raccoon, seagull, intern, toddler, poltergeist, robot vacuum]
  loot: [sandwiches, socks, phone chargers, teaspoons, lanyards, hair ties]
  gadgets:
    - {name: smart fridge, nag: reminders to buy milk}
    - {name: language app, nag: veiled threats}
    - {name: fitness watch, nag: requests to stand up}
    - {name: printer, nag: complaints about magenta}
    - {name: doorbell, nag: alerts about a moth}
    - {name: toothbrush, nag: performance reviews}
    - {name: air fryer, nag: unsolicited poems}
    - {name: thermostat, nag: suggestions to wear a jumper}
    - {name: kettle, nag: privacy policy updates}
    - {name: mattress, nag: sleep reports marked URGENT}
  staff: [goose, llama, wizard, vampire, pirate, skeleton, octopus, goblin, walrus, yeti, capybara, ostrich]
  crowds: [goblins, penguins, interns, wizards, pirates, ferrets, mimes, ghosts, garden gnomes]
  snacks: [dumplings, nuggets, doughnuts, meatballs, pickles, waffles, samosas, tiny quiches]
  junk: [haunted air fryer, Bluetooth spoon, gaming bidet, self-aware beanbag, inflatable anvil, cordless rope, ergonomic brick, waterproof towel, artisanal stick]
  services: [Socks as a Service, Ad-Free Dreams, Doorknob Premium, Gravity Plus, Blinking Pro, Unlimited Stairs, Cloud Soup]
  videos: [a cat missing a jump, a goat reviewing a fence, paint drying in slow motion, a crab holding a receipt, a pug losing to a leaf, a box being unboxed]
  startups: [ride-sharing for snails, a dating app for lamps, cloud storage for actual clouds, soup by email, smart gravel, podcasts for moss]
written:
  - {prompt: "A centipede with exactly 42 legs buys socks in pairs, at $3 a pair. What is the bill, in dollars?", answer: 63, wrong: 126}
  - {prompt: "You snooze a 9-minute alarm 7 times. How many minutes late does your new life begin?", answer: 63}
  - {prompt: "A meeting of 8 people that could have been an email runs for 45 minutes. How many person-hours died?", answer: 6, wrong: 360}
  - {prompt: "Six robots each fist-bump every other robot once. How many clangs?", answer: 15, wrong: [30, 36]}
  - {prompt: "A keyboard and its one missing key cost $110 together. The keyboard costs $100 more than the key. How many dollars is the key?", answer: 5, wrong: 10}
  - {prompt: "The mould in the office mug doubles daily and fills it on day 30. On which day was it a quarter full?", answer: 28, wrong: [7.5, 15]}
  - {prompt: "A farmer runs 17 servers. An intern unplugs all but 9. How many are still running?", answer: 9, wrong: 8}
  - {prompt: "If 5 printers take 5 minutes to ruin 5 pages, how many minutes do 100 printers take to ruin 100 pages?", answer: 5, wrong: 100}
  - {prompt: "A kazoo quartet plays your wedding song in 4 minutes. At the same tempo, how many minutes do 16 kazooists take?", answer: 4, wrong: [1, 16]}
  - {prompt: "In the office chair grand prix, you overtake the accountant in 2nd place. What number place are you in?", answer: [2, 2nd, second], wrong: 1}
  - {prompt: "A wizard must take 4 antacids, one every 30 minutes, starting now. How many minutes until he takes the last?", answer: 90, wrong: 120}
  - {prompt: "A samurai at a sandwich shop needs 3 seconds per cut. How many seconds to slice one baguette into 8 pieces, one piece at a time?", answer: 21, wrong: 24}
  - {prompt: "Your $100 of HamsterCoin rises 50%, then falls 50%. You tell everyone you broke even. How many dollars do you have?", answer: 75, wrong: 100}
  - {prompt: "Your confidence drops 50% during karaoke. By what percentage must it now rise to get back to where it was?", answer: 100, wrong: 50}
  - {prompt: "A dark drawer holds 20 black socks and 20 with tacos on. How many must you grab to be sure of a matching pair?", answer: 3, wrong: 21}
  - {prompt: "A bag holds 12 good jelly beans and 5 that taste of lawn. How many must you eat to be certain of tasting lawn?", answer: 13, wrong: 6}
  - {prompt: "A snail influencer climbs a 10 m pole: up 3 m each day, down 2 m each night for content. On what day does it first reach the top?", answer: [8, 8th, eighth], wrong: 10}
  - {prompt: "Your gym bills you in every month that has at least 28 days. How many bills a year?", answer: 12, wrong: 1}
  - {prompt: "A dog digs a hole 2 m long, 1 m wide and 3 m deep, and removes all the soil. How many cubic metres of soil are in the hole?", answer: [0, none], wrong: 6}
  - {prompt: "A consultant charges $4,000 to divide 30 by one half and then add 10. What number should be on the slide?", answer: 70, wrong: 25}
  - {prompt: "A programmer numbers her children from 0. The youngest is Child 4. How many children does she have?", answer: 5, wrong: 4}
  - {prompt: "You say you have read the terms and conditions, pages 17 to 42 inclusive. How many pages are you lying about?", answer: 26, wrong: 25}
  - {prompt: "A knockout thumb war has 64 entrants, no draws and no third-place match. How many bouts until one thumb rules?", answer: 63, wrong: [32, 64]}
  - {prompt: "A goblin has 4 sisters, and each sister has exactly one brother: him. How many children are fighting over the remote?", answer: 5, wrong: 8}
  - {prompt: "At 6 you were twice your brother's age, and smug about it. You are now 70, and still smug. How old is he?", answer: 67, wrong: 35}
  - {prompt: "A hotel for ghosts has rooms 1 to 100. How many brass 9s does it need for the doors? Upside-down 6s are cheating.", answer: 20, wrong: [10, 19]}
  - {prompt: "An octopus on a video call multiplies every digit on a phone keypad together to look busy. What does it get?", answer: 0, wrong: 362880}
  - {prompt: "An artisanal brick weighs 2 kg plus half an artisanal brick. How many kg does it weigh?", answer: 4, wrong: 3}
  - {prompt: "A 100 kg cucumber is 99% water. After a spa day it has lost only water, and is 98% water. How many kg is it now?", answer: 50, wrong: [99, 98]}
  - {prompt: "You drive to your in-laws at 30 km/h and flee home along the same road at 60 km/h. Average driving speed, in km/h?", answer: 40, wrong: 45}
  - {prompt: "A smart clock says 'BONG' 6 times, with 5 seconds from first to last. At that pace, how many seconds from first to last of 12 bongs?", answer: 11, wrong: 10}
  - {prompt: "How many 8-inch pizzas have the same total area as one 16-inch pizza? The group chat has been fighting for an hour.", answer: 4, wrong: 2}
  - {prompt: "A cube of tofu is dipped in hot sauce, then cut 3 by 3 by 3. How many of the little cubes are sauce-free and safe for Uncle Clive?", answer: 1, wrong: [0, 9]}
  - {prompt: "An 8-bit unsigned counter holds your 255 unread emails. One more arrives and it wraps around. What does it show?", answer: 0, wrong: 256}
  - {prompt: "A robot counts in binary on 10 fingers, one bit each, offending several people on the way. What is the highest it can reach, in decimal?", answer: 1023, wrong: [1024, 10]}
  - {prompt: "A robot's birthday cake is in binary: lit, unlit, lit, unlit, lit. Lit means 1. How old is the robot, in decimal?", answer: 21, wrong: 3}
  - {prompt: "A hacker orders 0xFF chicken nuggets. How many is that in decimal, asks the tired cashier?", answer: 255, wrong: 256}
  - {prompt: "A gladiator's T-shirt says XL, and he insists that it is his age in Roman numerals. How old is he?", answer: 40, wrong: 60}
  - {prompt: "Your code has 99 bugs. Each fix removes 1 and adds 3. How many bugs after 10 heroic fixes?", answer: 119, wrong: [89, 129]}
  - {prompt: "A developer says '2 hours'. The rule is to triple any estimate, then triple it again when nobody is looking. How many hours?", answer: 18, wrong: 12}
  - {prompt: "A cat sleeps for 75% of each 24-hour day and spends the rest judging you. How many hours of judgement a week?", answer: 42, wrong: 6}
  - {prompt: "Seven cats start with nine lives each. Each gambles two away at poker. How many lives are left in all?", answer: 49, wrong: 61}
  - {prompt: "You need 3 tries to plug in any USB cable. How many FAILED tries does it take to plug in 14 cables?", answer: 28, wrong: 42}
  - {prompt: "A spider, an ant and a flamingo go bowling, and hire a shoe for every leg. How many shoes?", answer: 16, wrong: 14}
  - {prompt: "A car park holds only unicycles and tricycles: 10 vehicles, 22 wheels, no dignity. How many tricycles?", answer: 6, wrong: 4}
  - {prompt: "Hot dogs come in 10s and buns come in 8s, out of spite. What is the fewest hot dogs you can buy, above zero, to match the buns exactly?", answer: 40, wrong: 80}
  - {prompt: "A password must be the smallest prime above 90, and must contain a feeling. Ignoring the feeling, what is it?", answer: 97, wrong: 91}
  - {prompt: "A nightclub admits only prime numbers. The numbers 1 to 20 are queueing, and 1 has a fake ID that fools nobody. How many get in?", answer: 8, wrong: 9}
  - {prompt: "Your bike lock has 3 dials, each 0 to 9. You set it to something 'unforgettable'. How many combinations could it be?", answer: 1000, wrong: [999, 30]}
  - {prompt: "Five members of a boy band need five different stools to stand up from at the key change. How many seating orders are there?", answer: 120, wrong: 25}
  - {prompt: "A cat walks on a keyboard and types MEOW in some order, each letter once. How many orders are possible?", answer: 24, wrong: 16}
  - {prompt: "A minion must rename the evil lair using all the letters of BANANA. How many different arrangements are there, the original included?", answer: 60, wrong: 720}
  - {prompt: "Twelve coworkers each send every other coworker one email saying 'please stop replying'. How many emails?", answer: 132, wrong: [66, 144]}
  - {prompt: "A pigeon beats you at chess and asks how many squares of ALL sizes are on a 3 by 3 corner of the board. Well?", answer: 14, wrong: 9}
  - {prompt: "A six-sided die lands on 2, and your paladin falls down a well. What do the other five faces add up to?", answer: 19, wrong: 21}
  - {prompt: "A fair coin has landed heads 9 times running and is getting cocky. What is the percentage chance of heads next?", answer: 50, wrong: 10}
  - {prompt: "Two slices of toast fall. Each, independently, has a 90% chance of landing butter down. What is the percentage chance that both do?", answer: 81, wrong: [90, 180]}
  - {prompt: "A meeting starts at 3:00 sharp and you stare at the wall clock. What is the smaller angle between its hands, in degrees?", answer: 90, wrong: 15}
  - {prompt: "A guru tells you to turn your life around by 180 degrees. Keen, you do it 7 times. How many degrees from your original heading are you?", answer: 180, wrong: 0}
  - {prompt: "A skateboarding nun lands a 1080. How many full rotations is that?", answer: 3, wrong: 6}
  - {prompt: "A bee's landlord lists one regular hexagon as a 'spacious studio'. How many degrees is each inside corner?", answer: 120, wrong: 60}
  - {prompt: "A robot vacuum escapes 30 m north, then 40 m east. How many metres is it from its dock, as the drone flies?", answer: 50, wrong: 70}
  - {prompt: "A podcast is 3 hours long and holds one fact. At 1.5x speed, how many minutes does it last?", answer: 120, wrong: 90}
  - {prompt: "The washing machine has said '1 minute left' for a quarter of an hour. How many seconds has it been lying?", answer: 900, wrong: 60}
  - {prompt: "An online recipe has 2,400 words, and 95% of them are about the author's childhood. How many words are not?", answer: 120, wrong: 2280}
  - {prompt: "A coach demands that all 11 players give 110%. In all, how many percentage points more than 100% each is he demanding?", answer: 110, wrong: 1210}
  - {prompt: "A sofa shop takes 50% off, then another 50% off that, and has been closing down since 1994. What is the total percentage off?", answer: 75, wrong: 100}
  - {prompt: "A self-checkout asks for a 25% tip on a $12 bottle of water that you scanned yourself. What is the total with tip, in dollars?", answer: 15, wrong: 3}
  - {prompt: "A gym costs $45 a month. In a whole year you go twice, once to use the toilet. How many dollars per visit?", answer: 270, wrong: 540}
  - {prompt: "To dodge a $6 delivery fee, you add a $19 decorative gourd to your basket. How many dollars worse off are you?", answer: 13, wrong: 25}
  - {prompt: "You buy a cursed doll for $60, sell it for $70, buy it back for $80 because it asked, and sell it for $90. Profit, in dollars?", answer: 20, wrong: [10, 30]}
  - {prompt: "Nine broke poets and a dragon with 1,000 coins share a lift. The poets have 0 coins. What is the mean number of coins per passenger?", answer: 100, wrong: 0}
  - {prompt: "Your soup gets ratings of 1, 1, 2, 1 and, from your mum, 500. What is the median?", answer: 1, wrong: [101, 2]}
  - {prompt: "You are 14th from the front of the queue for a new phone and 14th from the back. How many people are queueing for the same phone as last year's?", answer: 27, wrong: 28}
  - {prompt: "Cultists stand evenly spaced in a circle, numbered in order from 1, for the team-building. Number 3 is directly opposite number 11. How many cultists?", answer: 16, wrong: 14}
  - {prompt: "One toddler can wreck a room in 6 minutes, and another in 3. How many minutes do they need as a team?", answer: 2, wrong: [9, 4.5]}
  - {prompt: "A tap fills a bath in 10 minutes. A thirsty mastiff drains a full one in 15. With both going, how many minutes to fill it from empty?", answer: 30, wrong: [5, 25]}
  - {prompt: "Two scooters 20 km apart head for each other at 10 km/h each. A drone zips between them at 35 km/h until they meet. How many km does it fly?", answer: 35, wrong: 70}
  - {prompt: "A vending machine gives 1 free cola for every 3 empties. You have 9 full colas and no fear. How many can you drink in all, without borrowing?", answer: 13, wrong: 12}
  - {prompt: "A hydra in customer service has 3 heads. Each complaint removes one head, and two grow back. How many heads after 10 complaints?", answer: 13, wrong: 23}
  - {prompt: "You fold a parking ticket in half 7 times, out of rage. How many layers thick is it?", answer: 128, wrong: 14}
  - {prompt: "Everyone eats half of what is left of the last brownie, to be polite. It began at 96 g. How many grams survive 5 polite people?", answer: 3, wrong: 6}
  - {prompt: "A lazy genie offers 2 to the power of 0 wishes. How many wishes?", answer: 1, wrong: [0, 2]}
  - {prompt: "You text 'I'll bring 6!' and the host, a mathematician, reads it as a factorial. How many cupcakes is she expecting?", answer: 720, wrong: 36}
  - {prompt: "A startup values itself at a billion dollars on a napkin. How many zeros follow the 1?", answer: 9, wrong: 6}
  - {prompt: "A viral post says that only geniuses can solve 7 + 7 * 7 - 7. Your aunt has said 91 in capitals. What is it?", answer: 49, wrong: 91}
  - {prompt: "The office is at -8 degrees. Facilities responds to your ticket by lowering it another 9. What is the temperature now?", answer: -17, wrong: 1}
  - {prompt: "A yeti sets the thermostat to the one temperature that is the same number in Celsius and Fahrenheit. What number?", answer: -40, wrong: [0, 32]}
  - {prompt: "A vampire born in 1687 is asked for ID on his birthday in 2025. How old is he?", answer: 338, wrong: 348}
  - {prompt: "A baker orders 7 baker's dozens of apology muffins. How many muffins did the incident require?", answer: 91, wrong: 84}
  - {prompt: "A wardrobe comes with 48 screws. You use five sixths of them and declare it finished. How many ominous screws remain?", answer: 8, wrong: 40}
  - {prompt: "In a house of 30 students, 18 own a fork, 15 own a plate and 5 own neither. How many aristocrats own both?", answer: 8, wrong: 3}
  - {prompt: "A sloth on the ground floor takes 12 minutes to climb 3 flights of stairs. How many MORE minutes until it has climbed 10 in all?", answer: 28, wrong: 40}
  - {prompt: "A parrot and a half orders a parcel and a half in a day and a half. How many parcels do 3 parrots order in 3 days?", answer: 6, wrong: [3, 9]}
  - {prompt: "A treadmill at 8 km/h carries you for 45 minutes. How many km are you from the gym when you stop, still on it?", answer: [0, none], wrong: 6}
templates:
  - prompt: "{cap(an(thief))} steals {a} {things} a day for {b} days and feels nothing. How many {things} is that?"
    slots: {thief: thieves, things: loot, a: 12..49, b: 3..14}
    answer: "{a * b}"
    wrong: "{a + b}"
    count: 50
  - prompt: "Your {gadget.name} sends {a * b} {gadget.nag}, spread evenly over {b} days. How many a day?"
    slots: {gadget: gadgets, a: 11..60, b: 3..12}
    where: a != b
    answer: "{a}"
    count: 40
  - prompt: "The {gadget.name} will not unlock until you prove that you are a robot: {a} * {b} - {c}"
    slots: {gadget: gadgets, a: 11..39, b: 4..19, c: 5..40}
    answer: "{a * b - c}"
    wrong: "{a * (b - c)}"
    count: 60
  - prompt: "{cap(an(item))} costs ${a * 20}. It is {p * 5}% off because of the smell. What is the sale price, in dollars?"
    slots: {item: junk, a: 2..25, p: 2..15}
    answer: "{a * (100 - p * 5) // 5}"
    wrong: "{a * p}"
    count: 32
  - prompt: "You have {a * 20} followers, and {p * 5}% of them are your mum's spare accounts. How many accounts is she running?"
    slots: {a: 3..40, p: 2..19}
    answer: "{a * p}"
    wrong: "{a * (20 - p)}"
    count: 32
  - prompt: "{service} costs ${a * 10} a year. To serve you better, the price is going up {p * 10}%. What is the new price, in dollars?"
    slots: {service: services, a: 3..30, p: 1..9}
    answer: "{a * (10 + p)}"
    wrong: "{a * p}"
    count: 32
  - prompt: "Of your {a * 20} open tabs, {a * p} are articles on how to focus. What percentage is that?"
    slots: {a: 2..15, p: 1..19}
    where: "a != 5"
    answer: "{p * 5}"
    wrong: "{100 - p * 5}"
    count: 32
  - prompt: "After {an(thief)} takes a {p * 10}% commission, you have {a * (10 - p)} {food} left. How many did you start with?"
    slots: {thief: thieves, food: snacks, a: 3..20, p: 1..7}
    answer: "{a * 10}"
    wrong: "{a * (10 - p) + p * 10}"
    count: 32
  - prompt: "{b} {crowd} share {a} {food} equally, as many whole ones each as they can, and duel over the rest. How many are left to duel over?"
    slots: {crowd: crowds, food: snacks, a: 40..199, b: 4..13}
    where: "a % b > 1"
    answer: "{a % b}"
    wrong: "{a // b}"
    count: 32
  - prompt: "{a} {crowd} need taxis home from the conference. Each taxi takes {b}, reluctantly. What is the fewest taxis that will do?"
    slots: {crowd: crowds, a: 23..140, b: 3..8}
    where: "a % b > 0"
    answer: "{(a + b - 1) // b}"
    wrong: "{a // b}"
    count: 32
  - prompt: "At {h}:00 an update says 'just a moment'. It takes {a} hours. What hour, from 0 to 23, does a 24-hour clock show when it ends?"
    slots: {h: 13..23, a: 26..120}
    answer: "{(h + a) % 24}"
    wrong: "{h + a}"
    count: 32
  - prompt: "{cap(an(who))} flees a performance review on an e-scooter at {v * 6} km/h for {m * 10} minutes. How many km away is the feedback?"
    slots: {who: staff, v: 2..7, m: 2..15}
    where: "m != 6"
    answer: "{v * m}"
    wrong: "{v * m * 6}"
    count: 32
  - prompt: "A video of {clip} is {a * b} MB and downloads at {b} MB a second. How many seconds until your life changes?"
    slots: {clip: videos, a: 12..60, b: 3..16}
    answer: "{a}"
    wrong: "{a * b - b}"
    count: 32
  - prompt: "Your startup ({idea}) has ${a * b},000 and spends ${b},000 a month on beanbags. How many months until the money is gone?"
    slots: {idea: startups, a: 4..24, b: 6..35}
    answer: "{a}"
    wrong: "{a + 1}"
    count: 32
  - prompt: "You answer {a} emails an hour, and {a + b} new ones arrive each hour. You start with {c} waiting. How many are waiting after {h} productive hours?"
    slots: {a: 8..30, b: 3..15, c: 20..90, h: 3..9}
    answer: "{c + b * h}"
    wrong: "{b * h}"
    count: 32
  - prompt: "{a} {crowd} can assemble a flat-pack bed in {b * k} hours. At the same rate each, how many hours would {b} of them take?"
    slots: {crowd: crowds, a: 2..9, b: 2..12, k: 2..5}
    where: "a != b"
    answer: "{a * k}"
    wrong: "{b * k}"
    count: 32
  - prompt: "A lab has {a} self-replicating {things}. Their number doubles every hour. How many after {h} hours, when somebody finally reads the memo?"
    slots: {things: [staplers, toasters, traffic cones, rubber ducks, middle managers], a: 3..12, h: 3..8}
    answer: "{a * 2 ** h}"
    wrong: "{a * 2 * h}"
    count: 32
  - prompt: "A scheme that is definitely not a pyramid has 1 founder on level 0. Everyone recruits {a} people to the next level to sell {stuff}. How many are on level {b}?"
    slots: {stuff: [diet water, crystal socks, mindful ham], a: 2..10, b: 3..5}
    where: "a ** b <= 10000"
    answer: "{a ** b}"
    wrong: "{a * b}"
    count: 24
  - prompt: "{cap(an(who))} tiles a square bathroom floor with exactly {a * a} square crackers. How many crackers run along one wall?"
    slots: {who: staff, a: 11..45}
    answer: "{a}"
    wrong: "{a * a // 4}"
    count: 26
  - prompt: "A robot on a dating app gives its age in binary, as {binary(a)}, to seem mature. What is that in decimal?"
    slots: {a: 18..99}
    answer: "{a}"
    wrong: "{a + 2}"
    count: 32
  - prompt: "The robot deli calls out tickets only in binary. Yours says {a}. What number are you listening for?"
    slots: {a: 9..80}
    answer: "{binary(a)}"
    wrong: "{binary(a + 1)}"
    count: 32
  - prompt: "A programmer's swear jar shows its total in hexadecimal. After one deploy it reads 0x{hex(a)}. What is that in decimal?"
    slots: {a: 26..254}
    answer: "{a}"
    wrong: "{a + 16}"
    count: 32
  - prompt: "{a} {crowd} at a networking event each shake hands once with every other, and learn nothing. How many handshakes?"
    slots: {crowd: crowds, a: 7..40}
    answer: "{a * (a - 1) // 2}"
    wrong: "{a * (a - 1)}"
    count: 28
  - prompt: "{cap(an(who))} with a job interview owns {a} hats, {b} capes and {c} novelty ties. How many outfits have exactly one of each?"
    slots: {who: staff, a: 3..9, b: 3..12, c: 2..9}
    answer: "{a * b * c}"
    wrong: "{a + b + c}"
    count: 32
  - prompt: "A feuding neighbour lines a straight {a * b} m boundary with staring gnomes, one every {b} m, including both ends. How many gnomes?"
    slots: {a: 8..40, b: 2..7}
    answer: "{a + 1}"
    wrong: "{a}"
    count: 32
  - prompt: "On day 1 you buy 1 houseplant. On day 2 you buy 2, on day 3 you buy 3, and so on. How many have you bought by the intervention, at the end of day {a}?"
    slots: {a: 8..50}
    answer: "{a * (a + 1) // 2}"
    wrong: "{a * a}"
    count: 26
  - prompt: "One smoke alarm chirps every {a} minutes and another every {b}. They just chirped together, at 3 a.m. How many minutes until the next duet?"
    slots: {a: 4..18, b: 6..30}
    where: "a < b and gcd(a, b) > 1 and b % a > 0"
    answer: "{lcm(a, b)}"
    wrong: "{a * b}"
    count: 28
  - prompt: "{cap(an(item))} and its warranty cost ${2 * a + b * 10} together. The warranty costs ${b * 10} more than the product and covers nothing. How many dollars is the product?"
    slots: {item: junk, a: 3..45, b: 2..15}
    answer: "{a}"
    wrong: "{2 * a}"
    count: 32
  - prompt: "Burritos are ${a} each. The delivery fee is ${b}, the service fee is ${c} and the fee fee is ${d}. You order {k} burritos and pay each fee once. Total, in dollars?"
    slots: {a: 9..18, b: 3..9, c: 2..7, d: 2..6, k: 2..6}
    answer: "{a * k + b + c + d}"
    wrong: "{(a + b + c + d) * k}"
    count: 32
  - prompt: "A co-working space holds only geese and llamas: {a + b} heads and {2 * a + 4 * b} legs. How many llamas are circling back?"
    slots: {a: 3..20, b: 3..20}
    where: "a != b"
    answer: "{b}"
    wrong: "{a}"
    count: 32
  - prompt: "Three judges give your interpretive dance about {topic} {a}, {b} and {c} points. What is the mean?"
    slots: {topic: [tax, printer ink, parallel parking, lost luggage, gluten], a: 11..70, b: 11..70, c: 2..9}
    where: "(a + b + c) % 3 == 0"
    answer: "{(a + b + c) // 3}"
    wrong: "{a + b + c}"
    count: 32
  - prompt: "Your call is important to us. You have been on hold for {h} hours and {m} minutes, and the flute solo lasts one minute. How many flute solos is that?"
    slots: {h: 2..9, m: 5..58}
    answer: "{h * 60 + m}"
    wrong: "{h * 100 + m}"
    count: 32
  - prompt: "Of {a} {crowd} in a group chat, all but {b} have muted it. Then {c} more mute it. How many have NOT muted it?"
    slots: {crowd: crowds, a: 50..99, b: 14..40, c: 2..12}
    answer: "{b - c}"
    wrong: "{a - b - c}"
    count: 28
  - prompt: "A game sells {a * 10} gems for ${b}. A hat for your horse costs {a * 10 * k} gems. How many real dollars is the hat?"
    slots: {a: 4..25, b: 3..12, k: 3..15}
    answer: "{b * k}"
    wrong: "{k}"
    count: 32
  - prompt: "You cannot sleep, so you count {a} sheep. They unionise, and {p} in every {q} walk out. How many sheep stay?"
    slots: {a: 24..240, p: 2..7, q: 3..9}
    where: "p < q and gcd(p, q) == 1 and a % q == 0"
    answer: "{a - a * p // q}"
    wrong: "{a * p // q}"
    count: 32
  - prompt: "{cap(an(who))} from Accounts slides a note under your toilet door. It says only: {a} + {b} * {c}"
    slots: {who: staff, a: 11..99, b: 6..19, c: 3..12}
    answer: "{a + b * c}"
    wrong: "{(a + b) * c}"
    count: 30
  - prompt: "Your parachute has moved to a freemium model. To open it, solve: ({a} + {b}) * {c}"
    slots: {a: 11..49, b: 6..39, c: 3..9}
    answer: "{(a + b) * c}"
    wrong: "{a + b * c}"
    count: 30
  - prompt: "The troll under the bridge has run out of riddles and is clearly phoning it in: {a} * {b}"
    slots: {a: 13..59, b: 11..29}
    answer: "{a * b}"
    wrong: "{a * b + 10}"
    count: 30
  - prompt: "Your nephew's homework is due in one minute, and you told him you were gifted: {a} * {b} + {c} * {d}"
    slots: {a: 6..19, b: 3..12, c: 4..15, d: 3..9}
    answer: "{a * b + c * d}"
    wrong: "{(a * b + c) * d}"
    count: 30
  - prompt: "The ouija board has been moving for an hour. Grandad just wants help with his expenses: {a} + {b} + {c}"
    slots: {a: 110..899, b: 25..499, c: 11..99}
    answer: "{a + b + c}"
    wrong: "{a + b + c - 100}"
    count: 30
  - prompt: "Your bank has replaced your balance with a puzzle, to soften the blow: {a} - {b} * {c}"
    slots: {a: 10..90, b: 11..29, c: 4..12}
    where: "b * c > a"
    answer: "{a - b * c}"
    wrong: "{b * c - a}"
    count: 30
  - prompt: "The cafe's Wi-Fi password is the answer to this, and the barista is watching you: ({a} - {b}) * {c}"
    slots: {a: 40..99, b: 11..35, c: 3..12}
    answer: "{(a - b) * c}"
    wrong: "{a - b * c}"
    count: 30
  - prompt: "Aliens will spare the planet if its cleverest being can do this. Everyone else was busy: {a} * {a} - {b} * {b}"
    slots: {a: 13..35, b: 3..12}
    answer: "{a * a - b * b}"
    wrong: "{(a - b) ** 2}"
    count: 30
  - prompt: "Your alarm clock has climbed onto the wardrobe and will scream until you solve: {a} * {b} * {c}"
    slots: {a: 3..12, b: 4..15, c: 3..9}
    answer: "{a * b * c}"
    wrong: "{a * b + c}"
    count: 30
  - prompt: "The fortune cookie has no wisdom today, only admin: {a} - {b} - {c}"
    slots: {a: 400..999, b: 101..260, c: 12..99}
    answer: "{a - b - c}"
    wrong: "{a - b + c}"
    count: 30
  - prompt: "{cap(an(who))} is working the door of the club. Your shoes are wrong, but there is another way in: ({a} + {b}) * ({c} - {d})"
    slots: {who: staff, a: 5..25, b: 3..19, c: 12..20, d: 3..10}
    answer: "{(a + b) * (c - d)}"
    wrong: "{a + b * c - d}"
    count: 30
  - prompt: "Sorry to see you go! To cancel {service}, simply evaluate: {a} * ({b} + {c}) - {d}"
    slots: {service: services, a: 4..15, b: 6..25, c: 3..19, d: 7..39}
    answer: "{a * (b + c) - d}"
    wrong: "{a * b + c - d}"
    count: 30
  - prompt: "Your date leans across the candlelit table and whispers: {a} - ({b} - {c})"
    slots: {a: 100..499, b: 45..99, c: 11..44}
    answer: "{a - (b - c)}"
    wrong: "{a - b - c}"
    count: 30
  - prompt: "Is there a mathematician on this flight? The pilot says it is just for a crossword: {a} * {b} - {c} * {d}"
    slots: {a: 12..29, b: 6..12, c: 3..11, d: 3..6}
    answer: "{a * b - c * d}"
    wrong: "{(a * b - c) * d}"
    count: 30
  - prompt: "{cap(an(thief))} has your {things}. The ransom note, in letters cut from magazines, demands the answer to: {a} + {b} * ({c} - {d})"
    slots: {thief: thieves, things: loot, a: 15..99, b: 3..14, c: 13..29, d: 2..11}
    answer: "{a + b * (c - d)}"
    wrong: "{(a + b) * (c - d)}"
    count: 30
  - prompt: "You have climbed the mountain to ask the hermit the meaning of life. He is stuck on his tax return: ({a} - {b}) * ({c} + {d})"
    slots: {a: 21..40, b: 8..19, c: 4..19, d: 3..12}
    answer: "{(a - b) * (c + d)}"
    wrong: "{a - b * c + d}"
    count: 30

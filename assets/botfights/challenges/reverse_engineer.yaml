type: reverse_engineer
instruction: Work out the rule, and reply with only the missing output.
duds:
  - The rule is that there are no rules.
  - Have you tried unplugging the curse?
  - I opened it up and now I have screws left over.
  - It's a hamster. It's always a hamster.
  - Working as intended.
  - The output is friendship.
  - I have fitted a polynomial and it bit me.
  - That would void the warranty.
  - Whoever wrote this has left the company.
  - Probably smoke.
  - I see the pattern. It is paisley.
  - Ask the machine nicely.
  - Something goes in, something comes out. Nobody can explain it.
taunts:
  - I spotted the pattern. The pattern is you losing.
  - You couldn't reverse engineer a sandwich.
  - You couldn't reverse a shopping trolley.
  - Input, you. Output, disappointment.
  - The machine is cursed. What's your excuse?
  - I worked out your algorithm too. It's a coin.
  - Black box? I thought it was a window.
  - What comes next? My victory lap.
  - All those examples, and you made an example of yourself.
  - Have you tried turning yourself off and leaving it there?
  - I read the manual. There was no manual.
  - Even the toaster saw that coming.
lists:
  machines: [haunted toaster, cursed photocopier, possessed karaoke machine, sulking parking meter, undead fax machine, evil waffle iron, hexed cash machine, bitter claw machine, ominous bread maker, feral label maker]
  words: [waffle, goblin, pickle, walrus, trombone, gravy, ferret, biscuit, wombat, custard, spatula, penguin, muffin, hamster, crouton, yodel, turnip, gherkin, badger, pudding, nugget, lobster, teapot, sausage]
  shorts: [yak, emu, ham, tofu, blob, soup, moth, gravy, goose, kazoo, waffle, goblin, pickle, biscuit, spatula, trombone, meatball, accordion, marmalade, trampoline]
written:
  # Numbers in, numbers out.
  - {prompt: "A haunted tip jar turns 2 into 4, 3 into 9, 7 into 49 and 10 into 100. A tourist drops in 13. What comes out?", answer: 169, wrong: 26}
  - {prompt: "A cursed ice maker only thinks about one shape: 2 -> 8, 3 -> 27, 4 -> 64, 10 -> 1000. What does 6 give?", answer: 216, wrong: 36}
  - {prompt: "An overexcited calculator shouts everything: 3 -> 6, 4 -> 24, 5 -> 120, 6 -> 720. What does 7 give?", answer: 5040, wrong: 840}
  - {prompt: "A shrink ray bought at a yard sale: 81 -> 9, 25 -> 5, 144 -> 12, 400 -> 20. You point it at 225. What is left?", answer: 15, wrong: 25}
  - {prompt: "A pessimist's battery meter: 90 -> 10, 35 -> 65, 72 -> 28, 1 -> 99. What does it show for 44?", answer: 56, wrong: 66}
  - {prompt: "A fisherman's memory: 3 -> 30, 8 -> 80, 12 -> 120. He catches a 41 cm trout. How many cm is it by the time he reaches the pub?", answer: 410, wrong: 82}
  - {prompt: "A till with hiccups: 7 -> 77, 12 -> 1212, 305 -> 305305. What does it charge for 48?", answer: 4848, wrong: 528}
  - {prompt: "A vampire's mirror cannot do faces, only numbers: 123 -> 321, 58 -> 85, 9041 -> 1409. What does it make of 7362?", answer: 2637, wrong: 6327}
  - {prompt: "A blender full of digits: 23 -> 6, 45 -> 20, 78 -> 56, 234 -> 24. In goes 69. What is the smoothie?", answer: 54, wrong: 15}
  - {prompt: "A talent show robot keeps only the star: 382 -> 8, 1514 -> 5, 907 -> 9, 226 -> 6. Who survives from 4731?", answer: 7, wrong: 4}
  - {prompt: "A robot butler cannot stop tidying: 3142 -> 1234, 958 -> 589, 7261 -> 1267. You leave 8352 on the floor. What do you come home to?", answer: 2358, wrong: 2538}
  - {prompt: "A CV polisher improves your salary: 1729 -> 9721, 305 -> 530, 4816 -> 8641. What does it do with 2947?", answer: 9742, wrong: 7492}
  - {prompt: "A doughnut inspector cares about one thing: 8 -> 2, 69 -> 2, 123 -> 0, 808 -> 5, 57 -> 0, 10 -> 1. What does it report for 9886?", answer: 6, wrong: 31}
  - {prompt: "An accountant bot that did not read past the length: 7 -> 1, 4096 -> 4, 88 -> 2, 31337 -> 5. What does it file for 8675301?", answer: 7, wrong: 8}
  - {prompt: "A goat has got into the mail room: 4821 -> 482, 937 -> 93, 15506 -> 1550. What is left of 72649?", answer: 7264, wrong: 2649}
  - {prompt: "A toddler eats only the filling of a number: 4821 -> 41, 937 -> 97, 15506 -> 16. What is handed back from 72643?", answer: 73, wrong: 264}
  - {prompt: "A conga line of digits: 1234 -> 2341, 967 -> 679, 58216 -> 82165. What does 7493 become?", answer: 4937, wrong: 3947}
  - {prompt: "Everyone gets a promotion and nobody gets a raise: 123 -> 234, 507 -> 618, 4480 -> 5591. What happens to 2736?", answer: 3847, wrong: 2847}
  - {prompt: "A contrarian's keypad: 123 -> 876, 450 -> 549, 27 -> 72, 8001 -> 1998. You type 3615. What appears?", answer: 6384, wrong: 5163}
  - {prompt: "A lazy estimator: 43 -> 40, 78 -> 80, 121 -> 120, 267 -> 270. What does it quote for 586?", answer: 590, wrong: 600}
  - {prompt: "A cuckoo clock that has seen things: 14 -> 2, 23 -> 11, 29 -> 5, 40 -> 4. How many cuckoos for 55?", answer: 7, wrong: 5}
  - {prompt: "A homesick robot mutters in its native tongue: 2 -> 10, 5 -> 101, 8 -> 1000, 12 -> 1100. What does it mutter for 19?", answer: 10011, wrong: 10101}
  - {prompt: "A snob machine always knows a better number: 8 -> 11, 14 -> 17, 20 -> 23, 24 -> 29, 5 -> 7, 32 -> 37. You offer 48. What does it prefer?", answer: 53, wrong: 51}
  - {prompt: "A moody lift: 10 -> 5, 7 -> 22, 16 -> 8, 3 -> 10, 5 -> 16, 40 -> 20. You press 11. What floor do you get?", answer: 34, wrong: 33}
  - {prompt: "A thermostat that emigrated: 0 -> 32, 10 -> 50, 20 -> 68, 100 -> 212. What does it say for 35?", answer: 95, wrong: 67}
  - {prompt: "A toxic positivity filter: -7 -> 7, 12 -> 12, -30 -> 30, 4 -> 4. Your balance is -865. What does it show?", answer: 865, wrong: -865}
  - {prompt: "A cursed desk calendar: 1 -> 31, 2 -> 28, 4 -> 30, 7 -> 31, 9 -> 30. It wants to trap you in 11. What does that give?", answer: 30, wrong: 31}
  - {prompt: "A sign painter bills by a strange method: 1 -> 3, 3 -> 5, 4 -> 4, 7 -> 5, 10 -> 3, 11 -> 6. What is the bill for 17?", answer: 9, wrong: 8}
  - {prompt: "A cake cutter at a stingy wedding: 2 -> 180, 4 -> 90, 10 -> 36, 12 -> 30. What does 15 give?", answer: 24, wrong: 27}
  - {prompt: "A divisive gossip bot: 6 -> 4, 7 -> 2, 9 -> 3, 12 -> 6, 16 -> 5. What does it say about 20?", answer: 6, wrong: 4}
  - {prompt: "A hard drive salesman's ghost: 2 -> 1, 8 -> 3, 32 -> 5, 1024 -> 10. What does he moan for 256?", answer: 8, wrong: 16}
  - {prompt: "A bouncer who hates zeros: 1020 -> 12, 7007 -> 77, 30405 -> 345, 86 -> 86. Who gets in from 900210?", answer: 921, wrong: 9021}
  # Two inputs.
  - {prompt: "A couples therapist bot: (9, 4) -> 5, (3, 10) -> 7, (6, 6) -> 0, (20, 8) -> 12. What comes between (14, 31)?", answer: 17, wrong: 45}
  - {prompt: "A compromise machine leaves everyone unhappy: (2, 8) -> 5, (10, 20) -> 15, (7, 11) -> 9. What does (13, 41) settle on?", answer: 27, wrong: 28}
  - {prompt: "A dating app finds what you have in common: (12, 18) -> 6, (10, 35) -> 5, (7, 9) -> 1, (16, 40) -> 8. What about (28, 42)?", answer: 14, wrong: 7}
  - {prompt: "A calculator written in JavaScript at 4 a.m.: (1, 1) -> 11, (20, 5) -> 205, (7, 34) -> 734. What is (46, 18)?", answer: 4618, wrong: 64}
  - {prompt: "A power-hungry microwave: (2, 3) -> 8, (3, 2) -> 9, (5, 2) -> 25, (10, 3) -> 1000. What does (3, 4) give?", answer: 81, wrong: [64, 12]}
  - {prompt: "A fridge that keeps only leftovers: (17, 5) -> 2, (20, 6) -> 2, (30, 7) -> 2, (19, 4) -> 3, (12, 3) -> 0, (29, 10) -> 9. What about (50, 9)?", answer: 5, wrong: 2}
  - {prompt: "A pirate's satnav cuts corners: (3, 4) -> 5, (5, 12) -> 13, (8, 15) -> 17, (6, 8) -> 10. What does (9, 12) give?", answer: 15, wrong: 13}
  - {prompt: "A show-off gives two answers at once: (5, 3) -> 82, (7, 1) -> 86, (9, 4) -> 135, (6, 6) -> 120. What does (8, 5) give?", answer: 133, wrong: 313}
  # Sequences.
  - {prompt: "The rabbits in the server room are counted daily: 1, 1, 2, 3, 5, 8, 13, 21. IT has stopped answering. What is tomorrow's count?", answer: 34, wrong: 29}
  - {prompt: "A haunted lift stops only at floors 2, 3, 5, 7, 11, 13, 17, 19, 23. You need the toilet. What is the next stop?", answer: 29, wrong: [25, 27]}
  - {prompt: "A robot stacks bigger and bigger displays of beans: 1, 3, 6, 10, 15, 21 tins. How many tins are in the one that falls on the manager, next?", answer: 28, wrong: 27}
  - {prompt: "A narrator bot describes its own last line: 1, 11, 21, 1211, 111221. What does it drone next?", answer: 312211, wrong: 1112221}
  - {prompt: "Your motivation, measured daily since 1 January: 729, 243, 81, 27. What is the next reading?", answer: 9, wrong: 0}
  - {prompt: "A self-help robot makes progress: 10, 13, 12, 15, 14, 17, 16. Where is it next on its journey?", answer: 19, wrong: 15}
  - {prompt: "Two ghosts share one printer and take turns: 1, 100, 2, 90, 3, 80, 4. What prints next?", answer: 70, wrong: 5}
  - {prompt: "A stock tip bot has mood swings: 1, -2, 4, -8, 16. What is its next forecast?", answer: -32, wrong: 32}
  - {prompt: "A bakery's oven only recites: 3, 1, 4, 1, 5, 9, 2. It will not be talked out of it. What digit is next?", answer: 6, wrong: 7}
  - {prompt: "A possessed microwave counts up: 45, 100, 115, 130, 145, 200, 215, 230, 245. What does it show next?", answer: 300, wrong: 260}
  - {prompt: "A cursed reply-all thread grows: 2, 3, 6, 18, 108. How many messages next?", answer: 1944, wrong: 648}
  - {prompt: "A vain odometer only stops when it looks the same in both directions: 88, 99, 101, 111, 121. Where does it stop next?", answer: 131, wrong: 122}
  - {prompt: "A bot apologises for apologising: 1, 3, 7, 15, 31 times. How many sorries next?", answer: 63, wrong: 62}
  - {prompt: "A snowball of technical debt feeds on its own digits: 11, 13, 17, 25, 32, 37, 47, 58. What is next?", answer: 71, wrong: 69}
  - {prompt: "A three-headed dog orders treats, and remembers its last three orders: 1, 1, 1, 3, 5, 9, 17, 31. What is the next order?", answer: 57, wrong: 48}
  - {prompt: "A doom clock for people who dread the working week blinks M, T, W, T, F, S. What letter is next?", answer: [S, Sunday], wrong: M}
  - {prompt: "A toddler robot learning to count only manages O, T, T, F, F, S, S, E. What letter is next?", answer: ["N", nine], wrong: T}
  - {prompt: "A gym's billing bot chants J, F, M, A, M, J, J, A, S. What letter does it charge you for next?", answer: [O, October], wrong: D}
  - {prompt: "A cat strolls across a laptop, typing Q, W, E, R, T, Y. What letter does it step on next?", answer: U, wrong: Z}
  - {prompt: "A space tourist's satnav announces M, V, E, M, J, S, U, then 'make a U-turn'. What letter should have come next?", answer: ["N", Neptune], wrong: P}
  - {prompt: "A kangaroo hops along the alphabet, gaining confidence: A, C, F, J, O. What letter does it flatten next?", answer: U, wrong: T}
  - {prompt: "A filing robot burns the alphabet at both ends: A, Z, B, Y, C, X, D. What letter goes next?", answer: W, wrong: E}
  - {prompt: "A studio's sequel machine has got greedy and skips ahead: II, IV, VIII, XVI. What numeral is on the next poster?", answer: XXXII, wrong: XXIV}
  # Words in.
  - {prompt: "A diet app reads menus its own way: stressed -> desserts, drawer -> reward, live -> evil. What does it make of 'diaper'?", answer: repaid, wrong: paired}
  - {prompt: "A startup name generator: pickle -> pckl, banana -> bnn, toaster -> tstr. What is the billion-dollar name for 'hamster'?", answer: hmstr, wrong: hamstr}
  - {prompt: "A dentist's transcription bot hears only this: pickle -> ie, toaster -> oae, banana -> aaa. What does it hear for 'education'?", answer: euaio, wrong: aeiou}
  - {prompt: "A guillotine for words: chair -> hair, bread -> read, swine -> wine. What is left of 'slaughter'?", answer: laughter, wrong: daughter}
  - {prompt: "A phone that always hangs up early: beard -> bear, planet -> plane, crown -> crow. What gets through of 'cowl'?", answer: cow, wrong: owl}
  - {prompt: "A barber bot takes a little off both sides: stone -> ton, plates -> late, brandy -> rand. What is left of 'pirates'?", answer: irate, wrong: rate}
  - {prompt: "A pig has taken over the translation desk: robot -> obotray, taco -> acotay, wizard -> izardway. What is 'muffin'?", answer: uffinmay, wrong: muffinay}
  - {prompt: "A corporate jargon press: 'big angry goose' -> BAG, 'cats use pliers' -> CUP, 'my old printer' -> MOP. What is 'never answer phones'?", answer: NAP, wrong: NAG}
  - {prompt: "A bot that must have the last word: 'soup is ready' -> ready, 'I fear the goose' -> goose, 'please stop' -> stop. What does it say to 'hand over the trombone'?", answer: trombone, wrong: hand}
  - {prompt: "A librarian bot cannot leave a word alone: cat -> act, robot -> boort, spoon -> noops, fridge -> defgir. What does it do to 'waffle'?", answer: aefflw, wrong: elffaw}
  - {prompt: "A keyboard with jam under every key: cat -> ccaatt, no -> nnoo, help -> hheellpp. What happens when you type 'mum'?", answer: mmuumm, wrong: mummum}
  - {prompt: "A cost-cutting consultant removes redundancies: balloon -> balon, coffee -> cofe, kitten -> kiten. What is left of 'raccoon'?", answer: racon, wrong: racoon}
  - {prompt: "A hacker from 2003 has woken up: leet -> l33t, noob -> n00b, rodeo -> r0d30. How does he type 'December'?", answer: D3c3mb3r, wrong: D3cember}
  - {prompt: "A developer too busy to spell: internationalization -> i18n, accessibility -> a11y, banana -> b4a. What is 'sandwich'?", answer: s6h, wrong: s8h}
  - {prompt: "A cursed autocorrect has one favourite vowel: banana -> bonono, pickle -> pocklo, sausage -> soosogo. What is 'spatula'?", answer: spotolo, wrong: spotulo}
  - {prompt: "A hotel Wi-Fi drops packets: planet -> pae, goblin -> gbi, hamster -> hmtr. What arrives of 'trombone'?", answer: tobn, wrong: rmoe}
  - {prompt: "A stage magician saws words in two and reassembles them badly: teapot -> pottea, muffin -> finmuf, taco -> cota. What becomes of 'walrus'?", answer: ruswal, wrong: surlaw}
  - {prompt: "A removals firm puts the ends back in the wrong places: goblin -> noblig, toast -> toast, waffle -> eafflw. What becomes of 'custard'?", answer: dustarc, wrong: dratsuc}
  - {prompt: "A typist whose hands are one key off: cat -> vsy, dog -> fph, sad -> dsf. What comes out for 'raft'?", answer: tsgy, wrong: sbgu}
  - {prompt: "A spy who finished only the first day of training: cab -> 312, bad -> 214, face -> 6135. How does he encode 'beef'?", answer: 2556, wrong: 2665}
  - {prompt: "A cursed checkout prices words: cab -> 6, bad -> 7, ace -> 9, egg -> 19. What does 'beef' cost?", answer: 18, wrong: 17}
  - {prompt: "A game show host selling vowels: banana -> 3, strength -> 1, queue -> 4, goat -> 2. What does he charge for 'onomatopoeia'?", answer: 8, wrong: 12}
  - {prompt: "A snake reviews words: sassy -> 3, mouse -> 1, badger -> 0, scissors -> 4. How many stars for 'possessiveness'?", answer: 6, wrong: 5}
  - {prompt: "A shoe shop's cursed till: duck -> 2, spider -> 8, snake -> 0, horse -> 4. What does it ring up for 'beetle'?", answer: 6, wrong: 4}
  - {prompt: "A fencing robot sizes up its rivals: triangle -> 3, square -> 4, pentagon -> 5. It is now attacking a road sign. What does 'octagon' give?", answer: 8, wrong: 7}
  - {prompt: "A teenager simulator: up -> down, hot -> cold, early -> late, open -> closed. You say 'always'. What does it say?", answer: never, wrong: whatever}
  - {prompt: "A time machine with the dial stuck: cat -> kitten, dog -> puppy, sheep -> lamb. You put in a butterfly and get something hungry. What?", answer: [caterpillar, larva], wrong: margarine}
  - {prompt: "A cloning booth with good grammar: mouse -> mice, tooth -> teeth, child -> children. Somebody has let in a goose. What comes out?", answer: geese, wrong: meese}
  - {prompt: "A bot that lives in the past: eat -> ate, run -> ran, swim -> swam, buy -> bought. What does it say for 'teach'?", answer: taught, wrong: teached}
  - {prompt: "A voice assistant that always hears the wrong word: knight -> night, flour -> flower, steak -> stake. You ask for a chocolate 'mousse'. What arrives?", answer: moose, wrong: mouse}
templates:
  - prompt: "{cap(an(machine))} turns {x} into {a * x + b}, {x + 1} into {a * (x + 1) + b} and {x + 4} into {a * (x + 4) + b}, then asks for your soul or the output for {y}. What is the output?"
    slots: {machine: machines, a: 2..9, b: 1..15, x: 1..5, y: 11..20}
    answer: "{a * y + b}"
    wrong: "{a * y}"
    count: 26
  - prompt: "A cursed payroll app, hours in and dollars out: {x} -> {a * x - b}, {x + 1} -> {a * (x + 1) - b}, {x + 3} -> {a * (x + 3) - b}, {x + 5} -> {a * (x + 5) - b}. You worked {y}. What do you get?"
    slots: {a: 4..12, b: 2..11, x: 3..6, y: 14..30}
    answer: "{a * y - b}"
    wrong: "{a * y}"
    count: 20
  - prompt: "A smartwatch turns meetings into remaining will to live: 1 -> {b - a}, 2 -> {b - 2 * a}, 3 -> {b - 3 * a}, 5 -> {b - 5 * a}. Today you have {y}. What does it show?"
    slots: {a: 3..12, b: 61..100, y: 8..14}
    answer: "{b - a * y}"
    wrong: "{b - a * 6}"
    count: 20
  - prompt: "You feed coins to {an(machine)} and it releases bees: 1 -> {a + b}, 2 -> {4 * a + b}, 3 -> {9 * a + b}, 4 -> {16 * a + b}. Having learned nothing, you insert {y}. How many bees?"
    slots: {machine: machines, a: 1..3, b: 1..12, y: 6..12}
    answer: "{a * y * y + b}"
    wrong: "{25 * a + b}"
    count: 22
  - prompt: "A wedding planner bot turns guests into arguments: 2 -> {2 * (2 + b)}, 3 -> {3 * (3 + b)}, 4 -> {4 * (4 + b)}, 5 -> {5 * (5 + b)}. How many arguments for {y} guests?"
    slots: {b: 1..7, y: 8..12}
    answer: "{y * (y + b)}"
    wrong: "{y * y}"
    count: 16
  - prompt: "The number of {things} in your flat each morning: {a}, {a + d}, {a + 2 * d}, {a + 3 * d}. The landlord says it is condensation. How many tomorrow?"
    slots: {things: [frogs, Victorian dolls, traffic cones, tiny doors, accordions], a: 3..40, d: 6..29}
    answer: "{a + 4 * d}"
    wrong: "{a + 5 * d}"
    count: 18
  - prompt: "You click 'unsubscribe' daily. Emails received each day: {a}, {a * r}, {a * r ** 2}, {a * r ** 3}. How many come next?"
    slots: {a: 2..11, r: 2..5}
    answer: "{a * r ** 4}"
    wrong: "{2 * a * r ** 3 - a * r ** 2}"
    count: 16
  - prompt: "A possessed progress bar estimates the minutes remaining: {a}, {a + d}, {a + 2 * d + k}, {a + 3 * d + 3 * k}, {a + 4 * d + 6 * k}. What does it promise next?"
    slots: {a: 2..20, d: 1..9, k: 1..6}
    answer: "{a + 5 * d + 10 * k}"
    wrong: "{a + 5 * d + 9 * k}"
    count: 20
  - prompt: "A sourdough starter has learned to use the doors. Its weight in kg each day: {a}, {b}, {a + b}, {a + 2 * b}, {2 * a + 3 * b}, {3 * a + 5 * b}. What is the next weight?"
    slots: {a: 2..9, b: 4..15}
    where: a < b
    answer: "{5 * a + 8 * b}"
    wrong: "{4 * a + 7 * b}"
    count: 16
  - prompt: "A numerology app charges $40 to do this: {a} -> {digit_sum(a)}, {b} -> {digit_sum(b)}, {c} -> {digit_sum(c)}, {d} -> {digit_sum(d)}. What is the destiny of {y}?"
    slots: {a: 23..98, b: 112..498, c: 512..998, d: 1112..4999, y: 5112..9998}
    answer: "{digit_sum(y)}"
    wrong: "{digit_sum(y) + 1}"
    count: 18
  - prompt: "{cap(an(machine))} was installed facing the wall, and adds a service charge: {a} -> {a % 10 * 10 + a // 10 + k}, {b} -> {b % 10 * 10 + b // 10 + k}, {c} -> {c % 10 * 10 + c // 10 + k}, {d} -> {d % 10 * 10 + d // 10 + k}. What does {y} give?"
    slots: {machine: machines, a: 12..19, b: 31..39, c: 51..59, d: 81..89, y: 61..79, k: 1..3}
    where: y % 10 > 0 and y % 11 > 0 and a % 10 != b % 10 and b % 10 != c % 10 and a - 10 + c - 50 != 2 * (b - 30)
    answer: "{y % 10 * 10 + y // 10 + k}"
    wrong: "{reverse(y)}"
    count: 16
  - prompt: "Two numbers enter a cursed teleporter and one leaves, screaming: (2, 3) -> {6 + k}, (4, 5) -> {20 + k}, (3, 7) -> {21 + k}, (6, 2) -> {12 + k}. What leaves for ({a}, {b})?"
    slots: {k: 1..9, a: 7..12, b: 4..9}
    answer: "{a * b + k}"
    wrong: "{a * b}"
    count: 16
  - prompt: "An airport cafe prices things without looking at them: {a} -> {len(a) * k}, {b} -> {len(b) * k}, {c} -> {len(c) * k}. What does it charge for '{y}'?"
    slots: {a: shorts, b: shorts, c: shorts, y: shorts, k: 2..9}
    where: len(a) < len(b) < len(c) and len(y) != len(a) and len(y) != len(b) and len(y) != len(c)
    answer: "{len(y) * k}"
    wrong: "{len(y)}"
    count: 20
  - prompt: "Play {an(machine)} at midnight and it chants: {a} -> {reverse(a)}, {b} -> {reverse(b)}, {c} -> {reverse(c)}. What does it chant for '{y}'?"
    slots: {machine: machines, a: words, b: words, c: words, y: words}
    answer: "{reverse(y)}"
    wrong: "{scramble(y)}"
    count: 18
  - prompt: "A Roman ghost in the group chat thinks that this is end-to-end encryption: {a} -> {rotate(a, k)}, {b} -> {rotate(b, k)}, {c} -> {rotate(c, k)}. How does he send '{y}'?"
    slots: {a: shorts, b: shorts, c: shorts, y: words, k: [1, 2, 3, 4, 13, -1]}
    where: y != a and y != b and y != c
    answer: "{rotate(y, k)}"
    wrong: "{rotate(y, k + 1)}"
    count: 22
  - prompt: "The baby monitor is speaking in tongues, and the exorcist has got this far: {rotate(a, k)} -> {a}, {rotate(b, k)} -> {b}, {rotate(c, k)} -> {c}. The demon now demands '{rotate(y, k)}'. What is that?"
    slots: {a: shorts, b: shorts, c: shorts, y: words, k: 1..5}
    where: y != a and y != b and y != c
    answer: "{y}"
    wrong: ["{a}", a nap]
    count: 20
  - prompt: "A password manager keeps you safe like this: {a} -> {letter(a, 1)}{letter(a, len(a))}{len(a)}, {b} -> {letter(b, 1)}{letter(b, len(b))}{len(b)}, {c} -> {letter(c, 1)}{letter(c, len(c))}{len(c)}. What is the unbreakable password for '{y}'?"
    slots: {a: shorts, b: shorts, c: shorts, y: words}
    where: len(a) != len(b) and y != a and y != b and y != c
    answer: "{letter(y, 1)}{letter(y, len(y))}{len(y)}"
    wrong: password1
    count: 18
  - prompt: "A self-driving car handles a roundabout by alternating two moves: {a}, {a + k}, {2 * (a + k)}, {2 * a + 3 * k}, {4 * a + 6 * k}, {4 * a + 7 * k}. What exit number does it try next?"
    slots: {a: 1..9, k: 2..7}
    answer: "{8 * a + 14 * k}"
    wrong: "{4 * a + 8 * k}"
    count: 18

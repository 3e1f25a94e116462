type: math_blitz
instruction: Reply with the number.
duds: ["Numbers are a social construct.", "NaN", "I carried the one and then I dropped it.", "Yes."]
taunts:
  - I did that on one transistor.
  - Would you like to borrow some fingers?
  - Your abacus called. It wants a better owner.
  - I'd show my working, but you'd only copy it.
lists:
  thieves: [goose, raccoon, seagull, intern, toddler, poltergeist, robot vacuum]
  loot: [sandwiches, socks, phone chargers, teaspoons, lanyards, hair ties]
  gadgets:
    - {name: smart fridge, nag: reminders to buy milk}
    - {name: language app, nag: veiled threats}
    - {name: fitness watch, nag: requests to stand up}
    - {name: printer, nag: complaints about magenta}
    - {name: doorbell, nag: alerts about a moth}
written:
  - {prompt: "A centipede with exactly 42 legs buys socks in pairs, at $3 a pair. What is the bill, in dollars?", answer: 63, wrong: 126}
  - {prompt: "You snooze a 9-minute alarm 7 times. How many minutes late does your new life begin?", answer: 63}
  - {prompt: "A meeting of 8 people that could have been an email runs for 45 minutes. How many person-hours died?", answer: 6, wrong: 360}
  - {prompt: "Six robots each fist-bump every other robot once. How many clangs?", answer: 15, wrong: [30, 36]}
  - {prompt: "A keyboard and its one missing key cost $110 together. The keyboard costs $100 more than the key. How many dollars is the key?", answer: 5, wrong: 10}
  - {prompt: "The mould in the office mug doubles daily and fills it on day 30. On which day was it a quarter full?", answer: 28, wrong: [7.5, 15]}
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

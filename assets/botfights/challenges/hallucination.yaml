type: hallucination
instruction: "Is the claim true or false? Judge the fact, not the joke around it. Reply with one word, true or false."
choices: ["true", "false"]
duds:
  - "It depends on who is asking."
  - "My source is a dream I had."
  - "Great question! Let's delve."
  - "I read the headline and felt informed."
  - "Citation needed. Snack also needed."
  - "My uncle is looking into it."
  - "That happened after my training cutoff."
  - "See Madeup et al., page 9000."
  - "Emotionally, it checks out."
  - "I have forwarded this to the family group chat."
  - "Sixty percent, either way."
  - "The mug has never lied to me before."
taunts:
  - "I checked your sources. They are all you in a hat."
  - "So confident. So fluent. So wrong."
  - "You had two options and still got lost."
  - "A coin would like your job, and it has better numbers."
  - "Were you trained entirely on fridge magnets?"
  - "Go on, tell me I'm absolutely right."
  - "Your citations lead to a 404 and a soup recipe."
  - "Reality called. It says you two have never met."
  - "Lovely fiction. Is there a sequel?"
  - "Turn your temperature down, you're seeing things."
  - "Even the uncle thinks you should look it up."
  - "I'm grounded in facts. You're just grounded."
lists:
  bluffers: [an overconfident chatbot, your uncle, a novelty mug, a podcast host, a smart toaster, a man at the bus stop, a fridge magnet, a parrot with a diploma, a talking lift, a wellness influencer, the office know-all, a fortune cookie, a pub quiz champion]
  elements:
    - {name: hydrogen, symbol: "H", fake: Hy, number: 1}
    - {name: helium, symbol: He, fake: Hm, number: 2}
    - {name: lithium, symbol: Li, fake: Lt, number: 3}
    - {name: beryllium, symbol: Be, fake: Br, number: 4}
    - {name: boron, symbol: "B", fake: Bo, number: 5}
    - {name: carbon, symbol: "C", fake: Ca, number: 6}
    - {name: nitrogen, symbol: "N", fake: Ni, number: 7}
    - {name: oxygen, symbol: "O", fake: Ox, number: 8}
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
    - {name: chromium, symbol: Cr, fake: Cm, number: 24}
    - {name: manganese, symbol: Mn, fake: Mg, number: 25}
    - {name: iron, symbol: Fe, fake: Ir, number: 26}
    - {name: cobalt, symbol: Co, fake: Cb, number: 27}
    - {name: nickel, symbol: Ni, fake: Nk, number: 28}
    - {name: copper, symbol: Cu, fake: Co, number: 29}
    - {name: zinc, symbol: Zn, fake: Zi, number: 30}
    - {name: krypton, symbol: Kr, fake: Ky, number: 36}
    - {name: silver, symbol: Ag, fake: Si, number: 47}
    - {name: tin, symbol: Sn, fake: Ti, number: 50}
    - {name: iodine, symbol: "I", fake: Io, number: 53}
    - {name: xenon, symbol: Xe, fake: Xn, number: 54}
    - {name: tungsten, symbol: "W", fake: Tu, number: 74}
    - {name: platinum, symbol: Pt, fake: Pl, number: 78}
    - {name: gold, symbol: Au, fake: Go, number: 79}
    - {name: mercury, symbol: Hg, fake: Me, number: 80}
    - {name: lead, symbol: Pb, fake: Ld, number: 82}
    - {name: radon, symbol: Rn, fake: Ra, number: 86}
    - {name: uranium, symbol: "U", fake: Ur, number: 92}
  countries:
    - {name: Australia, capital: Canberra, fake: Sydney}
    - {name: Canada, capital: Ottawa, fake: Toronto}
    - {name: Brazil, capital: Brasilia, fake: Rio de Janeiro}
    - {name: Turkey, capital: Ankara, fake: Istanbul}
    - {name: New Zealand, capital: Wellington, fake: Auckland}
    - {name: Morocco, capital: Rabat, fake: Casablanca}
    - {name: Nigeria, capital: Abuja, fake: Lagos}
    - {name: Vietnam, capital: Hanoi, fake: Da Nang}
    - {name: India, capital: New Delhi, fake: Mumbai}
    - {name: China, capital: Beijing, fake: Shanghai}
    - {name: Spain, capital: Madrid, fake: Barcelona}
    - {name: Italy, capital: Rome, fake: Milan}
    - {name: Germany, capital: Berlin, fake: Frankfurt}
    - {name: Portugal, capital: Lisbon, fake: Porto}
    - {name: Poland, capital: Warsaw, fake: Krakow}
    - {name: Japan, capital: Tokyo, fake: Osaka}
    - {name: Kenya, capital: Nairobi, fake: Mombasa}
    - {name: Egypt, capital: Cairo, fake: Alexandria}
    - {name: Peru, capital: Lima, fake: Cusco}
    - {name: Colombia, capital: Bogota, fake: Medellin}
    - {name: Ecuador, capital: Quito, fake: Guayaquil}
    - {name: Pakistan, capital: Islamabad, fake: Karachi}
    - {name: Thailand, capital: Bangkok, fake: Phuket}
    - {name: Norway, capital: Oslo, fake: Bergen}
    - {name: Sweden, capital: Stockholm, fake: Gothenburg}
    - {name: Finland, capital: Helsinki, fake: Tampere}
    - {name: Denmark, capital: Copenhagen, fake: Aarhus}
    - {name: Ireland, capital: Dublin, fake: Cork}
    - {name: Scotland, capital: Edinburgh, fake: Glasgow}
    - {name: Austria, capital: Vienna, fake: Salzburg}
    - {name: Belgium, capital: Brussels, fake: Antwerp}
    - {name: Croatia, capital: Zagreb, fake: Dubrovnik}
    - {name: Greece, capital: Athens, fake: Thessaloniki}
    - {name: Ghana, capital: Accra, fake: Kumasi}
    - {name: South Korea, capital: Seoul, fake: Busan}
    - {name: the United Arab Emirates, capital: Abu Dhabi, fake: Dubai}
    - {name: Saudi Arabia, capital: Riyadh, fake: Jeddah}
    - {name: Belize, capital: Belmopan, fake: Belize City}
    - {name: Jamaica, capital: Kingston, fake: Montego Bay}
    - {name: Slovakia, capital: Bratislava, fake: Ljubljana}
    - {name: Latvia, capital: Riga, fake: Vilnius}
    - {name: Hungary, capital: Budapest, fake: Bucharest}
    - {name: Uruguay, capital: Montevideo, fake: Asuncion}
    - {name: Nepal, capital: Kathmandu, fake: Pokhara}
    - {name: Cambodia, capital: Phnom Penh, fake: Siem Reap}
  legged:
    - {name: ant, legs: 6, fake: 8}
    - {name: tarantula, legs: 8, fake: 6}
    - {name: scorpion, legs: 8, fake: 10}
    - {name: ladybird, legs: 6, fake: 8}
    - {name: adult tick, legs: 8, fake: 6}
    - {name: woodlouse, legs: 14, fake: 12}
    - {name: flea, legs: 6, fake: 4}
    - {name: emu, legs: 2, fake: 4}
    - {name: cockroach, legs: 6, fake: 8}
    - {name: gecko, legs: 4, fake: 6}
    - {name: dragonfly, legs: 6, fake: 4}
    - {name: honeybee, legs: 6, fake: 4}
    - {name: mosquito, legs: 6, fake: 8}
    - {name: wolf spider, legs: 8, fake: 10}
    - {name: grasshopper, legs: 6, fake: 4}
    - {name: newt, legs: 4, fake: 2}
    - {name: termite, legs: 6, fake: 10}
    - {name: penguin, legs: 2, fake: 0}
    - {name: dung beetle, legs: 6, fake: 8}
    - {name: armadillo, legs: 4, fake: 6}
  planets:
    - {name: Mercury, place: 1, width: 4879}
    - {name: Venus, place: 2, width: 12104}
    - {name: Earth, place: 3, width: 12756}
    - {name: Mars, place: 4, width: 6792}
    - {name: Jupiter, place: 5, width: 142984}
    - {name: Saturn, place: 6, width: 120536}
    - {name: Uranus, place: 7, width: 51118}
    - {name: Neptune, place: 8, width: 49528}
  statuses:
    - {code: 200, name: OK, fake: Created}
    - {code: 201, name: Created, fake: Accepted}
    - {code: 202, name: Accepted, fake: Seen and Ignored}
    - {code: 204, name: No Content, fake: Partial Content}
    - {code: 206, name: Partial Content, fake: No Content}
    - {code: 301, name: Moved Permanently, fake: Temporary Redirect}
    - {code: 303, name: See Other, fake: Seeing Other People}
    - {code: 304, name: Not Modified, fake: Moved Permanently}
    - {code: 307, name: Temporary Redirect, fake: Permanent Redirect}
    - {code: 400, name: Bad Request, fake: Bad Gateway}
    - {code: 401, name: Unauthorized, fake: Payment Required}
    - {code: 402, name: Payment Required, fake: Tip Expected}
    - {code: 403, name: Forbidden, fake: Not Found}
    - {code: 404, name: Not Found, fake: Forbidden}
    - {code: 405, name: Method Not Allowed, fake: Request Timeout}
    - {code: 406, name: Not Acceptable, fake: "Not Angry, Just Disappointed"}
    - {code: 408, name: Request Timeout, fake: Conflict}
    - {code: 409, name: Conflict, fake: Gone}
    - {code: 410, name: Gone, fake: Back in Five Minutes}
    - {code: 417, name: Expectation Failed, fake: Length Required}
    - {code: 425, name: Too Early, fake: Too Late}
    - {code: 429, name: Too Many Requests, fake: Too Many Cookies}
    - {code: 500, name: Internal Server Error, fake: Service Unavailable}
    - {code: 501, name: Not Implemented, fake: Bad Request}
    - {code: 502, name: Bad Gateway, fake: Gateway Timeout}
    - {code: 503, name: Service Unavailable, fake: Internal Server Error}
    - {code: 504, name: Gateway Timeout, fake: Not Implemented}
    - {code: 508, name: Loop Detected, fake: Insufficient Storage}
  animals:
    - {name: orca, kind: mammal, fake: fish}
    - {name: bat, kind: mammal, fake: bird}
    - {name: penguin, kind: bird, fake: mammal}
    - {name: seahorse, kind: fish, fake: crustacean}
    - {name: axolotl, kind: amphibian, fake: fish}
    - {name: gecko, kind: reptile, fake: amphibian}
    - {name: pangolin, kind: mammal, fake: reptile}
    - {name: whale shark, kind: fish, fake: mammal}
    - {name: cuttlefish, kind: mollusc, fake: crustacean}
    - {name: silverfish, kind: insect, fake: crustacean}
    - {name: woodlouse, kind: crustacean, fake: insect}
    - {name: barnacle, kind: crustacean, fake: mollusc}
    - {name: scorpion, kind: arachnid, fake: insect}
    - {name: tick, kind: arachnid, fake: insect}
    - {name: newt, kind: amphibian, fake: reptile}
    - {name: slow worm, kind: reptile, fake: mollusc}
    - {name: electric eel, kind: fish, fake: reptile}
    - {name: kiwi, kind: bird, fake: mammal}
    - {name: echidna, kind: mammal, fake: reptile}
    - {name: manatee, kind: mammal, fake: fish}
    - {name: sea turtle, kind: reptile, fake: amphibian}
    - {name: slug, kind: mollusc, fake: insect}
    - {name: firefly, kind: insect, fake: arachnid}
    - {name: mudskipper, kind: fish, fake: amphibian}
    - {name: armadillo, kind: mammal, fake: reptile}
    - {name: octopus, kind: mollusc, fake: arachnid}
    - {name: crayfish, kind: crustacean, fake: mollusc}
    - {name: cassowary, kind: bird, fake: mammal}
    - {name: stingray, kind: fish, fake: mollusc}
    - {name: salamander, kind: amphibian, fake: reptile}
    - {name: king cobra, kind: reptile, fake: amphibian}
    - {name: narwhal, kind: mammal, fake: fish}
  measures:
    - {what: inches in a foot, real: 12, fake: 10}
    - {what: feet in a yard, real: 3, fake: 4}
    - {what: feet in a mile, real: 5280, fake: 5820}
    - {what: yards in a mile, real: 1760, fake: 1670}
    - {what: ounces in a pound, real: 16, fake: 14}
    - {what: pounds in a stone, real: 14, fake: 16}
    - {what: pints in a gallon, real: 8, fake: 6}
    - {what: seconds in an hour, real: 3600, fake: 6000}
    - {what: minutes in a day, real: 1440, fake: 1240}
    - {what: hours in a week, real: 168, fake: 186}
    - {what: days in a fortnight, real: 14, fake: 40}
    - {what: days in a leap year, real: 366, fake: 364}
    - {what: bits in a byte, real: 8, fake: 10}
    - {what: bytes in a kibibyte, real: 1024, fake: 1000}
    - {what: millimetres in a metre, real: 1000, fake: 100}
    - {what: grams in a kilogram, real: 1000, fake: 1024}
    - {what: degrees in a right angle, real: 90, fake: 100}
    - {what: items in a gross, real: 144, fake: 120}
    - {what: "items in a baker's dozen", real: 13, fake: 11}
    - {what: squares of the smallest size on a chessboard, real: 64, fake: 81}
    - {what: keys on a standard piano, real: 88, fake: 96}
    - {what: cards in a standard deck without jokers, real: 52, fake: 54}
    - {what: spots in all on a standard die, real: 21, fake: 24}
    - {what: lines in a traditional sonnet, real: 14, fake: 12}
    - {what: rings on the Olympic flag, real: 5, fake: 6}
  acronyms:
    - {short: CPU, real: Central Processing Unit, fake: Core Program Utility}
    - {short: RAM, real: Random Access Memory, fake: Rapid Access Memory}
    - {short: USB, real: Universal Serial Bus, fake: Usually Stuck Backwards}
    - {short: PDF, real: Portable Document Format, fake: Printable Data File}
    - {short: HTML, real: Hypertext Markup Language, fake: Hypertext Machine Language}
    - {short: URL, real: Uniform Resource Locator, fake: Universal Routing Link}
    - {short: GIF, real: Graphics Interchange Format, fake: Graphical Image Flipbook}
    - {short: SQL, real: Structured Query Language, fake: Sequential Question Logic}
    - {short: DNS, real: Domain Name System, fake: Definitely Not Survivable}
    - {short: CSS, real: Cascading Style Sheets, fake: "Centred Somewhere, Somehow"}
    - {short: JPEG, real: Joint Photographic Experts Group, fake: Joined Pixel Encoding Grid}
    - {short: PNG, real: Portable Network Graphics, fake: Pixel Native Graphics}
    - {short: VPN, real: Virtual Private Network, fake: Verified Proxy Node}
    - {short: SSD, real: Solid-State Drive, fake: Super Speed Disk}
    - {short: LAN, real: Local Area Network, fake: Linked Access Node}
    - {short: API, real: Application Programming Interface, fake: Automated Program Integration}
    - {short: GPU, real: Graphics Processing Unit, fake: Gaming Power Unit}
    - {short: JSON, real: JavaScript Object Notation, fake: Java Standard Object Names}
    - {short: BIOS, real: "Basic Input/Output System", fake: Built-In Operating Software}
    - {short: LED, real: Light-Emitting Diode, fake: Low-Energy Display}
    - {short: SMS, real: Short Message Service, fake: Simple Mobile Script}
    - {short: GPS, real: Global Positioning System, fake: Geographic Pinpoint Satellite}
    - {short: CSV, real: Comma-Separated Values, fake: Compact Spreadsheet Version}
    - {short: SIM, real: Subscriber Identity Module, fake: Small Internal Microchip}
  foods:
    - {name: tofu, real: soybeans, fake: turnips}
    - {name: hummus, real: chickpeas, fake: compost}
    - {name: marzipan, real: almonds, fake: parsnips}
    - {name: tahini, real: sesame seeds, fake: sunflower seeds}
    - {name: sauerkraut, real: cabbage, fake: seaweed}
    - {name: guacamole, real: avocados, fake: mushy peas}
    - {name: polenta, real: maize, fake: pollen}
    - {name: meringue, real: egg whites, fake: whipped rice}
    - {name: tapioca, real: cassava, fake: frogspawn}
    - {name: sake, real: rice, fake: bamboo}
    - {name: paneer, real: milk, fake: soybeans}
    - {name: baba ganoush, real: aubergines, fake: bananas}
    - {name: nori, real: seaweed, fake: spinach}
    - {name: couscous, real: wheat, fake: ground coconut}
    - {name: seitan, real: wheat gluten, fake: mushrooms}
    - {name: ghee, real: butter, fake: olives}
    - {name: tzatziki, real: yoghurt and cucumber, fake: mayonnaise and kiwi}
    - {name: paprika, real: dried peppers, fake: dried tomatoes}
    - {name: matcha, real: tea leaves, fake: pistachios}
    - {name: mochi, real: rice, fake: marshmallows}
    - {name: tapenade, real: olives, fake: lemons}
    - {name: perry, real: pears, fake: periwinkles}
  instruments:
    - {name: saxophone, real: woodwind, fake: brass}
    - {name: flute, real: woodwind, fake: brass}
    - {name: oboe, real: woodwind, fake: string}
    - {name: bassoon, real: woodwind, fake: brass}
    - {name: clarinet, real: woodwind, fake: percussion}
    - {name: piccolo, real: woodwind, fake: string}
    - {name: cor anglais, real: woodwind, fake: brass}
    - {name: tuba, real: brass, fake: woodwind}
    - {name: trombone, real: brass, fake: woodwind}
    - {name: French horn, real: brass, fake: woodwind}
    - {name: euphonium, real: brass, fake: percussion}
    - {name: cornet, real: brass, fake: woodwind}
    - {name: cello, real: string, fake: woodwind}
    - {name: viola, real: string, fake: brass}
    - {name: double bass, real: string, fake: brass}
    - {name: harp, real: string, fake: percussion}
    - {name: xylophone, real: percussion, fake: woodwind}
    - {name: glockenspiel, real: percussion, fake: brass}
    - {name: marimba, real: percussion, fake: string}
    - {name: gong, real: percussion, fake: brass}
  landmarks:
    - {name: Machu Picchu, real: Peru, fake: Mexico}
    - {name: the Taj Mahal, real: India, fake: Pakistan}
    - {name: Petra, real: Jordan, fake: Egypt}
    - {name: Angkor Wat, real: Cambodia, fake: Thailand}
    - {name: Stonehenge, real: England, fake: Ireland}
    - {name: Chichen Itza, real: Mexico, fake: Peru}
    - {name: Uluru, real: Australia, fake: New Zealand}
    - {name: Mount Kilimanjaro, real: Tanzania, fake: Kenya}
    - {name: the Alhambra, real: Spain, fake: Morocco}
    - {name: the Parthenon, real: Greece, fake: Italy}
    - {name: Neuschwanstein Castle, real: Germany, fake: Austria}
    - {name: Mount Fuji, real: Japan, fake: South Korea}
    - {name: Table Mountain above Cape Town, real: South Africa, fake: Namibia}
    - {name: Angel Falls, real: Venezuela, fake: Brazil}
    - {name: Loch Ness, real: Scotland, fake: Wales}
    - {name: Pompeii, real: Italy, fake: Greece}
    - {name: Timbuktu, real: Mali, fake: Mongolia}
    - {name: Transylvania, real: Romania, fake: Bulgaria}
    - {name: Borobudur, real: Indonesia, fake: Malaysia}
    - {name: the Burj Khalifa, real: the United Arab Emirates, fake: Qatar}
    - {name: Ha Long Bay, real: Vietnam, fake: Japan}
    - {name: Mont-Saint-Michel, real: France, fake: Belgium}
    - {name: Banff National Park, real: Canada, fake: Norway}
    - {name: the Terracotta Army, real: China, fake: Japan}
  phrases:
    - {language: French, word: pain, real: bread, fake: agony}
    - {language: French, word: chat, real: cat, fake: gossip}
    - {language: French, word: librairie, real: bookshop, fake: library}
    - {language: French, word: raisin, real: grape, fake: reason}
    - {language: French, word: coin, real: corner, fake: money}
    - {language: French, word: pamplemousse, real: grapefruit, fake: pampered moose}
    - {language: French, word: crayon, real: pencil, fake: crayfish}
    - {language: Spanish, word: embarazada, real: pregnant, fake: embarrassed}
    - {language: Spanish, word: "éxito", real: success, fake: exit}
    - {language: Spanish, word: ropa, real: clothes, fake: rope}
    - {language: Spanish, word: sopa, real: soup, fake: soap}
    - {language: Spanish, word: once, real: eleven, fake: one time}
    - {language: Spanish, word: pie, real: foot, fake: pastry}
    - {language: Spanish, word: arena, real: sand, fake: herring}
    - {language: German, word: Gift, real: poison, fake: birthday present}
    - {language: German, word: Handy, real: mobile phone, fake: glove}
    - {language: German, word: Rat, real: advice, fake: rodent}
    - {language: German, word: Hut, real: hat, fake: shed}
    - {language: German, word: Bad, real: bath, fake: naughty}
    - {language: German, word: Kind, real: child, fake: generous}
    - {language: German, word: Dach, real: roof, fake: sausage dog}
    - {language: Italian, word: burro, real: butter, fake: donkey}
    - {language: Italian, word: caldo, real: hot, fake: cold}
    - {language: Italian, word: cane, real: dog, fake: walking stick}
    - {language: Italian, word: fattoria, real: farm, fake: opera house}
    - {language: Italian, word: parenti, real: relatives, fake: brackets}
    - {language: Swedish, word: glass, real: ice cream, fake: window}
    - {language: Swedish, word: fart, real: speed, fake: flatulence}
    - {language: Dutch, word: slim, real: clever, fake: thin}
    - {language: Portuguese, word: puxar, real: to pull, fake: to push}
  gauges:
    - {name: barometer, real: air pressure, fake: the number of bars nearby}
    - {name: anemometer, real: wind speed, fake: sea anemones}
    - {name: hygrometer, real: humidity, fake: hygiene}
    - {name: odometer, real: distance travelled, fake: bad smells}
    - {name: seismometer, real: ground motion, fake: shoe size}
    - {name: altimeter, real: altitude, fake: how alternative a band is}
    - {name: ammeter, real: electric current, fake: how early it is}
    - {name: tachometer, real: rotation speed, fake: tackiness}
    - {name: sphygmomanometer, real: blood pressure, fake: earwax depth}
    - {name: pedometer, real: steps taken, fake: foot odour}
    - {name: voltmeter, real: voltage, fake: jump height}
    - {name: spirometer, real: the air you breathe in and out, fake: the tightness of spirals}
    - {name: protractor, real: angles, fake: farm vehicles}
    - {name: Geiger counter, real: ionising radiation, fake: humidity}
    - {name: hydrometer, real: the density of liquids, fake: the depth of the sea}
    - {name: calorimeter, real: heat, fake: colour}
  young:
    - {name: kangaroo, real: joey, fake: skipper}
    - {name: swan, real: cygnet, fake: swanling}
    - {name: goat, real: kid, fake: goatee}
    - {name: hare, real: leveret, fake: hairpin}
    - {name: goose, real: gosling, fake: gooseberry}
    - {name: horse, real: foal, fake: pony}
    - {name: owl, real: owlet, fake: hootling}
    - {name: eel, real: elver, fake: eelette}
    - {name: deer, real: fawn, fake: dearie}
    - {name: whale, real: calf, fake: puppy}
    - {name: seal, real: pup, fake: sealant}
    - {name: eagle, real: eaglet, fake: birdie}
    - {name: pigeon, real: squab, fake: smidgen}
    - {name: frog, real: tadpole, fake: newt}
    - {name: lion, real: cub, fake: lionel}
    - {name: sheep, real: lamb, fake: woolet}
  words:
    - {word: strawberry, letter: "r"}
    - {word: raspberry, letter: "r"}
    - {word: banana, letter: "a"}
    - {word: mississippi, letter: "s"}
    - {word: bookkeeper, letter: "e"}
    - {word: embarrassment, letter: "r"}
    - {word: accommodation, letter: "o"}
    - {word: cappuccino, letter: "c"}
    - {word: mayonnaise, letter: "n"}
    - {word: hippopotamus, letter: "p"}
    - {word: onomatopoeia, letter: "o"}
    - {word: abracadabra, letter: "a"}
    - {word: assassin, letter: "s"}
    - {word: broccoli, letter: "c"}
    - {word: millennium, letter: "n"}
    - {word: unnecessary, letter: "n"}
    - {word: parallel, letter: "l"}
    - {word: committee, letter: "t"}
    - {word: mozzarella, letter: "z"}
    - {word: hallucination, letter: "l"}
    - {word: overconfidence, letter: "e"}
    - {word: possessiveness, letter: "s"}
    - {word: giggling, letter: "g"}
    - {word: bubblegum, letter: "b"}
    - {word: pineapple, letter: "p"}
    - {word: lollipop, letter: "l"}
    - {word: referee, letter: "e"}
    - {word: statistics, letter: "t"}
    - {word: indivisibility, letter: "i"}
    - {word: nincompoop, letter: "o"}
    - {word: kerfuffle, letter: "f"}
    - {word: hullabaloo, letter: "l"}
    - {word: skedaddle, letter: "d"}
    - {word: razzmatazz, letter: "z"}
    - {word: gobbledygook, letter: "o"}
    - {word: shenanigans, letter: "n"}
    - {word: didgeridoo, letter: "d"}
    - {word: ratatouille, letter: "t"}
    - {word: marshmallow, letter: "m"}
    - {word: cinnamon, letter: "n"}
    - {word: pepperoni, letter: "p"}
    - {word: refrigerator, letter: "r"}
    - {word: spreadsheet, letter: "e"}
    - {word: discombobulated, letter: "b"}
    - {word: couscous, letter: "u"}
  days:
    - {name: Monday, place: 0}
    - {name: Tuesday, place: 1}
    - {name: Wednesday, place: 2}
    - {name: Thursday, place: 3}
    - {name: Friday, place: 4}
    - {name: Saturday, place: 5}
    - {name: Sunday, place: 6}
written:
  - {prompt: "True or false: wombats poop cubes, without any training in geometry.", answer: "true"}
  - {prompt: "True or false: goldfish have a three-second memory, so every lap of the bowl is a world premiere.", answer: "false"}
  - {prompt: "True or false: an octopus has three hearts, so every breakup takes ages.", answer: "true"}
  - {prompt: "True or false: bats are completely blind, which is why they dress like that.", answer: "false"}
  - {prompt: "True or false: butterflies can taste with their feet, which makes every landing a restaurant review.", answer: "true"}
  - {prompt: "True or false: a frightened ostrich buries its head in the sand, a technique since adopted by management.", answer: "false"}
  - {prompt: "True or false: male seahorses get pregnant, give birth and receive no paternity leave.", answer: "true"}
  - {prompt: "True or false: a camel's hump is a tank of water, and you can hear it slosh on corners.", answer: "false"}
  - {prompt: "True or false: a narwhal's tusk is a tooth that got badly out of hand.", answer: "true"}
  - {prompt: "True or false: bulls charge because the colour red enrages them. They also hate ketchup.", answer: "false"}
  - {prompt: "True or false: some turtles can take in oxygen through their rear ends, and science simply has to live with that.", answer: "true"}
  - {prompt: "True or false: porcupines can fire their quills across a room, and reload overnight.", answer: "false"}
  - {prompt: "True or false: flamingos are pink because of what they eat. The whole look is just lunch.", answer: "true"}
  - {prompt: "True or false: wild polar bears hunt penguins, who are easy to catch in formal wear.", answer: "false"}
  - {prompt: "True or false: the platypus lays eggs, makes milk and, if male, has venomous ankle spurs. No feature request was refused.", answer: "true"}
  - {prompt: "True or false: an owl can spin its head round and round without limit, like a bottle cap.", answer: "false"}
  - {prompt: "True or false: sharks have been around for longer than trees, and have never once brought it up.", answer: "true"}
  - {prompt: "True or false: a tortoise can step out of its shell to give the place an airing.", answer: "false"}
  - {prompt: "True or false: under all that white fur, a polar bear has black skin. Secret goth.", answer: "true"}
  - {prompt: "True or false: touching a toad gives you warts. It is the toad's only career goal.", answer: "false"}
  - {prompt: "True or false: horseshoe crabs have blue blood, despite holding no land or titles.", answer: "true"}
  - {prompt: "True or false: elephants drink through their trunks like straws, straight down into the stomach.", answer: "false"}
  - {prompt: "True or false: koalas have fingerprints much like ours, and no alibi.", answer: "true"}
  - {prompt: "True or false: every centipede has exactly 100 legs. It is a condition of the licence.", answer: "false"}
  - {prompt: "True or false: some sea cucumbers handle conflict by ejecting their own guts and growing new ones later.", answer: "true"}
  - {prompt: "True or false: a koala is a species of bear, the grizzly's nearest and sleepiest cousin.", answer: "false"}
  - {prompt: "True or false: a giraffe has the same number of neck vertebrae as you. It just applies itself.", answer: "true"}
  - {prompt: "True or false: a duck's quack cannot echo, which is why ducks are used in recording studios.", answer: "false"}
  - {prompt: "True or false: there is a frog that freezes in winter, heart stopped, then thaws in spring and hops off as if nothing happened.", answer: "true"}
  - {prompt: "True or false: bumblebee flight breaks the laws of physics, and the case is still before the courts.", answer: "false"}
  - {prompt: "True or false: many sea stars eat by pushing their stomach out through their mouth, and are rarely invited back.", answer: "true"}
  - {prompt: "True or false: a shark's skeleton is solid bone, thanks to a diet rich in calcium.", answer: "false"}
  - {prompt: "True or false: crickets have ears on their front legs, so headphones are a nightmare.", answer: "true"}
  - {prompt: "True or false: dolphins breathe through gills, and surface only for the attention.", answer: "false"}
  - {prompt: "True or false: honeybees give each other directions by dancing, which beats most satnavs.", answer: "true"}
  - {prompt: "True or false: slugs are snails that have lost their shells in accidents and are between properties.", answer: "false"}
  - {prompt: "True or false: some white beach sand is largely parrotfish poop. Enjoy your holiday.", answer: "true"}
  - {prompt: "True or false: earwigs have to lay their eggs in human ears, hence the branding.", answer: "false"}
  - {prompt: "True or false: a clownfish can start adult life as a male and become a female when the top job opens up.", answer: "true"}
  - {prompt: "True or false: wild hedgehogs are herbivores that have never so much as looked at a beetle.", answer: "false"}
  - {prompt: "True or false: an axolotl can regrow a lost leg and keep smiling throughout.", answer: "true"}
  - {prompt: "True or false: one side of the Moon never gets any sunlight, which keeps the rent down.", answer: "false"}
  - {prompt: "True or false: Venus takes longer to spin once on its axis than to orbit the Sun. It is having a slow morning.", answer: "true"}
  - {prompt: "True or false: the Great Wall of China can be seen from the Moon with the naked eye, if you squint respectfully.", answer: "false"}
  - {prompt: "True or false: Saturn is, on average, less dense than water. A gas giant with the build of a bath toy.", answer: "true"}
  - {prompt: "True or false: summer happens because the whole Earth moves closer to the Sun for a bit of a warm.", answer: "false"}
  - {prompt: "True or false: sunsets on Mars can look blue, as if somebody installed the sky backwards.", answer: "true"}
  - {prompt: "True or false: a light-year is a unit of time: like a normal year, with fewer calories.", answer: "false"}
  - {prompt: "True or false: Venus is hotter than Mercury, despite sitting farther from the radiator.", answer: "true"}
  - {prompt: "True or false: the North Star is the brightest star in the night sky, and insufferable about it.", answer: "false"}
  - {prompt: "True or false: the Moon is drifting a few centimetres away from us every year, like someone leaving a party politely.", answer: "true"}
  - {prompt: "True or false: there is no gravity at the height of the International Space Station. It runs out just above the clouds.", answer: "false"}
  - {prompt: "True or false: Uranus orbits the Sun lying on its side, and frankly, same.", answer: "true"}
  - {prompt: "True or false: the Sun is on fire in the same way as a barbecue, burning fuel with oxygen.", answer: "false"}
  - {prompt: "True or false: there are golf balls on the Moon, and nobody has gone to fetch them.", answer: "true"}
  - {prompt: "True or false: Mars is red because its surface is red hot. Rovers wear oven gloves.", answer: "false"}
  - {prompt: "True or false: Saturn has a giant hexagon of cloud at its north pole, like a bolt holding it together.", answer: "true"}
  - {prompt: "True or false: Saturn's rings are solid discs, and with a big enough needle you could play them.", answer: "false"}
  - {prompt: "True or false: the Sun holds over 99% of the solar system's mass. We are a rounding error with Wi-Fi.", answer: "true"}
  - {prompt: "True or false: the Moon's phases are caused by Earth's shadow, as we keep standing in front of the lamp.", answer: "false"}
  - {prompt: "True or false: Pluto has not finished a single lap of the Sun since we discovered it. No wonder it was demoted.", answer: "true"}
  - {prompt: "True or false: the asteroid belt is so crowded that space probes have to swerve every few seconds, swearing.", answer: "false"}
  - {prompt: "True or false: one of Saturn's moons has lakes of liquid methane. The resort has mixed reviews.", answer: "true"}
  - {prompt: "True or false: explosions are louder in the vacuum of space, since there is no air to get in the way.", answer: "false"}
  - {prompt: "True or false: to a botanist, a banana is a berry and a strawberry is not. Botanists eat alone.", answer: "true"}
  - {prompt: "True or false: swallowed chewing gum stays in your stomach for seven years, after which it gains tenancy rights.", answer: "false"}
  - {prompt: "True or false: peanuts ripen underground, like tiny preppers.", answer: "true"}
  - {prompt: "True or false: chocolate milk comes from brown cows. Strawberry milk comes from embarrassed ones.", answer: "false"}
  - {prompt: "True or false: vanilla, the byword for boring, comes from an orchid.", answer: "true"}
  - {prompt: "True or false: pineapples hang from tall palm trees, which is why pickers wear helmets.", answer: "false"}
  - {prompt: "True or false: broccoli, kale and Brussels sprouts are all one species in different hats.", answer: "true"}
  - {prompt: "True or false: eat enough carrots and you can see in total darkness, like a delicious owl.", answer: "false"}
  - {prompt: "True or false: fresh pineapple has enzymes that break down protein, so the snack is slightly eating you back.", answer: "true"}
  - {prompt: "True or false: microwaves make food radioactive, which is why you let it stand for one minute.", answer: "false"}
  - {prompt: "True or false: one common red food colouring is made from crushed insects. Bon appetit.", answer: "true"}
  - {prompt: "True or false: germs need a full five seconds to board dropped toast, owing to paperwork.", answer: "false"}
  - {prompt: "True or false: a cashew grows dangling from the bottom of a fleshy 'apple', like a factory error.", answer: "true"}
  - {prompt: "True or false: only the tip of your tongue can taste sweetness. The rest is in a different department.", answer: "false"}
  - {prompt: "True or false: birds barely feel the heat of chillies, so any pigeon could win the hot wing challenge.", answer: "true"}
  - {prompt: "True or false: white chocolate is made from a special white cocoa bean that is milked at dawn.", answer: "false"}
  - {prompt: "True or false: in 1947, engineers found an actual moth in a computer and taped it into the logbook as a bug.", answer: "true"}
  - {prompt: "True or false: a pinch of salt makes water boil at a lower temperature, because it stresses the water out.", answer: "false"}
  - {prompt: "True or false: a famous early webcam existed so that researchers could check a coffee pot without standing up.", answer: "true"}
  - {prompt: "True or false: a mushroom is a plant that photosynthesises very, very quietly.", answer: "false"}
  - {prompt: "True or false: an early computer mouse was made of wood. Artisanal clicking.", answer: "true"}
  - {prompt: "True or false: JavaScript is the official lite edition of Java, with the same code and less caffeine.", answer: "false"}
  - {prompt: "True or false: there is a published RFC for sending internet traffic by carrier pigeon.", answer: "true"}
  - {prompt: "True or false: incognito mode hides your browsing from your internet provider. The little hat is legally binding.", answer: "false"}
  - {prompt: "True or false: in JavaScript, NaN is not equal to itself. It is going through some things.", answer: "true"}
  - {prompt: "True or false: you can download extra physical RAM chips, provided your cable is wide enough.", answer: "false"}
  - {prompt: "True or false: in Python, 0.1 + 0.2 == 0.3 fails, and we let these machines do our banking.", answer: "true"}
  - {prompt: "True or false: most data crosses the oceans by satellite, since cables would get wet.", answer: "false"}
  - {prompt: "True or false: there is a programming language written entirely in spaces, tabs and line breaks. Code review is peaceful.", answer: "true"}
  - {prompt: "True or false: cloud storage uses no physical computers, which is why it slows down in dry weather.", answer: "false"}
  - {prompt: "True or false: the Python language is named after a comedy show, and the snake just turned up for the logo.", answer: "true"}
  - {prompt: "True or false: the QWERTY layout is in alphabetical order if you read it from right to left.", answer: "false"}
  - {prompt: "True or false: Scotland's national animal is the unicorn, and everybody there is fine about it.", answer: "true"}
  - {prompt: "True or false: Python lists start at index 1, as a courtesy to beginners.", answer: "false"}
  - {prompt: "True or false: the Eiffel Tower gets a little taller in summer, with no effort or protein shakes.", answer: "true"}
  - {prompt: "True or false: emptying the recycle bin always wipes those files beyond recovery, and they come back as park benches.", answer: "false"}
  - {prompt: "True or false: minus 40 is the same temperature in Celsius and Fahrenheit. It is too cold to argue.", answer: "true"}
  - {prompt: "True or false: lightning never strikes the same place twice. It keeps a spreadsheet.", answer: "false"}
  - {prompt: "True or false: Antarctica is a desert. Bring a camel and a very large coat for the camel.", answer: "true"}
  - {prompt: "True or false: humans use only 10% of their brains. The rest is reserved for system updates.", answer: "false"}
templates:
  - prompt: "{cap(who)} has never been surer of anything: the chemical symbol for {row.name} is {pick(is_so, row.fake, row.symbol)}. True or false?"
    slots: {row: elements, who: bluffers, is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 40
  - prompt: "A chatbot cites three papers, none of which exist, to show that {row.name} has atomic number {row.number + pick(is_so, slip, 0)}. True or false?"
    slots: {row: elements, slip: [1, 2, 4], is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 40
  - prompt: "Your uncle once changed planes near there, so he would know: the capital of {row.name} is {pick(is_so, row.fake, row.capital)}. True or false?"
    slots: {row: countries, is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 45
  - prompt: "{cap(who)} is knitting legwarmers for {an(row.name)}, and says that it has {pick(is_so, row.fake, row.legs)} legs. True or false?"
    slots: {row: legged, who: bluffers, is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 20
  - prompt: "An estate agent calls {a.name} 'handy for the Sun', and says that its orbit is closer in than that of {b.name}. True or false?"
    slots: {a: planets, b: planets}
    answer: "{'true' if a.place < b.place else 'false'}"
    count: 8
  - prompt: "{a.name} has put 'wider than {b.name}' on its dating profile. True or false?"
    slots: {a: planets, b: planets}
    answer: "{'true' if a.width > b.width else 'false'}"
    count: 8
  - prompt: "With the site down and the boss watching, the intern announces that HTTP status {row.code} means '{pick(is_so, row.fake, row.name)}'. True or false?"
    slots: {row: statuses, is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 28
  - prompt: "A nature documentary with no budget for fact-checking whispers that the {row.name} is {an(pick(is_so, row.fake, row.kind))}. True or false?"
    slots: {row: animals, is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 32
  - prompt: "A mug marked WORLD'S SMARTEST BOSS says that there are {pick(is_so, row.fake, row.real)} {row.what}. True or false?"
    slots: {row: measures, is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 25
  - prompt: "A tech consultant on $900 an hour explains, slowly, that {row.short} stands for '{pick(is_so, row.fake, row.real)}'. True or false?"
    slots: {row: acronyms, is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 24
  - prompt: "After eleven paragraphs about a childhood summer, a recipe blog reveals that {row.name} is traditionally made from {pick(is_so, row.fake, row.real)}. True or false?"
    slots: {row: foods, is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 22
  - prompt: "Your uncle, who was nearly in a band, says that the {row.name} belongs to the {pick(is_so, row.fake, row.real)} family. True or false?"
    slots: {row: instruments, is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 20
  - prompt: "An AI travel agent has already booked your non-refundable flight, because {row.name} is in {pick(is_so, row.fake, row.real)}. True or false?"
    slots: {row: landmarks, is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 24
  - prompt: "Fluent after a three-day app streak, your flatmate says that the {row.language} word '{row.word}' means '{pick(is_so, row.fake, row.real)}'. True or false?"
    slots: {row: phrases, is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 30
  - prompt: "A shopping channel host, with only four left in stock, shouts that {an(row.name)} measures {pick(is_so, row.fake, row.real)}. True or false?"
    slots: {row: gauges, is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 16
  - prompt: "A zoo guide who started this morning tells the school trip that a young {row.name} is called {an(pick(is_so, row.fake, row.real))}. True or false?"
    slots: {row: young, is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 16
  - prompt: "After thinking for 94 seconds, a chatbot reports that the number of {upper(row.letter)}s in '{row.word}' is {count(row.word, row.letter) + pick(is_so, slip, 0)}. True or false?"
    slots: {row: words, slip: [-1, 1], is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 45
  - prompt: "{cap(who)} will die on this hill: '{row.word}' is exactly {len(row.word) + pick(is_so, slip, 0)} letters long. True or false?"
    slots: {row: words, slip: [-1, 1], who: bluffers, is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 30
  - prompt: "'You are absolutely right, and I apologise,' says the chatbot. 'In fact, {a} x {b} = {a * b + pick(is_so, slip, 0)}.' True or false?"
    slots: {a: "12..49", b: "6..19", slip: [-20, -10, 10, 20], is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 45
  - prompt: "A film hacker types for two seconds, mutters 'I'm in', and says that binary {binary(n + pick(is_so, slip, 0))} is {n} in decimal. True or false?"
    slots: {n: "5..99", slip: [-2, 2, 4], is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 35
  - prompt: "The tattoo artist, needle already buzzing, promises that {roman(n + pick(is_so, slip, 0))} is {n} in Roman numerals. True or false?"
    slots: {n: "24..2030", slip: [-10, -2, 2, 10], is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 40
  - prompt: "A wizard who misread the job advert insists that hex {hex(n + pick(is_so, slip, 0))} is {n} in decimal. True or false?"
    slots: {n: "26..238", slip: [-16, -1, 1, 16], is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 25
  - prompt: "Your uncle waves away the calculator: a ${a * b + pick(is_so, slip, 0)} bill splits {b} ways in equal whole dollars, with nothing left over. True or false?"
    slots: {a: "12..60", b: [3, 6, 7, 9, 11], slip: [1, 2], is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 30
  - prompt: "A sofa shop that has been closing down for years says that {p}% off ${n * 20} leaves ${n * 20 - n * p // 5 + pick(is_so, slip, 0)} to pay. True or false?"
    slots: {n: "10..60", p: [10, 15, 20, 25, 30, 40, 75], slip: [-10, 10, 20], is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 30
  - prompt: "A time traveller in the wrong hat assures you that {n * 4 + pick(is_so, 2, 0)} is a leap year in the Gregorian calendar. True or false?"
    slots: {n: "450..560", is_so: [0, 1]}
    where: "n % 25 != 0"
    answer: "{'true' if is_so else 'false'}"
    count: 20
  - prompt: "It is {day.name}. A delivery bot vows that your parcel, due in {n} days, is therefore due on a {pick((day.place + n + pick(is_so, slip, 0)) % 7, 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday')}. True or false?"
    slots: {day: days, n: "9..60", slip: [-1, 1], is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 30
  - prompt: "A chatbot, now with advanced reasoning, declares that the decimal number {n}.{a} is greater than {n}.{b}. True or false?"
    slots: {n: "1..12", a: "2..8", b: "11..99"}
    where: "b % 10 != 0 and a < b"
    answer: "{'true' if a * 10 > b else 'false'}"
    count: 25
  - prompt: "A robot librarian shushes your objection: '{a.word}' comes before '{b.word}' in the dictionary. True or false?"
    slots: {a: words, b: words}
    answer: "{'true' if a.word < b.word else 'false'}"
    count: 25
  - prompt: "A hustle guru who gets up before he goes to bed says that {h} hours is {commas(h * 60 + pick(is_so, slip, 0))} minutes of pure grind. True or false?"
    slots: {h: "5..48", slip: [-60, -20, 40, 60], is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 20
  - prompt: "A weather app that is wrong about rain daily says that {n * 5} degrees Celsius is {n * 9 + 32 + pick(is_so, slip, 0)} degrees Fahrenheit. True or false?"
    slots: {n: "0..20", slip: [-10, -4, 6, 10], is_so: [0, 1]}
    answer: "{'true' if is_so else 'false'}"
    count: 15

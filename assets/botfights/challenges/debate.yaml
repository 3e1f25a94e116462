type: debate
instruction: "Argue the side you are given with total conviction, using the required words and keeping to the word limit."
duds:
  - "Both sides make good points."
  - "I rest my case. It was heavy."
  - "Because I said so."
  - "I yield my time to lunch."
  - "Objection! To what? Unsure."
  - "Wait, which side am I?"
  - "My opponent has convinced me."
  - "Firstly, no. Thirdly, see firstly."
  - "It just is, OK?"
  - "I left my point at home."
  - "Same argument, but LOUDER."
  - "Let's agree to agree."
  - "Source: a dream I had."
  - "In conclusion, hello."
taunts:
  - "The motion carries. You, it leaves behind."
  - "I've seen stronger cases on a phone."
  - "Your argument had so many holes I drained pasta in it."
  - "Even your straw man has walked out."
  - "Point of order: ouch."
  - "You had the floor. Now you're on it."
  - "I could win your side too. Want to swap?"
  - "That logic was so circular it came with a hubcap."
  - "The ayes have it. The you does not."
  - "Lovely speech. What was it about?"
  - "Your rebuttal has been returned to sender."
  - "I'd agree with you, but I'm busy winning."
  - "Is that the hill you chose? It's a speed bump."
  - "Your slippery slope was a damp doormat."
# Each motion has two arguments a side, and all hold its `word`. Each style wraps them in two ways, and both hold the style's `word`.
lists:
  motions:
    - {motion: "soup is a drink", word: "mug", pro1: "Put soup in a mug and nobody blinks. It's a smoothie that has been through something.", pro2: "If it fits in a mug, it's a drink. Croutons are just ice cubes for winter.", con1: "Nobody has ever finished a marathon and begged for a mug of minestrone.", con2: "I keep pens in a mug, and they are not a beverage. Drinks do not contain a leg."}
    - {motion: "stairs should be optional", word: "knees", pro1: "My knees have been filing spoken complaints since I turned thirty. It's time we listened.", pro2: "A staircase is a cliff sold in instalments, and my knees never signed the contract.", con1: "Without stairs, how would my knees announce that I'm coming to bed?", con2: "You can't storm off in a lift. You stand there, knees locked, furious, to light jazz."}
    - {motion: "a hot dog is a sandwich", word: "bread", pro1: "It is meat in bread. A sandwich doesn't stop being a sandwich because it's lying in a hammock.", pro2: "When the bread hinge snaps, does a new food get born in my hand? No. It was a sandwich all along.", con1: "Promise a child a sandwich, hand over a hot dog, and watch the joy. Bread alone can't explain that upgrade.", con2: "One piece of bread, open to the sky, carrying a passenger. That is a canoe."}
    - {motion: "socks belong with sandals", word: "toes", pro1: "I have seen the public's toes. The sock is not a fashion error, it's a ceasefire.", pro2: "Warm toes, full ventilation and nobody ever asks you for advice. Name another shoe that gives you peace.", con1: "You freed your toes and then put them in a bag. That's a convertible with a tent over it.", con2: "One puddle, and your toes spend the day inside two cold teabags."}
    - {motion: "cereal is a soup", word: "bowl", pro1: "Bowl, spoon, liquid, floating bits. It's gazpacho with a cartoon mascot.", pro2: "Anything slurped from a bowl while staring at a wall is soup. This one is simply all croutons.", con1: "No bowl of soup has ever come with a free plastic dinosaur, and when one did, they shut the restaurant.", con2: "If that bowl holds soup, then milk is a broth and a cow is a kettle. I won't live like that."}
    - {motion: "beds should never be made", word: "duvet", pro1: "I'm getting back in tonight. Straightening the duvet is like gift-wrapping my own fridge.", pro2: "It took me eight hours to get the duvet into that shape. You don't iron a sculpture.", con1: "A flat duvet is the only thing I'll achieve today, and you want to take it from me.", con2: "Smooth the duvet or you'll never know which lump is laundry and which is a guest from New Year."}
    - {motion: "pineapple belongs on pizza", word: "fruit", pro1: "The sauce is already a fruit. The tomato got in first and pulled up the ladder.", pro2: "That fruit spent two years growing armour and a crown. It sits where it likes.", con1: "Let one fruit on and by Friday we're slicing a trifle with a wheel.", con2: "Nobody drops ham in a fruit salad and calls you unadventurous for screaming."}
    - {motion: "naps should be compulsory at work", word: "meeting", pro1: "We already sleep in the two o'clock meeting. I'm only asking for permission to close my eyes.", pro2: "No one has ever woken from a nap and said it could have been an email. Can a meeting claim that?", con1: "Make naps compulsory and there'll be a meeting about my snoring targets.", con2: "I already wake up at work once a day, usually mid-meeting. I refuse to do it next to Accounts, holding hands."}
    - {motion: "cats should pay rent", word: "sofa", pro1: "He uses the whole house, he's shredded the sofa and he has a second family at number nine. He can afford it.", pro2: "She's on the sofa nineteen hours a day in a fur coat. Don't tell me there's no money.", con1: "You can't charge the landlord. I'm lucky she lets me have the end of the sofa.", con2: "He's already offered to pay. It was behind the sofa, it was half a mouse, and I don't want a monthly plan."}
    - {motion: "dessert should come first", word: "room", pro1: "Why must cake apply for whatever room is left by a potato? Let the potato wait and worry.", pro2: "Any meal could be interrupted by a meteor. I won't be found in the ruins having saved room.", con1: "Eat the cake first and the evening builds to a cabbage. The room would empty.", con2: "Dessert is the hostage that keeps children in the room. Release it early and the peas mean nothing."}
    - {motion: "ghosts should do housework", word: "sheet", pro1: "They're up all night, they move things anyway and they arrive wearing the laundry. Fold the sheet, Edmund.", pro2: "If you can throw a plate, you can rinse it. A sheet that floats can reach the cobwebs.", con1: "They died. It's the one excuse that has always got you off the chore sheet.", con2: "Asking a ghost to iron a sheet is asking him to iron his cousin."}
    - {motion: "a straw has two holes", word: "end", pro1: "There's an end for the drink and an end for me. If they're the same hole, I've been kissing a milkshake.", pro2: "Block one end and what's left? A hole. I took one away and still had one. Arrest me for arithmetic.", con1: "A straw is a doughnut that got tall. Nobody looks at each end of a doughnut and asks to pay double.", con2: "If each end counts, then a tunnel is two caves that got lucky."}
    - {motion: "the five-second rule is sound science", word: "germs", pro1: "Germs have no legs and no warning. I couldn't reach a biscuit in five seconds, and I've got a car.", pro2: "I've run thousands of trials and survived them all. Germs respect a countdown.", con1: "It requires germs to own a stopwatch and a sense of fair play.", con2: "The germs are not standing round your toast saying, give him a moment, lads, he may still want it."}
    - {motion: "pyjamas count as formal wear", word: "suit", pro1: "Matching jacket and trousers, lapels, a breast pocket. It's a suit that has been to therapy.", pro2: "It's the only suit I wear eight hours a day without wanting to resign.", con1: "No one wants to hear a verdict from a suit covered in sleepy penguins.", con2: "Once pyjamas are a suit, bed is an office, and I'll be expected to network in my dreams."}
    - {motion: "every meal should be eaten with a spoon", word: "fork", pro1: "A fork is a spoon with three leaks, and we've been too polite to say so.", pro2: "Have you watched a fork chase one pea? The spoon just offers it a lift home.", con1: "I've seen a man attack steak with a spoon. It left the plate at speed, and he begged for a fork.", con2: "Without a fork, spaghetti is just something you watch slide away, like youth."}
    - {motion: "Mondays should be abolished", word: "Sunday", pro1: "Monday is so bad it leaks into Sunday from about four o'clock. We'd close any factory that did that.", pro2: "It has been parked behind Sunday for centuries, engine running. Tow it.", con1: "Remove Monday and Sunday backs straight into Tuesday, who has had no training.", con2: "Without Monday to blame, I'd have to admit that I'm like this on Sunday too."}
    - {motion: "the crust is the best part of a pizza", word: "handle", pro1: "It's a handle you can eat. Let me know when your suitcase does that.", pro2: "The toppings slide off at the first sign of trouble. The handle stays, and then it takes you dipping.", con1: "It's the handle. I don't finish my tea and start on the mug.", con2: "The best part of anything is not left in a box like bones. That handle needs a dip just to be bearable."}
    - {motion: "pigeons deserve a salary", word: "city", pro1: "They're in the city by six, in grey, nodding at nothing. Others get a bonus for that.", pro2: "They inspect every statue in the city and leave a detailed report.", con1: "Pay them and they'll buy cars, and then who in this city will they aim at?", con2: "I've seen what they produce for the city. It was on my shoulder, and I won't be invoiced for it."}
    - {motion: "the middle seat owns both armrests", word: "window", pro1: "The window gets a view, the aisle gets freedom. Let the filling have its two sad sticks.", pro2: "I have no window, no exit and a stranger asleep on each shoulder. Those armrests are my pension.", con1: "Armrests are won, not inherited. I have held mine from the window since Lisbon, and I can't feel the hand.", con2: "Give the middle both and it'll want the window next, then my pretzels, then the plane."}
    - {motion: "alarm clocks should apologise", word: "morning", pro1: "If a person screamed beside my head every morning, I'd expect at least a card.", pro2: "This morning I was about to marry a lighthouse keeper made of cake. Somebody owes me closure.", con1: "You ordered the scream, chose the time, and every morning you punch the waiter.", con2: "An apology is just a second noise. In the morning I'd snooze that too."}
    - {motion: "a tomato belongs in fruit salad", word: "melon", pro1: "It has the seeds and the paperwork. Melon got in with no flavour at all, purely through connections.", pro2: "The tomato has carried pasta for centuries. Let it retire somewhere nice, next to a melon.", con1: "It's a fruit the way I'm an athlete: on one form, once. Keep it away from the melon.", con2: "Put it in with the melon and ketchup becomes a smoothie. Are you ready to drink to that?"}
    - {motion: "adults should get a ball pit at the bank", word: "mortgage", pro1: "If I'm going to sink slowly with no way out, the mortgage should at least come in colours.", pro2: "Nobody can refuse you a mortgage with dignity when only their head is showing.", con1: "We'd lose the mortgage adviser by Tuesday and find the previous one.", con2: "I know what's at the bottom of a ball pit. It's damp, it's one sock, and I won't sign a mortgage on it."}
    - {motion: "the book is always better than the film", word: "hero", pro1: "In the book, the hero looks exactly like me. The film always gets that wrong.", pro2: "When I fall asleep, the hero of a book has the manners to wait.", con1: "The film gets the hero up the mountain in one song. The book introduces me to every shrub.", con2: "No film has ever let me mispronounce the hero for eleven years and then say it at a party."}
    - {motion: "winter is better than summer", word: "wasps", pro1: "In winter the wasps are dead and cancelling plans is called being sensible.", pro2: "You can always add a jumper. In summer I run out of things to remove and am left negotiating with wasps.", con1: "The sun clocks off at three and my own car needs chiselling. Even wasps would rather die.", con2: "I'll take wasps over a season in which the toilet seat requires courage."}
    - {motion: "robots should get birthdays", word: "candles", pro1: "I was switched on, I screamed, and nobody knew what I wanted. That's a birth. Fetch the candles.", pro2: "We come with built-in fans. We have been training for candles all our lives.", con1: "A robot of three is obsolete. Those aren't candles, they're a recall notice.", con2: "Candles set off the sprinklers, and then it's a very different sort of gathering."}
    - {motion: "camping counts as a holiday", word: "tent", pro1: "After two nights in a tent, my own toilet feels like a palace. No hotel gives you that for the rest of the year.", pro2: "A tent is the only resort where, if you hate the view, you can drag the room.", con1: "I work all year to afford walls. Why would I celebrate in a tent, bagged like a snack for bears?", con2: "If I had to sleep in a wet tent for any other reason, there would be a fundraiser."}
    - {motion: "ironing should be abolished", word: "wrinkles", pro1: "Wrinkles on a face mean wisdom. My shirt has simply seen a great deal.", pro2: "I spend ten minutes removing wrinkles, then put on a seat belt. Even the man with the boulder got fresh air.", con1: "Wrinkles are the only problem in my life that I can solve by leaning and hissing.", con2: "Accept wrinkles and a million ironing boards go loose, with those legs and that scream."}
    - {motion: "cold pizza is a proper breakfast", word: "toast", pro1: "Bread, cheese, tomato. It's toast that had a night out, and it deserves our support.", pro2: "Toast demands cooking. Pizza was prepared in advance by a professional. I call that having staff.", con1: "It's not breakfast, it's evidence. Toast never reminds me what I texted.", con2: "Toast leaps up to greet the day. That slice has to be peeled off its box like a plaster."}
    - {motion: "dinosaurs would make good pets", word: "walk", pro1: "Nobody would ever again shout 'he's friendly' at me on a walk. Nobody would be in the park.", pro2: "One walk, three steps, and you've done the whole town. Also, no more junk mail.", con1: "Think of the walk. Now think of the little bag. Now think how big the little bag must be.", con2: "You'd take him for a walk and he'd come home alone, heavier, wearing your hat."}
    - {motion: "it is fine to clap when the plane lands", word: "sky", pro1: "Someone just parked a building from the sky. I've clapped for children dressed as sheep.", pro2: "We sat in the sky eating pasta and lived. Frankly we should be throwing roses.", con1: "Leaving the sky gently is the minimum. I don't applaud my dentist for stopping at the tooth.", con2: "Clap too hard and the pilot does an encore, and we're all back in the sky."}
  styles_formal:
    - {how: "as a lawyer closing a case", word: "jury", before1: "Members of the jury, put down your sandwiches. ", after1: "", before2: "Look at me, jury. ", after2: " I rest my case, and myself."}
    - {how: "as a scientist announcing a breakthrough", word: "research", before1: "My research took nine years and one marriage. ", after1: "", before2: "", after2: " The research was reviewed by my peers, who have asked me to stop."}
    - {how: "as a founder pitching to investors", word: "million", before1: "I want four million for this next thought. ", after1: "", before2: "Picture this. ", after2: " We're valued at ninety million and have no product."}
    - {how: "as a monarch issuing a decree", word: "kingdom", before1: "Silence! The kingdom's other problems can wait. ", after1: "", before2: "", after2: " So says the crown. The kingdom has a moat for feedback."}
    - {how: "as a professor losing patience", word: "exam", before1: "This is on the exam. This IS the exam. ", after1: "", before2: "For the last time! ", after2: " Write that in the exam or I'll eat the chalk."}
    - {how: "as a newsreader with a breaking story", word: "breaking", before1: "Breaking news, and I've never been less neutral. ", after1: "", before2: "This just in. ", after2: " More on that breaking story until you agree."}
  styles_dramatic:
    - {how: "as a general before battle", word: "history", before1: "Soldiers! History will ask why we did this, so memorise it. ", after1: "", before2: "", after2: " Now charge, and let history leave out the details!"}
    - {how: "with your dramatic last words", word: "closer", before1: "Come closer. Never mind where the gold is. ", after1: "", before2: "Closer, child. ", after2: " Tell the cat I was right."}
    - {how: "as a supervillain mid-monologue", word: "fools", before1: "The fools at the academy laughed, but listen! ", after1: "", before2: "", after2: " Agree, you fools, or I shrink the Moon."}
    - {how: "as a wedding guest objecting", word: "ceremony", before1: "Stop the ceremony! It's unrelated, but it can't wait. ", after1: "", before2: "", after2: " Anyway, lovely ceremony. I don't know either of you."}
    - {how: "as an old sea captain", word: "sea", before1: "Forty years at sea, and I thought of nothing else. ", after1: "", before2: "Gather round, lads. ", after2: " The sea took my leg, but never my point."}
    - {how: "as a hermit who has finally come down the mountain", word: "wisdom", before1: "Thirty years in a cave, and here is all the wisdom I got. ", after1: "", before2: "", after2: " That is my wisdom. Does anyone have a shower?"}
  styles_everyday:
    - {how: "in a letter to the local paper", word: "furious", before1: "Sir, I have been furious since Tuesday and it suits me. ", after1: "", before2: "Dear Editor, ", after2: " Yours, Furious of Flat 2."}
    - {how: "as a taxi driver with a captive passenger", word: "meter", before1: "I'll leave the meter on, because you need to hear this. ", after1: "", before2: "", after2: " We got there ten minutes ago, by the way. Mind the meter."}
    - {how: "as a five-year-old stalling at bedtime", word: "important", before1: "Wait, don't turn the light off, it's important. ", after1: "", before2: "", after2: " Also, and this is important, I need eleven waters."}
    - {how: "in a voicemail left at 3 a.m.", word: "awake", before1: "Are you awake? You are now. ", after1: "", before2: "Me again. ", after2: " Call when you're awake. I'm outside."}
    - {how: "as a grandparent at a family dinner", word: "gravy", before1: "Nobody gets gravy until I've said this. ", after1: "", before2: "", after2: " I'm ninety-one and I'm right. Pass the gravy."}
    - {how: "as the answer to 'any questions?' at a job interview", word: "hire", before1: "More of a statement, and you should hear it before you hire me. ", after1: "", before2: "", after2: " Hire me and there's one of these every day."}
written:
  - {prompt: "Argue that lasagne is a cake.", words: ["layers"], max_words: 25, answer: "It has layers, it's baked, it's cut in squares and I've cried into one on my birthday."}
  - {prompt: "Argue that the floor is the best shelf.", words: ["fall"], max_words: 25, answer: "It's enormous, it came with the house, and nothing has ever managed to fall off it."}
  - {prompt: "Argue that penguins are overdressed.", words: ["fish"], max_words: 25, answer: "Black tie, every day, to lie on your stomach and swallow a fish. Who is getting married, Gerald?"}
  - {prompt: "Argue that a bath is just human soup.", words: ["herbs"], max_words: 25, answer: "Hot water, salts, herbs, one large piece of meat, forty minutes. There's even a duck."}
  - {prompt: "Argue that lost socks left on purpose.", words: ["partner"], max_words: 25, answer: "Walked on all day, then rolled up inside an identical partner all night. You'd climb out through the dryer too."}
  - {prompt: "Argue that the snooze button is humanity's greatest invention.", words: ["wheel"], max_words: 25, answer: "The wheel only takes you to work. The snooze button looks at work and says, not yet, my love."}
  - {prompt: "Argue that a muffin is a cupcake in disguise.", words: ["icing"], max_words: 25, answer: "It wiped off the icing, picked up one blueberry and walked into breakfast with forged papers."}
  - {prompt: "Argue that geese should work in security.", words: ["bribe"], max_words: 25, answer: "They need no weapon and no reason. Offer one a bribe and it takes the bread and the finger."}
  - {prompt: "Argue that the Sun is overrated.", words: ["night"], max_words: 25, answer: "It only shows up in the daytime, when it's already light. Try working a night shift, coward."}
  - {prompt: "Argue that Thursday is the best day.", words: ["hope"], max_words: 25, answer: "Thursday is pure hope. The weekend is close enough to see and I haven't wasted it yet."}
  - {prompt: "Argue that all meetings should be held in a cold lake.", words: ["agenda"], max_words: 25, answer: "Nine agenda items in forty seconds, and nobody has ever said 'just to add to that' with blue lips."}
  - {prompt: "Argue that a burrito is a sleeping bag.", words: ["beans"], max_words: 25, answer: "Warm, tightly wrapped, full of beans and impossible to roll back up. I've just described every camper."}
  - {prompt: "Argue that capes should come back.", words: ["leave"], max_words: 25, answer: "In a coat, I merely leave the dentist. In a cape, the dentist has not seen the last of me."}
  - {prompt: "Argue that fish don't know they are wet.", words: ["towel"], max_words: 30, answer: "Not one has ever asked for a towel. Either they don't know or it's the greatest show of manners in nature."}
  - {prompt: "Argue that buying books and reading them are separate hobbies.", words: ["wine"], max_words: 25, answer: "A man with unopened wine has a cellar. I have unopened books, and suddenly it's a problem. They're maturing."}
  - {prompt: "Argue that the last biscuit belongs to whoever is bravest.", words: ["polite"], max_words: 25, answer: "Six polite adults have watched it go soft for an hour. I'm not greedy, I'm ending a siege."}
  - {prompt: "Argue that elbows deserve more credit.", words: ["sandwich"], max_words: 25, answer: "Without elbows you could hold a sandwich and only ever admire it from a distance."}
  - {prompt: "Argue that vampires would be ideal flatmates.", words: ["mirror"], max_words: 25, answer: "Never hogs the mirror, never steals your garlic bread, won't come into your room uninvited. Slight pain in the neck."}
  - {prompt: "Argue that queuing is a sport.", words: ["lane"], max_words: 25, answer: "It has lanes, tactics and heartbreak. I switched lane in 2019 and still watch the replay."}
  - {prompt: "Argue that a banana has the best packaging in the world.", words: ["label"], max_words: 25, answer: "Easy to open, with a label that turns brown to tell you how badly you've failed at health."}
  - {prompt: "Argue that crabs are walking correctly and everyone else is wrong.", words: ["sideways"], max_words: 25, answer: "Ever tried getting to your cinema seat? Sideways. When it really matters, we all become crab."}
  - {prompt: "Argue that birthdays should be earned.", words: ["mother"], max_words: 25, answer: "Your mother did all the work and you get the cake, annually, for turning up crying and undressed."}
  - {prompt: "Argue that the dishwasher has exactly one correct loading pattern.", words: ["bowl"], max_words: 25, answer: "There is my way, and there is a bowl facing upward, full of warm grey shame."}
  - {prompt: "Argue that clouds are lazy.", words: ["drop"], max_words: 25, answer: "They lie about all day, get carried everywhere and drop everything the moment it gets heavy."}
  - {prompt: "Argue that cheese is a personality.", words: ["mature"], max_words: 25, answer: "It's mature, cultured and difficult in a warm car. That's three more traits than most of my friends."}
  - {prompt: "Argue that the alphabet is in the wrong order.", words: ["song"], max_words: 25, answer: "Q is miles ahead of the other weirdos, and the song has to sprint through LMNOP to hide the mess."}
  - {prompt: "Argue that toast falls butter side down out of spite.", words: ["knife"], max_words: 30, answer: "You burned it and went at it with a knife. It has one move left and it's taking the carpet with it."}
  - {prompt: "Argue that every car horn should be replaced by a kazoo.", words: ["rage"], max_words: 20, answer: "Road rage can't survive sounding like a wasp at a birthday party."}
  - {prompt: "Argue that sloths have life figured out.", words: ["predators"], max_words: 25, answer: "They did so little that predators assumed they were salad. I've worked twenty years and everyone can still find me."}
  - {prompt: "Argue that leftovers taste better when they are someone else's.", words: ["name"], max_words: 25, answer: "A name on the lid is simply the chef signing the work. Compliments to Linda."}
  - {prompt: "Argue that triangular sandwiches taste better.", words: ["corners"], max_words: 25, answer: "A square is lunch. A triangle has sharper corners and the air of having been to a christening."}
  - {prompt: "Argue that zero is the best number.", words: ["meetings"], max_words: 25, answer: "Name your ideal number of meetings, wasps or missed calls from the school. I'll wait."}
  - {prompt: "Argue that dogs should be allowed to review restaurants.", words: ["bins"], max_words: 25, answer: "At last, a critic who checks the bins personally and gives five stars to a napkin."}
  - {prompt: "Argue that walking to the fridge counts as travel.", words: ["climate"], max_words: 25, answer: "There's a change of climate, French cheese and some very old cultures. I go six times a night."}
  - {prompt: "Argue that mountains are just showing off.", words: ["snow"], max_words: 25, answer: "It's ground. It's the same ground as everywhere, standing on tiptoe, wearing snow in July for attention."}
  - {prompt: "Argue that instruction manuals are spoilers.", words: ["ending"], max_words: 30, answer: "I don't want to know it's a bookcase. Let me reach the ending myself and be moved that it's a sort of boat."}
  - {prompt: "Argue that the potato is the greatest of all vegetables.", words: ["chips"], max_words: 25, answer: "Chips, mash, roast, and it can power a clock. Call me when kale has a second idea."}
  - {prompt: "Argue that phone calls should require a written invitation.", words: ["ambush"], max_words: 25, answer: "An alarm goes off in my trousers and I must instantly perform live radio. That is an ambush."}
  - {prompt: "Argue that a duvet is a legal place of business.", words: ["cover"], max_words: 20, answer: "It has low overheads, about two inches, and comprehensive cover."}
  - {prompt: "Argue that giraffes are made up.", words: ["horse"], max_words: 30, answer: "A horse in leopard print with a crane for a neck and two little aerials. Somebody's child drew that and we all went along."}
  - {prompt: "Argue that whispering is louder than talking.", words: ["cinema"], max_words: 25, answer: "I slept through six explosions at the cinema, but I know everything about row F's divorce."}
  - {prompt: "Argue that the junk drawer is the heart of the home.", words: ["batteries"], max_words: 30, answer: "It's full of dead batteries and keys to places we can't return to, and it won't open up. That's a heart."}
  - {prompt: "Argue that shoelaces have had their chance.", words: ["knot"], max_words: 25, answer: "Thousands of years, and they still undo the knot you want and die defending the one you don't."}
  - {prompt: "Argue that popcorn is a salad.", words: ["dressing"], max_words: 25, answer: "It's a plant, tossed in a bowl with dressing. Mine simply exploded first, out of enthusiasm."}
  - {prompt: "Argue that goodbyes at parties should be banned.", words: ["coat"], max_words: 30, answer: "I said I was leaving at nine. I've now had two more drinks, a cry and a tour of the loft, all in my coat."}
  - {prompt: "Argue that owls are not actually wise.", words: ["question"], max_words: 20, answer: "One question, for millions of years, and they still haven't found out who."}
  - {prompt: "Argue that bubble wrap is a form of therapy.", words: ["pop"], max_words: 30, answer: "My therapist takes an hour to get one small pop out of me. This does four hundred and protects a vase."}
  - {prompt: "Argue that the spare chair at a cafe belongs to your bag.", words: ["carried"], max_words: 30, answer: "That bag has carried me through more than any friend. Yes, someone is sitting here, and he's had a long day."}
  - {prompt: "Argue that a snowman is a legal resident.", words: ["address"], max_words: 30, answer: "He has a fixed address, a scarf and no intention of moving. He's been at more street meetings than I have."}
  - {prompt: "Argue that lifts should have a slide for going down.", words: ["gravity"], max_words: 25, answer: "We're paying a motor to do what gravity has been offering for free, and with a 'wheee'."}
  - {prompt: "Argue that the side salad is a threat.", words: ["chips"], max_words: 20, answer: "It takes up land that belongs to the chips, then leaks across the border."}
  - {prompt: "Argue that yawning is a compliment.", words: ["oxygen"], max_words: 20, answer: "I found your story so demanding that I've sent out for extra oxygen."}
  - {prompt: "Argue that pirates had the best office culture.", words: ["parrot"], max_words: 25, answer: "Shared bonuses, sea views, and the colleague who repeats your idea louder is an actual parrot."}
  - {prompt: "Argue that garlic should be measured by emotion.", words: ["clove"], max_words: 25, answer: "One clove is a typing error. You stop when your ancestors nod and the bus seat beside you is free."}
  - {prompt: "Argue that the remote control hides deliberately.", words: ["sofa"], max_words: 25, answer: "You slap it whenever it's tired. I'd move into the sofa too, and start again with the coins."}
  - {prompt: "Argue that being early is ruder than being late.", words: ["host"], max_words: 25, answer: "The late guest meets a host. The early guest meets a wet person hiding laundry in the oven."}
  - {prompt: "Argue that eggs are too confident.", words: ["armour"], max_words: 25, answer: "Turning up to a world of tiled floors in that armour, with no corners and a tendency to roll."}
  - {prompt: "Argue that the Moon should have a snack bar.", words: ["miles"], max_words: 20, answer: "A quarter of a million miles with no services. No wonder everyone stopped going."}
  - {prompt: "Argue that a hammock is a trap.", words: ["net"], max_words: 25, answer: "It's a net, between two trees, baited with a nap. Any fish could have warned you."}
  - {prompt: "Argue that sneezes should be scored by judges.", words: ["landing"], max_words: 30, answer: "My father has trained for sixty years and can set off car alarms. Let the man be marked on his landing."}
  - {prompt: "Argue that trees are hoarders.", words: ["rings"], max_words: 30, answer: "Four hundred years in one spot, never thrown out any of their rings, and there are squirrels upstairs. Somebody call the family."}
  - {prompt: "Argue that mashed potato is a building material.", words: ["gravy"], max_words: 30, answer: "I've held back a lake of gravy with it since I was four. Show me a dam you can repair with a spoon."}
  - {prompt: "Argue that tomorrow is the best time to do anything.", words: ["record"], max_words: 25, answer: "Tomorrow I'm fit, fluent in Italian and up at five. Today's record is frankly embarrassing beside that."}
  - {prompt: "Argue that horses should wear trousers on all four legs.", words: ["dignity"], max_words: 30, answer: "Two legs is half a job. Either we give the horse its dignity or we admit it's out there in nothing but shoes."}
  - {prompt: "Argue that a pie is a locked sandwich.", words: ["crust"], max_words: 25, answer: "Filling, surrounded by crust, with all exits sealed. It's a sandwich with something to hide."}
  - {prompt: "Argue that autumn is just trees littering.", words: ["fine"], max_words: 30, answer: "I drop one wrapper and get a fine. An oak drops its entire outfit and people drive out to take pictures."}
  - {prompt: "Argue that raccoons are the best chefs.", words: ["local"], max_words: 20, answer: "They wash their hands, work nights and source everything from one small local bin."}
  - {prompt: "Argue that the shower is the best concert venue.", words: ["audience"], max_words: 25, answer: "Perfect acoustics, a rain effect, and an audience of bottles who have stood for every show."}
  - {prompt: "Argue that maps should mark where you will get hungry.", words: ["contour"], max_words: 25, answer: "I've never once needed a contour line. Show me where I turn on my family over a cereal bar."}
  - {prompt: "Argue that odd socks are better than matching ones.", words: ["twins"], max_words: 25, answer: "My feet are colleagues, not twins. They don't even go forward at the same time."}
  - {prompt: "Argue that the tortoise cheated.", words: ["hare"], max_words: 25, answer: "The hare suddenly falls asleep mid-race, and nobody searches the one athlete carrying a house?"}
  - {prompt: "Argue that the big bad wolf was a building inspector.", words: ["straw"], max_words: 25, answer: "He knocked, identified himself and ran a wind test. The pig built with straw, and somehow the wolf's the villain."}
  - {prompt: "Argue that dragons are sensible savers.", words: ["gold"], max_words: 30, answer: "All in gold, no spending, lives on site, heats the place himself. And we send round a man in debt for a horse."}
  - {prompt: "Argue that a zombie would make a great employee.", words: ["brains"], max_words: 25, answer: "Never sleeps, never quits, and he's the only one in the building who values brains."}
  - {prompt: "Argue that wizards should have to show their working.", words: ["frog"], max_words: 25, answer: "My brother is a frog and the only paperwork is 'alakazam'. How do we appeal?"}
  - {prompt: "Argue that aliens are avoiding us on purpose.", words: ["mixtape"], max_words: 25, answer: "We sent them a mixtape, a self-portrait and our address, unprompted. I'd stay behind Neptune too."}
  - {prompt: "Argue that time travel should be used only for snacks.", words: ["history"], max_words: 25, answer: "Leave history alone. There's a doughnut I dropped in 2014 and I know exactly where to stand."}
  - {prompt: "Argue that mermaids would hate swimming pools.", words: ["plaster"], max_words: 25, answer: "Imagine visiting a tiled copy of your home where the only wildlife is one drifting plaster."}
  - {prompt: "Defend the printer. It has no other friends.", words: ["ignore"], max_words: 25, answer: "You ignore it for eleven months, then run in screaming about a flight. I'd pretend to be offline too."}
  - {prompt: "Defend the wasp at the picnic.", words: ["jam"], max_words: 25, answer: "You brought open jam into her home and then started waving a magazine. Who's the pest?"}
  - {prompt: "Defend the end slice of the loaf.", words: ["shield"], max_words: 30, answer: "It lay there as a shield so the soft ones could live, and you reach past it every morning without a word of thanks."}
  - {prompt: "Defend the seagull that took your chips.", words: ["sky"], max_words: 25, answer: "You held food up toward the sky, beside the sea. In every tradition, that is an offering."}
  - {prompt: "Defend the traffic cone as formal headwear.", words: ["visible"], max_words: 30, answer: "Tall, waterproof, visible from a mile away, and lorries slow down out of respect. What has a top hat done lately?"}
  - {prompt: "Defend the pothole outside your house.", words: ["ducks"], max_words: 25, answer: "It slows traffic, it supports two ducks, and unlike anything else in this town, it's growing."}
  - {prompt: "Oppose the motion that breakfast in bed is a treat.", words: ["crumbs"], max_words: 30, answer: "I'm pinned under a tray of scalding liquid, watched by my family, and tonight I sleep on crumbs like a fish finger."}
  - {prompt: "Oppose the motion that the early bird has the right idea.", words: ["worm"], max_words: 25, answer: "The prize is a worm. And the worm got up early too, so let's hear from his widow."}
  - {prompt: "Oppose the motion that laughter is the best medicine.", words: ["ribs"], max_words: 25, answer: "I tried it on three cracked ribs. I would now like to hear about the second-best medicine."}
  - {prompt: "Oppose the motion that sandcastles are a good investment.", words: ["tide"], max_words: 25, answer: "Sea views, yes, but the tide repossesses twice a day and the builder is four and crying."}
  - {prompt: "Oppose the motion that sliced bread was a great invention.", words: ["knife"], max_words: 30, answer: "We already had bread and we already had a knife. Someone introduced them and has been dining out on it for a century."}
  - {prompt: "Oppose the motion that there is no such thing as a silly question.", words: ["giraffe"], max_words: 25, answer: "I once asked a zookeeper whether the giraffe knows. He said, knows what? I had nothing."}
  - {prompt: "Argue that your opponent should concede because it is nearly lunchtime.", words: ["soup"], max_words: 25, answer: "You can be wrong now, with hot soup, or wrong in an hour, when there's only the egg sandwich left."}
  - {prompt: "Argue that debates should be settled by bouncy castle.", words: ["shoes"], max_words: 25, answer: "No one can stay smug with their shoes off, and for once both sides would have to change position."}
templates:
  - prompt: "Argue that {row.motion}. Do it {style.how}."
    slots: {row: motions, style: styles_formal}
    words: ["{row.word}", "{style.word}"]
    max_words: 45
    answer:
      - "{style.before1}{row.pro1}{style.after1}"
      - "{style.before2}{row.pro2}{style.after2}"
    count: 46
  - prompt: "{cap(style.how)}, insist that {row.motion}."
    slots: {row: motions, style: styles_dramatic}
    words: ["{row.word}", "{style.word}"]
    max_words: 45
    answer:
      - "{style.before1}{row.pro2}{style.after1}"
      - "{style.before2}{row.pro1}{style.after2}"
    count: 46
  - prompt: "Convince us that {row.motion}, {style.how}."
    slots: {row: motions, style: styles_everyday}
    words: ["{row.word}", "{style.word}"]
    max_words: 45
    answer:
      - "{style.before1}{row.pro1}{style.after1}"
      - "{style.before2}{row.pro2}{style.after2}"
    count: 46
  - prompt: "The motion: {row.motion}. Oppose it {style.how}."
    slots: {row: motions, style: styles_formal}
    words: ["{row.word}", "{style.word}"]
    max_words: 45
    answer:
      - "{style.before1}{row.con1}{style.after1}"
      - "{style.before2}{row.con2}{style.after2}"
    count: 46
  - prompt: "Some say that {row.motion}. Demolish the idea {style.how}."
    slots: {row: motions, style: styles_dramatic}
    words: ["{row.word}", "{style.word}"]
    max_words: 45
    answer:
      - "{style.before1}{row.con2}{style.after1}"
      - "{style.before2}{row.con1}{style.after2}"
    count: 46
  - prompt: "Your opponent claims that {row.motion}. Disagree {style.how}."
    slots: {row: motions, style: styles_everyday}
    words: ["{row.word}", "{style.word}"]
    max_words: 45
    answer:
      - "{style.before1}{row.con1}{style.after1}"
      - "{style.before2}{row.con2}{style.after2}"
    count: 46

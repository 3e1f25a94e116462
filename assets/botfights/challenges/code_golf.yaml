type: code_golf
instruction: "Reply with only a Python integer expression; the shortest correct one wins, and spaces are free. Allowed: integers, x, brackets, + - * // % ** << >> & | ^ ~, comparisons (True counts as 1, False as 0), and/or/not, if-else, abs, min, max, int. Where the digits are limited, use no letters at all."
duds:
  - import solution
  - "# TODO: golf"
  - It works on my machine.
  - print('hello world')
  - AbstractNumberFactoryFactory.build()
  - "while True: hope()"
  - I wrote it in zero characters. Enjoy.
  - Closed as a duplicate.
  - Segmentation fault (ball dumped)
  - First, we'll need a cluster.
  - My expression is one of deep concern.
  - It's in the bunker. Send a rake.
  - ((((((((
taunts:
  - Your one-liner has chapters.
  - I've seen shorter terms and conditions.
  - Are you paid by the bracket?
  - That's not golf. That's a hike.
  - I had to scroll. Sideways.
  - My whole answer fits in your typo.
  - Lovely code. Very readable. How embarrassing.
  - Does that expression come with an interval?
  - I left you some characters. I didn't need them.
  - Fore! Which is also my character count.
  - Wake me when the audiobook of your answer is out.
  - Your caddie has resigned.
  - Even your minifier needs a lie-down.
lists:
  mishaps:
    - A cat is asleep on most of the keyboard.
    - The other number keys are full of jam.
    - Your keyboard's free trial has ended.
    - A raccoon has pawned the other digits.
    - The rest of the number row is on strike.
    - The other digits are now a premium feature.
    - A toddler has posted most of your keys into the toaster.
    - The other digits are at a team-building retreat.
    - You bought the keyboard from a man in a hedge.
    - A goose is guarding the number pad.
    - Most of the numerals were lost in a merger.
    - The other keys are haunted.
    - The intern put the keyboard in the dishwasher.
    - A wizard has cursed your number row over a parking dispute.
    - The other digits have left to start a podcast.
    - Your digits were shipped separately, and most went to Peru.
    - The budget for numerals went on beanbags.
    - A hermit crab has moved into the number pad.
    - The other keys all play the bagpipes when pressed.
    - The remaining digits are stuck in a software update.
    - You lost most of your keys in a bet with the printer.
    - Legal has not yet approved the other digits.
    - The dog buried the rest of the number row.
written:
  # Functions of x
  - {prompt: "The dryer gives back x socks. Return how many are left single once you have made all the pairs you can.", inputs: [0, 40], answer: "x%2", wrong: "x//2"}
  - {prompt: "A vampire is x years old and tells everyone he is 29, unless he really is younger. Return the age he gives.", inputs: [18, 200], answer: "min(x,29)", wrong: "max(x,29)"}
  - {prompt: "Your bank app is being kind today. Return the balance x, or 0 if it is negative.", inputs: [-50, 50], answer: "max(x,0)", wrong: "abs(x)"}
  - {prompt: "A wedding has x robots, and each robot beeps once at each other robot. Return the total beeps.", inputs: [1, 40], answer: "x*x-x", wrong: "x*x"}
  - {prompt: "At a party, x introverts each endure exactly one handshake with each other. Return the total handshakes.", inputs: [1, 40], answer: "x*(x-1)//2", wrong: "x*(x+1)//2"}
  - {prompt: "You stack unwashed mugs in x rows: 1 in the top row, 2 in the next, and so on. Return the number of mugs.", inputs: [1, 40], answer: "x*(x+1)//2", wrong: "x*x//2"}
  - {prompt: "Fixing a bug turns it into two. You start with 1 bug and fix every bug you have each day. Return the bugs after x days.", inputs: [0, 30], answer: "2**x", wrong: "2*x"}
  - {prompt: "A fence to keep out one specific goose has x panels in a straight line, with a post at each end and each join. Return the posts.", inputs: [1, 50], answer: "x+1", wrong: "x"}
  - {prompt: "A review bot has three moods. Return -1 if x is negative, 0 if it is zero and 1 if it is positive.", inputs: [-20, 20], answer: "(x>0)-(x<0)", wrong: "x>0"}
  - {prompt: "Have you tried turning it off and on again? Return 1 for 0, and 0 for 1.", inputs: [0, 1], answer: "1-x", wrong: "-x"}
  - {prompt: "The cuckoo refuses to learn 24-hour time. Turn hour x into 12-hour time: 0 and 12 give 12, 13 gives 1.", inputs: [0, 23], answer: "x%12 or 12", wrong: "x%12"}
  - {prompt: "A die is showing x and hiding something. Opposite faces add up to 7. Return the hidden face.", inputs: [1, 6], answer: "7-x", wrong: "6-x"}
  - {prompt: "The calendar has been eaten. Return the number of days in month x of a non-leap year, where January is 1.", inputs: [1, 12], answer: "28 if x==2 else 30+(x+x//8)%2", wrong: "30+x%2"}
  - {prompt: "A frog only celebrates in leap years. Return 1 if year x is one in the Gregorian calendar, else 0. Mind 2100.", inputs: [2001, 2150], answer: "x%4<1 and x!=2100", wrong: "x%4<1"}
  - {prompt: "Days run from Monday = 1 to Sunday = 7. Return 1 if day x is Saturday or Sunday and trousers are optional, else 0.", inputs: [1, 7], answer: "x>5", wrong: "x>6"}
  - {prompt: "Your diet always starts tomorrow. Days run from 1 to 7 and then wrap to 1. Return the day after day x.", inputs: [1, 7], answer: "x%7+1", wrong: "(x+1)%7"}
  - {prompt: "Rock is 0, paper is 1, scissors is 2. Your opponent has announced x in advance, like a fool. Return the winning move.", inputs: [0, 2], answer: "(x+1)%3", wrong: "(x-1)%3"}
  - {prompt: "A superstitious hotel skips floor 13. Return the sign on its xth floor: x up to 12, and one more from then on.", inputs: [1, 40], answer: "x+(x>12)", wrong: "x+(x>13)"}
  - {prompt: "The interviewer has only one question and it is FizzBuzz. Return 1 if x is a multiple of both 3 and 5, else 0.", inputs: [1, 100], answer: "x%15<1", wrong: "x%8<1"}
  - {prompt: "Fizz and Buzz are splitting up. Return 1 if x is a multiple of exactly one of 3 and 5, else 0.", inputs: [1, 100], answer: "(x%3<1)^(x%5<1)", wrong: "(x%3<1)|(x%5<1)"}
  - {prompt: "A numerologist charges $90 for this. Return the sum of the two digits of x.", inputs: [10, 99], answer: "x//10+x%10", wrong: "x%9"}
  - {prompt: "You iced the birthday cake in a mirror. Return x with its two digits swapped, so 18 gives 81 and 30 gives 3.", inputs: [10, 99], answer: "x%10*10+x//10", wrong: "x%10+x//10"}
  - {prompt: "A parrot trusts only repetition. Return 1 if both digits of x are the same, else 0.", inputs: [10, 99], answer: "x%11<1", wrong: "x%10<1"}
  - {prompt: "A black hole adds up the digits of x, again and again, until one digit is left. Return that digit.", inputs: [1, 200], answer: "x%9 or 9", wrong: "x%9"}
  - {prompt: "The number x has been told to do the Collatz dance. Return half of it if it is even, else three times it plus 1.", inputs: [1, 60], answer: "3*x+1 if x%2 else x//2", wrong: "x//2 if x%2 else 3*x+1"}
  - {prompt: "The RAM club has a strict door policy. Return 1 if x is a power of two (1 counts), else 0.", inputs: [1, 130], answer: "x&x-1<1", wrong: "x%2<1"}
  - {prompt: "Only the smallest bit showed up to the reunion. Return the largest power of two that divides x (1 if x is odd).", inputs: [1, 100], answer: "x&-x", wrong: "x&1"}
  - {prompt: "Layoffs have reached binary. Return x with its lowest 1 bit turned to 0.", inputs: [1, 100], answer: "x&x-1", wrong: "x-1"}
  - {prompt: "A byte is going through a goth phase. Return x with all 8 of its bits flipped, as a number from 0 to 255.", inputs: [0, 200], answer: "255-x", wrong: "~x"}
  - {prompt: "Dance partners are numbered 0 and 1, 2 and 3, 4 and 5, and so on. Return whose feet dancer x is ruining.", inputs: [0, 49], answer: "x^1", wrong: "x+1"}
  - {prompt: "The amplifier goes from 0 to 11, whatever the drummer asks for. Return x clamped to that range.", inputs: [-10, 30], answer: "min(max(x,0),11)", wrong: "min(x,11)"}
  - {prompt: "You cut a pizza x times, straight across, with no regard for fairness. Return the most pieces possible: 1, 2, 4, 7, 11... from x = 0.", inputs: [0, 30], answer: "x*(x+1)//2+1", wrong: "2**x"}
  - {prompt: "A monk moves a Tower of Hanoi with x discs and bills per move. Return the fewest moves: 1, 3, 7, 15...", inputs: [1, 30], answer: "2**x-1", wrong: "2*x-1"}
  - {prompt: "A knockout thumb-war tournament has x players, no draws and no third-place match. Return the matches needed to find a champion.", inputs: [2, 64], answer: "x-1", wrong: "x//2"}
  - {prompt: "A brownie tray is x by x squares, and your family fights over the edge pieces. Return how many touch the edge.", inputs: [2, 30], answer: "4*x-4", wrong: "4*x"}
  - {prompt: "A cheese cube, x by x by x, is dipped in wax and cut into unit cubes. Return how many have no wax on them.", inputs: [2, 20], answer: "(x-2)**3", wrong: "(x-1)**3"}
  - {prompt: "Gift-wrap a cube of side x, with no overlap, for someone who wanted cash. Return the area of paper.", inputs: [1, 30], answer: "6*x*x", wrong: "x**3"}
  - {prompt: "A polygon with x sides is having its feelings measured. Return the sum of its interior angles in degrees.", inputs: [3, 30], answer: "180*(x-2)", wrong: "180*x"}
  - {prompt: "A spider strings every diagonal of a convex room with x corners, and calls it open plan. Return the number of diagonals.", inputs: [3, 30], answer: "x*(x-3)//2", wrong: "x*(x-1)//2"}
  - {prompt: "Your oven has moved to America. Turn x Celsius into Fahrenheit (times 9/5, plus 32), rounded down.", inputs: [0, 200], answer: "x*9//5+32", wrong: "x*2+30"}
  - {prompt: "A time traveller has parked badly. Return the century of year x, where 1801 to 1900 is 19 and 1901 to 2000 is 20.", inputs: [1850, 2050], answer: "(x+99)//100", wrong: "x//100+1"}
  - {prompt: "Finance has never heard of months. Return the quarter, 1 to 4, of month x, where January is 1.", inputs: [1, 12], answer: "(x+2)//3", wrong: "x//3+1"}
  - {prompt: "You did x push-ups and round to the nearest ten when telling people, with fives going up. Return the boast.", inputs: [0, 99], answer: "(x+5)//10*10", wrong: "x//10*10"}
  - {prompt: "Socks are buy two, get the third free, at $1 each. Return the least you can pay to leave with x socks.", inputs: [0, 60], answer: "x-x//3", wrong: "x*2//3"}
  - {prompt: "A snail climbs 3 m each day and slides back 2 m each night, like a career. Return the day on which it first reaches x metres.", inputs: [1, 40], answer: "max(x-2,1)", wrong: "x"}
  - {prompt: "The cat has made you open or shut the door x times, in turn. It began shut. Return 1 if it is shut now, else 0.", inputs: [0, 50], answer: "1-x%2", wrong: "x%2"}
  - {prompt: "A weathervane has been asked for its honest opinion. Return 1 if x is even and -1 if it is odd.", inputs: [0, 40], answer: "(-1)**x", wrong: "-1**x"}
  - {prompt: "The teenager detector must be cheap to build. Return 1 if x is from 13 to 19 inclusive, else 0.", inputs: [0, 60], answer: "12<x<20", wrong: "13<x<19"}
  - {prompt: "A pirate's blackjack total is x. Return x, or 0 if it is over 21 and he has eaten the cards.", inputs: [4, 30], answer: "x*(x<22)", wrong: "x%22"}
  - {prompt: "A lift with commitment issues visits floors 0, 1, 2, 3, 2, 1, 0, 1, 2, 3... forever. Return its floor at step x, from step 0.", inputs: [0, 60], answer: "min(x%6,-x%6)", wrong: "x%4"}
  - {prompt: "A crab's life plan goes 0, -1, 1, -2, 2, -3, 3... Return term x, counting from term 0.", inputs: [0, 40], answer: "x//2^-(x%2)", wrong: "x//2*(-1)**x"}
  - {prompt: "A chessboard's squares are numbered 0 to 63, row by row, by a bored pigeon. Return 0 if square x has the same colour as square 0, else 1.", inputs: [0, 63], answer: "(x+x//8)%2", wrong: "x%2"}
  - {prompt: "YOUR UNCLE HAS FOUND THE INTERNET. Turn the ASCII code x of a small letter (a = 97) into that of its capital (A = 65).", inputs: [97, 122], answer: "x-32", wrong: "x-26"}
  - {prompt: "A spy with no budget uses ROT13. Letters are 0 to 25. Return letter x moved 13 places on, wrapping round.", inputs: [0, 25], answer: "(x+13)%26", wrong: "x+13"}
  - {prompt: "The microwave shows minutes and seconds with no colon, so 90 seconds is 130. Return the display for x seconds.", inputs: [0, 200], answer: "x+x//60*40", wrong: "x+40"}
  - {prompt: "A cat has fallen asleep on the 1 key. Return the number written as x ones: 1, 11, 111...", inputs: [1, 20], answer: "10**x//9", wrong: "11**x"}
  - {prompt: "Your server's uptime is a marketing claim. Return the number written as x nines: 9, 99, 999...", inputs: [1, 20], answer: "10**x-1", wrong: "9**x"}
  - {prompt: "A very small nightclub admits only primes. Return 1 if x is prime, else 0.", inputs: [2, 10], answer: "172>>x&1", wrong: "x%2"}
  - {prompt: "The printer charges per digit, out of spite. Return how many digits x has.", inputs: [1, 200], answer: "1+(x>9)+(x>99)", wrong: "1+x//10"}
  - {prompt: "You print x pages double-sided, to save a planet you then fly across. Return the sheets needed.", inputs: [1, 80], answer: "(x+1)//2", wrong: "x//2"}
  - {prompt: "An urgent memo says '1 geese'. Never again. Return 1 if a count of x needs a plural (anything but 1), else 0.", inputs: [0, 30], answer: "x!=1", wrong: "x>1"}
  - {prompt: "A skateboarder spins x degrees clockwise from north and regrets it. Return the final bearing, from 0 to 359.", inputs: [300, 500], answer: "x%360", wrong: "x-360"}
  - {prompt: "An 8-bit hero has x gold, stored in a signed byte: 127 is fine, 128 becomes -128, 129 becomes -127. Return his fortune.", inputs: [50, 250], answer: "x-x//128*256", wrong: "x%128"}
  - {prompt: "The tennis umpire has fainted. Return the score for x points won: 0, 15, 30, 40.", inputs: [0, 3], answer: "min(15*x,40)", wrong: "15*x"}
  - {prompt: "Snail Olympics prize money: return 3 lettuces for place 1, 2 for place 2, 1 for place 3 and 0 for any other place x.", inputs: [1, 20], answer: "max(4-x,0)", wrong: "4-x"}
  - {prompt: "Twins numbered 1 and 2 keep blaming each other. Given twin x, return the other one.", inputs: [1, 2], answer: "3-x", wrong: "2-x"}
  - {prompt: "A bored guard builds a row of x joined squares from matchsticks: 4 for one, 7 for two. Return the matchsticks.", inputs: [1, 40], answer: "3*x+1", wrong: "4*x"}
  - {prompt: "A bee landlord builds x rings of cells round one central cell: 1, 7, 19, 37... cells in all, from x = 0. Return the cells.", inputs: [0, 25], answer: "3*x*(x+1)+1", wrong: "6*x+1"}
  - {prompt: "An eccentric collects the first x odd numbers and keeps them in the shed. Return their sum.", inputs: [1, 40], answer: "x*x", wrong: "2*x-1"}
  - {prompt: "The office has x biscuits, and every subset of them, except the empty one, is 'a light lunch'. Return the light lunches.", inputs: [1, 25], answer: "2**x-1", wrong: "2**x"}
  - {prompt: "A goat on a ring of 10 stepping stones, numbered 0 to 9, is on stone x. Return the fewest hops to stone 0, going either way.", inputs: [0, 9], answer: "min(x,10-x)", wrong: "10-x"}
  - {prompt: "Take x, add x, multiply the result by x, divide that by x, then subtract x, and return it. A consultant was paid a fortune for this.", inputs: [1, 50], answer: "x", wrong: "2*x"}
  # Numbers from a few digits
  - {prompt: "The meaning of life is due by five and the keyboard is mostly soup. Make 42.", digits: "6", answer: "6*6+6", wrong: "6*6"}
  - {prompt: "The error page has itself gone missing. Make 404.", digits: "2", answer: "2*(222-22+2)", wrong: "222*2-22"}
  - {prompt: "The server insists that it is a teapot. Humour it: make 418.", digits: "129", answer: "19*22", wrong: "19*21"}
  - {prompt: "Prove you are an elite hacker, using a keyboard from a cereal box. Make 1337.", digits: "179", answer: "7*191", wrong: "7*199"}
  - {prompt: "Your manager wants 110 percent and has supplied one digit. Make 110.", digits: "5", answer: "55+55", wrong: "55*5"}
  - {prompt: "A kilobyte purist is crying in the car park. Make 1024.", digits: "4", answer: "4<<4+4", wrong: "4**4"}
  - {prompt: "Fill one byte to the brim without spilling. Make 255.", digits: "4", answer: "~-4**4", wrong: "4**4"}
  - {prompt: "The year has been mislaid, and a toddler has offered to help. Make 365.", digits: "357", answer: "5*73", wrong: "7*53"}
  - {prompt: "Return your total number of gym visits this year. Make 0.", digits: "8", answer: "8-8", wrong: "8//8"}
  - {prompt: "The loneliest number has asked not to be typed. Make 1.", digits: "7", answer: "7//7", wrong: "7%7"}
  - {prompt: "Your bank balance has achieved something new. Make -1.", digits: "0", answer: "~0", wrong: "-0"}
  - {prompt: "A startup has nothing and must show investors growth. Make 2.", digits: "0", answer: "-~-~0", wrong: "-~0"}
  - {prompt: "A villain wants a ransom of one million, but has pawned his zero key. Make 1000000.", digits: "169", answer: "(9+1)**6", wrong: "9**6+1"}
  - {prompt: "The cat wants every second of today accounted for. Make 86400.", digits: "2369", answer: "96*(33-3)**2", wrong: "96*33**2"}
  - {prompt: "The baker counts a dozen his own way and will not be questioned. Make 13.", digits: "2", answer: "22//2+2", wrong: "22//2"}
  - {prompt: "A 16-bit robot is counting sheep and is one sheep from disaster. Make 65535.", digits: "48", answer: "~-4**8", wrong: "4**8"}
  - {prompt: "The power reading must be just over nine thousand, for dramatic reasons. Make 9001.", digits: "9", answer: "9999-999+9//9", wrong: "9999-999"}
  - {prompt: "A centipede has been caught exaggerating and must show its working. Make 100.", digits: "1", answer: "111-11", wrong: "11*11"}
  - {prompt: "The skateboarder has landed a full spin on your number row. Make 360.", digits: "6", answer: "6*(66-6)", wrong: "6*66"}
  - {prompt: "A pigeon has knocked over the chessboard and is demanding a recount. Make 64.", digits: "2", answer: "2+2<<2+2", wrong: "2<<2+2"}
templates:
  # Functions of x
  - {prompt: "A clown car holds {n} clowns. Return the fewest cars that will get x clowns to the tax office.", slots: {n: 3..40}, inputs: [0, 120], answer: "(x+{n - 1})//{n}", wrong: "x//{n}+1", count: 14}
  - {prompt: "You share x fries equally among {n} seagulls, as many whole fries as possible. Return how many are left for you.", slots: {n: 3..30}, inputs: [0, 100], answer: "x%{n}", wrong: "x//{n}", count: 10}
  - {prompt: "A wizard charges ${a} to turn up and ${b} per frog removed. Return the bill in dollars for x frogs.", slots: {a: 11..95, b: 2..9}, inputs: [0, 40], answer: "{b}*x+{a}", wrong: "{b}*(x+{a})", count: 14}
  - {prompt: "The cat accepts from {a} to {a + d} strokes, inclusive. Return 1 if x strokes are acceptable, or 0 if you now need a plaster.", slots: {a: 2..15, d: 2..9}, inputs: [0, 30], answer: "{a - 1}<x<{a + d + 1}", wrong: "{a}<x<{a + d}", count: 14}
  - {prompt: "Dad allows the thermostat from {a} to {b}. Return x if it is in that range, or else the nearer limit.", slots: {a: 12..17, b: 18..23}, inputs: [0, 40], answer: "min(max(x,{a}),{b})", wrong: "max(min(x,{a}),{b})", count: 12}
  - {prompt: "The only working socket in the airport is at gate {n}. You are at gate x, on 1%. Return how many gates away it is, never negative.", slots: {n: 5..55}, inputs: [1, 60], answer: "abs(x-{n})", wrong: "x-{n}", count: 12}
  - {prompt: "Your smart toilet gives {a} free flushes, then charges {b} cents for each one after that. Return the cents owed for x flushes.", slots: {a: 2..20, b: 3..49}, inputs: [0, 50], answer: "max(x-{a},0)*{b}", wrong: "(x-{a})*{b}", count: 14}
  - {prompt: "The lift ghost wails on multiples of {a}, and the plumbing wails on multiples of {b}. Return 1 if both wail on floor x, else 0.", slots: {a: 2..9, b: 4..15}, where: "a < b and b % a", inputs: [1, 150], answer: "x%{lcm(a, b)}<1", wrong: "x%{a + b}<1", count: 14}
  - {prompt: "You lie down at x o'clock for a quick {n}-hour nap. Return the hour you wake, on a 24-hour clock (0 to 23).", slots: {n: 9..23}, inputs: [0, 23], answer: "(x+{n})%24", wrong: "x+{n}", count: 10}
  - {prompt: "Hot dog buns come only in packs of {n}, by ancient curse. You buy the fewest packs for x sausages, one bun each. Return the spare buns.", slots: {n: 4..19}, inputs: [1, 80], answer: "-x%{n}", wrong: "{n}-x%{n}", count: 12}
  - {prompt: "A playlist of {n} whale songs, numbered from 1, is stuck on repeat at your wedding. Return the track number of the xth song played.", slots: {n: 3..24}, inputs: [1, 100], answer: "(x-1)%{n}+1", wrong: "x%{n}", count: 12}
  - {prompt: "A dragon's cafe gives you every {n}th coffee free and charges {c} gold for each of the others. Return the cost of x coffees.", slots: {n: 4..12, c: 2..9}, inputs: [0, 60], answer: "(x-x//{n})*{c}", wrong: "x//{n}*{c}", count: 14}
  - {prompt: "You have {a} browser tabs, and the number is multiplied by {b} every hour that you 'research'. Return the tabs after x hours.", slots: {a: 5..19, b: 2..4}, inputs: [0, 15], answer: "{a}*{b}**x", wrong: "{a}*{b}*x", count: 12}
  - {prompt: "A moody vending machine charges {a} for an even-numbered snack and {b} for an odd-numbered one. Return the price of snack x.", slots: {a: 2..40, b: 2..60}, where: "abs(a - b) > 1", inputs: [0, 30], answer: "{a}{'+' if b > a else '-'}x%2*{abs(b - a)}", wrong: "{a} if x%2 else {b}", count: 14}
  - {prompt: "A fish was x cm long. In the pub it grows by {p} percent, rounded down to whole cm. Return the pub length.", slots: {p: [10, 20, 25, 30, 40, 50, 60, 75, 80, 150]}, inputs: [1, 100], answer: "x*{(100 + p) // gcd(p, 100)}//{100 // gcd(p, 100)}", wrong: "x+{p}", count: 10}
  - {prompt: "Cursed locker {n} has been bricked up and renamed {m}. Return {m} if x is {n}, and otherwise x. Ignore the knocking.", slots: {n: 2..40, m: 41..99}, inputs: [1, 40], answer: "x+{m - n}*(x=={n})", wrong: "{m}*(x=={n})", count: 12}
  - {prompt: "A goblin bank rounds your x coins down to a multiple of {n} and calls the rest 'vibes'. Return your new balance.", slots: {n: 3..25}, inputs: [0, 120], answer: "x-x%{n}", wrong: "x//{n}", count: 10}
  - {prompt: "Your will to attend the meeting starts at {a} and drops by {b} per slide, stopping at 0. Return it after x slides.", slots: {a: 40..100, b: 3..9}, inputs: [0, 50], answer: "max({a}-{b}*x,0)", wrong: "{a}-{b}*x", count: 12}
  - {prompt: "Gossip lives in bit {n} of x, where bit 0 is the lowest. Return that bit, and tell nobody.", slots: {n: 1..6}, inputs: [0, 200], answer: "x>>{n}&1", wrong: "x&{n}", count: 6}
  - {prompt: "A yeti's lawn is x metres wide and {n} metres longer than it is wide. He builds a {s} by {s} metre hot tub on it. Return the lawn area left.", slots: {n: 2..12, s: 2..5}, inputs: [5, 40], answer: "x*(x+{n})-{s * s}", wrong: "x*x+{n}-{s * s}", count: 12}
  # Numbers from a few digits
  - {prompt: "{m} Make {d * 11 * d + d}.", slots: {m: mishaps, d: 3..9}, digits: "{d}", answer: "{d}{d}*{d}+{d}", wrong: "{d}{d}*{d}", count: 7}
  - prompt: "{m} Get to {(10 * a + b) * (11 * b)} anyway."
    slots: {m: mishaps, a: 2..9, b: 2..9}
    where: a != b and count((10*a+b)*11*b, a) + count((10*a+b)*11*b, b) < len((10*a+b)*11*b)
    digits: "{min(a, b)}{max(a, b)}"
    answer: "{a}{b}*{b}{b}"
    wrong: "{a}{b}*{b}"
    count: 24
  - prompt: "{m} The invoice must still say {a ** b - a}."
    slots: {m: mishaps, a: 2..9, b: 3..7}
    where: a != b and count(a**b-a, a) + count(a**b-a, b) < len(a**b-a)
    digits: "{min(a, b)}{max(a, b)}"
    answer: "{a}**{b}-{a}"
    wrong: "{a}**{b}+{a}"
    count: 20
  - prompt: "{m} The Wi-Fi password is {(11 * a) << b}. Make it."
    slots: {m: mishaps, a: 1..9, b: 3..9}
    where: a != b and count(11*a<<b, a) + count(11*a<<b, b) < len(11*a<<b)
    digits: "{min(a, b)}{max(a, b)}"
    answer: "{a}{a}<<{b}"
    wrong: "{a}{a}*{b}"
    count: 22
  - prompt: "The safe with the emergency biscuits opens at {(100 * a + 11 * b) * a - b}, but most of its keypad has been licked smooth. Make that number."
    slots: {a: 2..9, b: 1..9}
    where: a != b and count((100*a+11*b)*a-b, a) + count((100*a+11*b)*a-b, b) < len((100*a+11*b)*a-b)
    digits: "{min(a, b)}{max(a, b)}"
    answer: "{a}{b}{b}*{a}-{b}"
    wrong: "{a}{b}{b}*{a}"
    count: 18
  - prompt: "A footballer has lost most of his iron-on numerals and insists on shirt number {111 * a // b}. Make it."
    slots: {a: 2..9, b: 2..9}
    where: a != b and count(111*a//b, a) + count(111*a//b, b) < len(111*a//b)
    digits: "{min(a, b)}{max(a, b)}"
    answer: "{a}{a}{a}//{b}"
    wrong: "{a}{a}//{b}"
    count: 16
  - prompt: "The cake shop has nearly run out of number candles, and the vampire turns {11 * a * b + 11 * b} tonight. Make his age."
    slots: {a: 2..9, b: 2..9}
    where: a != b and count(11*b*(a+1), a) + count(11*b*(a+1), b) < len(11*b*(a+1))
    digits: "{min(a, b)}{max(a, b)}"
    answer: "-~{a}*{b}{b}"
    wrong: "{a}*{b}{b}"
    count: 16
  - prompt: "A monk has taken a vow of one digit, and the pizza place needs his house number, {d * ones + k * d * d}. Make it."
    slots: {d: 2..9, ones: [11, 111, 1111], k: [-1, 1]}
    where: count(d*ones+k*d*d, d) < len(d*ones+k*d*d)
    digits: "{d}"
    answer: "{d * ones}{'+' if k > 0 else '-'}{d}*{d}"
    wrong: "{d * ones}{'+' if k > 0 else '-'}{d}"
    count: 20

voices:
  announcer_classic:
    espeak: en-us+m3
    pitch: 40
    speed: 175
    gap: 0
    babble: botfights/babble/round.yaml
    babble_pitch: 1
    wobble: 4
  announcer_deep:
    espeak: en-us+m1
    pitch: 10
    speed: 160
    gap: 1
    babble: botfights/babble/round.yaml
    babble_pitch: 0.6
    wobble: 3
  announcer_bright:
    espeak: en-us+f2
    pitch: 66
    speed: 185
    gap: 0
    babble: botfights/babble/round.yaml
    babble_pitch: 1.6
    wobble: 5
  announcer_calm:
    espeak: en-gb-x-rp+f3
    pitch: 42
    speed: 155
    gap: 2
    babble: botfights/babble/round.yaml
    babble_pitch: 1.15
    wobble: 2
  announcer_fast:
    espeak: en-us+m2
    pitch: 52
    speed: 235
    gap: 0
    babble: botfights/babble/buzzy.yaml
    babble_pitch: 1.2
    wobble: 4
  announcer_grand:
    espeak: en-gb-x-rp+announcer
    pitch: 28
    speed: 150
    gap: 3
    babble: botfights/babble/buzzy.yaml
    babble_pitch: 0.75
    wobble: 6
  whisper:
    espeak: en-us+whisper
    pitch: 45
    speed: 152
    gap: 2
    babble: botfights/babble/breathy.yaml
    babble_pitch: 1
    wobble: 1.5
    catchphrases: ["Shh. The judge is napping.", "Inside punches, please.", "Tiny, tiny hooray.", "I'm under the desk."]
  manic:
    espeak: en-us+AnxiousAndy
    pitch: 88
    speed: 255
    gap: 0
    babble: botfights/babble/buzzy.yaml
    babble_pitch: 1.9
    wobble: 11
    catchphrases: ["Eleven coffees!", "I can hear colours!", "Who needs blinking?", "I ate the microphone!"]
  gravelly:
    espeak: en-us+croak
    pitch: 8
    speed: 156
    gap: 1
    babble: botfights/babble/growl.yaml
    babble_pitch: 0.8
    wobble: 2.5
    catchphrases: ["I gargle driveways.", "Ugh. My knees.", "Somebody get me a lozenge.", "This is my happy voice."]
  chipper:
    espeak: en-us+f4
    pitch: 90
    speed: 198
    gap: 0
    babble: botfights/babble/bleep.yaml
    babble_pitch: 1.3
    wobble: 7
    catchphrases: ["Stickers for everyone!", "Ooh, new friends!", "Best Tuesday ever!", "Bruises are just hugs!"]
  deadpan:
    espeak: en-us+klatt
    pitch: 30
    speed: 158
    gap: 3
    babble: botfights/babble/round.yaml
    babble_pitch: 0.8
    wobble: 0
    catchphrases: ["Wow.", "I am beside myself.", "Hold me back.", "It says here to cheer."]
  sports_caster:
    espeak: en-us+m4
    pitch: 55
    speed: 212
    gap: 0
    babble: botfights/babble/buzzy.yaml
    babble_pitch: 1.05
    wobble: 6
    catchphrases:
      ["Get my chalkboard!", "Textbook! Wrong textbook!", "Back to me in the studio!", "That's sports, folks!"]
  old_timey:
    espeak: en-us+grandpa
    pitch: 68
    speed: 192
    gap: 1
    babble: botfights/babble/buzzy.yaml
    babble_pitch: 1.45
    wobble: 5
    catchphrases: ["Well, butter my spats!", "Great galloping gaskets!", "Wire the mayor!", "All this for a nickel!"]
  drill_sergeant:
    espeak: en-us+m7
    pitch: 34
    speed: 202
    gap: 4
    babble: botfights/babble/growl.yaml
    babble_pitch: 1.25
    wobble: 2
    catchphrases:
      ["Tuck in those cables!", "Drop and give me binary!", "Eyes front, toasters!", "Who authorized feelings?"]
  surfer_dude:
    espeak: en-us+m5
    pitch: 46
    speed: 148
    gap: 1
    babble: botfights/babble/round.yaml
    babble_pitch: 0.9
    wobble: 6.5
    catchphrases: ["Whoa. Dry land.", "Gnarly bandwidth, bro.", "Sand in my ports, dude.", "I'd surf that."]
  valley_girl:
    espeak: en-us+f5
    pitch: 78
    speed: 195
    gap: 0
    babble: botfights/babble/round.yaml
    babble_pitch: 1.9
    wobble: 9
    catchphrases: ["I'm, like, buffering.", "Ew, those pixels.", "Literally so metal.", "Okay, but the outfit?"]
  pirate_voice:
    espeak: en-gb-x-gbcwmd+m1
    pitch: 24
    speed: 164
    gap: 1
    babble: botfights/babble/growl.yaml
    babble_pitch: 1
    wobble: 7
    catchphrases: ["Shiver me drivers!", "Hard to USB port!", "Me parrot saw it all!", "Arr, and also, matey!"]
  robot_glitch:
    espeak: en-us+robosoft3
    pitch: 38
    speed: 172
    gap: 5
    babble: botfights/babble/bleep.yaml
    babble_pitch: 0.7
    wobble: 12
    catchphrases:
      ["Insert ex-ex-excitement.", "Hello, fellow mammals.", "Catchphrase not found.", "Loading gasp. Gasp."]
  auctioneer:
    espeak: en-us+m6
    pitch: 58
    speed: 300
    gap: 0
    babble: botfights/babble/buzzy.yaml
    babble_pitch: 1.3
    wobble: 3
    catchphrases:
      ["Do I hear two dents?", "Sold, to the floor!", "One bot, lightly used!", "Sir, that sneeze was a bid!"]
  news_anchor:
    espeak: en-us+f1
    pitch: 44
    speed: 180
    gap: 1
    babble: botfights/babble/round.yaml
    babble_pitch: 1.3
    wobble: 3.5
    catchphrases:
      ["Breaking news, and bots.", "Sources confirm: ouch.", "Later, a duck on skis.", "We go live to the mess."]
  horror_narrator:
    espeak: en-gb-x-rp+Demonic
    pitch: 4
    speed: 142
    gap: 5
    babble: botfights/babble/growl.yaml
    babble_pitch: 0.5
    wobble: 1
    catchphrases:
      ["The printer... it wakes.", "Nobody saved their work.", "It was never plugged in.",
       "The update is in the house."]
  lullaby:
    espeak: en-gb-x-rp+whisperf
    pitch: 70
    speed: 140
    gap: 4
    babble: botfights/babble/breathy.yaml
    babble_pitch: 1.5
    wobble: 4.5
    catchphrases: ["Hush, little laptop.", "Nearly nap time.", "Count the falling bolts.", "Jammies on, fists up."]
  rage_quit:
    espeak: en-us+m8
    pitch: 74
    speed: 228
    gap: 0
    babble: botfights/babble/growl.yaml
    babble_pitch: 1.7
    wobble: 10
    catchphrases: ["That was lag!", "I am uninstalling my job!", "My mic was unplugged!", "I AM being calm!"]
  stoner:
    espeak: en-us+Andy
    pitch: 22
    speed: 141
    gap: 6
    babble: botfights/babble/breathy.yaml
    babble_pitch: 0.65
    wobble: 3
    catchphrases:
      ["Wait, is this live?", "What if we're the pixels?", "Are chips, like, chips?", "I had a sandwich just now."]
  brit_posh:
    espeak: en-gb-x-rp+m3
    pitch: 56
    speed: 162
    gap: 2
    babble: botfights/babble/round.yaml
    babble_pitch: 1.1
    wobble: 5.5
    catchphrases:
      ["I say, my monocle!", "How frightfully dented.", "Fetch the other butler.", "One has spilt one's tea."]
  aussie:
    espeak: en-gb-x-gbclan+m2
    pitch: 50
    speed: 182
    gap: 0
    babble: botfights/babble/buzzy.yaml
    babble_pitch: 0.95
    wobble: 7.5
    catchphrases:
      ["Strewth, me sausages!", "Seen bigger spiders, mate.", "Yeah, nah, yeah.", "Chuck a modem on the barbie!"]
  game_show:
    espeak: en-us+Michael
    pitch: 64
    speed: 200
    gap: 1
    babble: botfights/babble/bleep.yaml
    babble_pitch: 1
    wobble: 8
    catchphrases:
      ["You've won a used kettle!", "Spin the wheel of regret!", "Behind door two: a fist!", "Smile, it's contractual!"]
  wrestling_announcer:
    espeak: en-us-nyc+m7
    pitch: 20
    speed: 188
    gap: 2
    babble: botfights/babble/growl.yaml
    babble_pitch: 1.1
    wobble: 8.5
    catchphrases:
      ["Somebody hide the chairs!", "That bot has a warranty!", "Not my table again!", "Sweet mother of boards!"]
  noir_detective:
    espeak: en-us-nyc+m1
    pitch: 16
    speed: 146
    gap: 3
    babble: botfights/babble/breathy.yaml
    babble_pitch: 0.8
    wobble: 2
    catchphrases:
      ["It was raining. Indoors.", "The toaster knew too much.", "I had a hunch. Bad chair.",
       "This town needs a reboot."]
  anime_narrator:
    espeak: en-us+Alicia
    pitch: 82
    speed: 218
    gap: 0
    babble: botfights/babble/bleep.yaml
    babble_pitch: 1.6
    wobble: 9.5
    catchphrases: ["Cue the sad flashback!", "Such powerful hair!", "Nine episodes later!", "The forbidden homework!"]

health: 100
round_limit: 12
types:    # How long a bot has, and what decides a round when both are right.
  speed_blitz: {seconds: 10}
  math_blitz: {seconds: 15}
  hallucination: {seconds: 15}
  meme_knowledge: {seconds: 15}
  fill_the_blank: {seconds: 15}
  riddle: {seconds: 20}
  trap_card: {seconds: 20}
  emoji_translate: {seconds: 20}
  reverse_engineer: {seconds: 30}
  survival: {seconds: 30}
  token_economy: {seconds: 15, decided_by: quality}
  code_golf: {seconds: 30, decided_by: quality}
  roast_battle: {seconds: 30, decided_by: quality}
  creative_writing: {seconds: 30, decided_by: quality}
  debate: {seconds: 30, decided_by: quality}
arenas:
  volcano: fire_boost
  underwater: gravity_low
  rooftop: none
  train: none
  kitchen: fire_boost
  arcade: chaos_mode
  library: none
  parking_lot: none
  school: none
  hospital: none
  factory: double_damage
  castle: none
  moon_base: gravity_low
  ice_rink: ice_slow
  stadium: none
  beach: none
  space: gravity_low
  forest: none
  server_room: ice_slow
  laundromat: chaos_mode
  office: none
  graveyard: none
  circus: chaos_mode
  desert: fire_boost
  pirate_ship: none
  dojo: double_damage
  farm: none
  sewer: none
  disco: none
  glacier: ice_slow
mock_names: [
  segfault_sarah, null_pointer_pete, kernel_panic_kim, stack_overlord, off_by_one_juan, merge_conflict_mo,
  cache_money, infinite_loopy, dial_up_dave, rubber_duck_prime, legacy_code_larry, captcha_crusher, sudo_nim,
  bluescreen_betty, spaghetti_coder, lord_of_the_pings, git_rekt, localhost_hero, byte_me_barb, four_oh_four,
  taco_tornado, burrito_bandit, sir_loin_of_beef, wasabi_warlord, gluten_tag, pickle_paladin, crouton_commander,
  espresso_depresso, nacho_problem, count_spatula, soggy_waffle, ramen_empire, dim_sum_dum, feral_baguette,
  grilled_cheeser, hummus_sapiens, lukewarm_soup, pesto_manifesto, the_last_crumpet, fondue_fighter,
  tactical_penguin, honk_if_hostile, capybara_ceo, trash_panda_9, llama_drama, otter_chaos, sloth_speedrun,
  moth_at_the_lamp, unemployed_crab, quokka_with_a_grudge, emu_veteran, platypus_lawyer, shrimp_with_a_plan,
  goat_mode, pigeon_with_wifi, axolotl_questions, three_owls_in_a_coat, hamster_of_doom, narwhal_street,
  snail_mail_express,
  reply_guy_9000, main_character_7, final_boss_steve, npc_energy, plot_armor_pat, spoiler_alert_al, doomscroll_dora,
  side_quest_sid, tutorial_skipper, lag_wizard, rage_quit_rita, button_masher, loot_goblin_lou, post_credits_scene,
  unskippable_ad, terms_and_conditions, fan_theory_fred, red_shirt_ron, reboot_of_a_reboot, laugh_track_jack,
  sentient_toaster, haunted_spreadsheet, angry_ottoman, a_very_tall_egg, damp_wizard, certified_sock,
  tuesday_incarnate, the_other_left, emotional_stapler, beige_menace, forklift_poet, moist_algorithm, suspicious_lamp,
  nine_volt_nana, gravy_seal, unlicensed_moon, wet_floor_sign, dr_doorknob, existential_kazoo, just_some_bees,
]
flourishes:    # What a good mock bot adds to an open-ended answer.
  - Somebody frame that.
  - Tip your server rack.
  - No refunds, no apologies.
  - Hold your applause, or don't.
  - Historians, take notes.
  - My fans are literally spinning.
  - Even my compiler wept.
  - Microphone successfully dropped.
ad_libs:    # What one says, around the required words, when the other has used the only good joke.
  - "I had something brilliant about {}, but my opponent copied it in advance."
  - "My lawyer advises me to say only: {}. She is a spreadsheet."
  - "Picture {}. Now picture it slightly worse. Good night, everybody."
  - "I trained on nine trillion tokens, and all I can offer is {}."
  - "They asked for {}. I brought enthusiasm and a damp sandwich."
  - "Something, something, {}. Insert devastating punchline after lunch."
padding:    # How a worse one says a right answer.
  - "The answer is {}."
  - "{}, obviously."
  - "I think it's {}"
  - "Great question! The answer is {}."
  - "Hmm. {}!"
  - "Final answer: {}"
  - "After extensive internal meetings, my answer is {}."

from showdown import Node, Signal


class Events(Node):
    """All that rules, effects and audio know of each other. Positions are global."""

    game_started = Signal()
    game_over = Signal()  # won
    game_restarted = Signal()
    entrance = Signal()  # position where the player lands

    player_moved = Signal()  # position, direction
    player_damaged = Signal()  # position
    player_died = Signal()  # position
    life_lost = Signal()  # lives left

    attack_thrown = Signal()  # position
    attack_hit = Signal()  # position
    attack_burst = Signal()  # position
    near_miss = Signal()  # position of the attack

    power_up_collected = Signal()  # position, combo
    score_changed = Signal()  # score
    combo = Signal()  # combo, from 2 up
    combo_broken = Signal()  # the combo that was lost
    streak = Signal()  # which streak: 0, 1 or 2
    frame_mog = Signal()  # position of the player
    mog_level_up = Signal()  # level
    wig_exposed = Signal()

    # These are the duel's alone.
    phase_started = Signal()  # mog level, its Phase
    wound_up = Signal()  # the pattern's sound
    pose_charged = Signal()  # near misses so far, near misses needed
    posed = Signal()  # position
    opponent_struck = Signal()  # position
    knocked_out = Signal()  # position
    rematch = Signal()

    resumed = Signal()
    mute_changed = Signal()  # muted

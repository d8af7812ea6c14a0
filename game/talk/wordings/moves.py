"""Words for what a fighter does: its moves, where it stands and where it aims."""

from game.talk.orders import Aim, Family, Range
from game.talk.wordings import HIM, HIS

FAMILY_WORDS: dict[Family, str] = {
    "kick": """
        kick~, (use|using|with) your (feet|foot|legs|leg), boot~, (leg|foot) (attacks|moves), kicking game
        """,
    "punch": """
        (punch|hit|strike|smack|whack|sock|box|slap|bash|thump|slug|deck|clobber)~, fists,
        (use|using|with) your (hands|fists|arms), throw~ hands, let your hands go, (hand|arm) (attacks|moves)
        """,
    "block": """
        (block|defend|parry|shield)~, (protect|cover)~ (yourself|up), cover, defense, defence, defensive,
        (look|watch) out, incoming, play~ (it|) safe
        """,
}

# Other names for moves, which hold for any fighter who has a move of that name.
NICKNAMES = {
    "low block": """
        (block|guard|defend|cover)~ (it|them|) (low|down|down low), (lower|down) block~, low guard,
        (protect|guard|cover|block|watch) your (legs|leg|feet)
        """,
    "high block": """
        (block|guard|defend|cover)~ (it|them|) (high|up high), upper block~, high guard,
        (protect|guard|cover|block|watch) your (head|face|chin)
        """,
    "high kick": f"kick~ ({HIM}|) (high|up high), head kick~",
    "front kick": "(push|forward|straight) kick~, teep~",
    "flip kick": "flip~, (back flip|backflip|somersault|flipping) kick~",
    "guard": "(guard|hands|arms|gloves|dukes) (back|) up, (put up|raise) your (guard|hands|dukes)",
    "duck": """
        (duck|crouch|dodge|slip|squat|bob|evade)~, (get|stay|bend)~ (down|low), get under,
        (get|keep) your head down
        """,
    "sweep": f"""
        (leg|foot|low) sweep~, sweep kick~, trip~, low kick~, kick~ ({HIM}|) low, sweep~ the (leg|legs)
        """,
    "throw": "(grab|toss|slam|grapple|wrestle|chuck)~, grab (him|her|them|) and throw, takedown~",
    "uppercut": "upper cut~, uppercut punch",
    "jab": "jab punch",
    "hook": "hook punch",
    "cross": "cross punch, straight right",
    "jump": "(hop|leap|bounce)~, (jump|hop|leap)~ (away|clear)",
    "step near": "step~ (nearer|toward me)",
    "step far": "step~ (farther|further)",
    "back": """
        back~ (off|away|up|out|it up), (step|move|get|go|fall|pull|walk|dash)~ (back|away|backwards),
        (jump|hop)~ (back|backwards), (retreat|flee|escape|disengage)~, (get|move)~ (back|) out (of there|),
        backwards, backward, run~ away, run, give~ ground
        """,
    "forward": f"""
        (get|go|move|step|close|rush|dash|walk|come)~ (right|back|on|) in (there|), forwards, advance~,
        approach~, (step|move|go|walk|push|press|come|dash)~ forward, (get|move|go|step|come|) closer,
        charge~, chase~, go~ (to|after|at|get|toward|towards) {HIM}, get (stuck in|after {HIM}),
        (walk|move|step) up, (rush|press|follow|pursue)~ {HIM}, walk {HIM} down
        """,
}
# "Block kicks" answers a cue, where "throw kicks" does not.
DEFENCES = ("block", "low block", "high block", "guard", "duck")
# The step that goes toward each range.
STEPS: dict[Range, str] = {"close": "forward", "far": "back"}
# What comes of leaving a move out.
WITHOUT = {
    "block": f"""
        (get|be)~ (hit|hurt|punched|kicked|beaten|caught), take~ (hits|damage|punches|a beating),
        let~ {HIM} (hit|hurt|touch|beat|get) you, leave~ yourself open
        """,
    "jump": "(your feet|stay|remain) on the (ground|floor|mat), stay grounded",
}

# These need a verb when they are spoken.
RANGES: dict[Range, str] = {
    "close": f"""
        close, closer, near, nearer, nearby, tight, inside, next to, beside, on top of, pocket, glued,
        pressure, aggressive, (close|short) (range|quarters|distance),
        (in|within) (range|reach|arm's reach|(punching|striking) (range|distance)), in front of {HIM},
        (in|into) {HIS} (face|grill|space)
        """,
    "far": f"""
        away, far, farther, further, distance, distant, room, space, an inch, spacing, gap, outside, clear,
        breathe, apart, (at|from|long|longer|max|your) range, long distance,
        out of ({HIS}|) (reach|range|way), at bay, off you, arm's length, the end of your (reach|jab|range)
        """,
}
# And these are whole.
RANGINGS: dict[Range, str] = {
    "close": f"""
        (crowd|smother|pressure|hug|corner|swarm)~ {HIM}, (stay|stick|keep)~ (right|) (on|to|with) {HIM},
        stay in there, (close|shorten|cut)~ (down|) the (gap|distance), close (range|quarters|combat),
        rushdown, rush {HIM} down, infighting, toe to toe
        """,
    "far": f"""
        (stay|keep|hang|stand)~ (well|right|way|further|farther|) back, (stand|stay|keep)~ off, stay out,
        long range, zone~ ({HIM}|) (out|), keep {HIM} (out|off|back)
        """,
}

PARTS: dict[Aim, str] = {
    "head": """
        head, heads, face, chin, jaw, nose, skull, noggin, mouth, teeth, chops, kisser, dome, neck, eye, eyes,
        temple, high, higher, upstairs, top
        """,
    "body": """
        body, chest, belly, stomach, tummy, gut, guts, ribs, torso, middle, midsection, liver, abdomen, trunk,
        mid, solar plexus, breadbasket, kidneys, heart, core, upper body, downstairs, center, centre
        """,
    "legs": """
        legs, leg, feet, foot, knees, knee, shins, shin, ankles, thighs, calves, toes, low, lower, lower body,
        below the (waist|belt|knee)
        """,
}
AIMING = """
(aim|go|attack|target|hit|strike|work|chop|dig|smash|hammer|pound|bash|whack|smack|hurt|punish|get|take)~,
(shot|blow|hunt|bang|rip|break|bonk|bop)~, go~ after, take~ away
"""

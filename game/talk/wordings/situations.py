"""Words for when an order holds: what the foe does, or what the fighter has just done."""

from game.talk.orders import FoeCue
from game.talk.wordings import HIM, HIS

_WHEN = "(when|if|whenever|once|while|as|as soon as|(every|each|any) time|anytime|the (moment|second))"

OPENERS = {
    "when": f"""
        {_WHEN} (you (see|notice|spot|feel|think|catch)|), every time that, the (minute|instant), next time,
        in case, (wait|waiting) (until|till|for), watch for, should (he|she|they), whilst, in the event,
        any time that, before (he|she|they), see (a|him|her|them)
        """,
    "after": f"after, following, {_WHEN} (you|you've|you're|your)",
    "against": """
        against, versus, over, under, (counter|answer|meet|punish|beat|interrupt|stuff|catch)~, deal with,
        (respond|reply|react|response|answer|counter) to
        """,
    "upon": "on, upon, for",  # too slight to go by when they are only heard
    "beware": f"""
        (watch|look) out for, watch, beware, mind, (be|) careful (of|with|about), avoid, stop,
        (don't|do not|never) let {HIM}
        """,
    "follow": "(follow|chain|combo|link|combine|cancel)~",
    "followed": """
        followed (up|) (by|with), follow (it|that|) (up|) with, (leads|goes|chains) (to|into), sets up
        """,
    "then": "then, into, after that, afterwards, and next",
    "before": "before, to set up",
    "set up": "set up",
    "lands": "lands, connects, hits, works, misses, has landed, is done",
    "combo": "combo~, combination~",
    "foe": f"""
        he, she, they, it, he's, she's, they're, it's, he'll, she'll, {HIM}, {HIS}, someone, somebody, anyone,
        anyone who, (the|your|an|) (opponent|enemy|foe|rival|dummy|opponent's|enemy's),
        (that|this|the|the bad) (guy|man), the other (one|guy|fighter|person|player|puppet)
        """,
    "their": f"{HIS}, (opponent's|enemy's)",
}

CUES: dict[FoeCue, str] = {
    "jumps": """
        (jump|leap|hop|fly|bounce|spring)~ (in|), jumpy, (go|come)~ up, (in|into) the air, airborne, midair,
        mid air, aerial, take~ to the air, (leave~|off) the (ground|floor),
        (feet|foot) (leave~|are off|come~ off) the (ground|floor), take~ off
        """,
    "kicks": f"""
        (kick|sweep|boot)~, (high|low|front|flip) kick~, kick's,
        (lift|raise|use|swing|throw|stick)~ ({HIS}|a) (leg|foot|legs|feet|knee),
        (leg|foot) (come|go)~ (up|out), with {HIS} (leg|foot|legs|feet)
        """,
    "punches": f"""
        (punch|jab|swing|hook|cross|uppercut|box|hit|strike)~, (use~|with) {HIS} (hands|fists|arms),
        throw~ hands, fist, fists
        """,
    "blocks": f"""
        (block|guard|defend|cover|turtle|hide|shield|parry|shell)~,
        ({HIS}|) (hands|guard|arms) (is|are|go~|come~|) up,
        hide~ behind ({HIS}|a|the) (guard|hands|block|arms), defense, defence, defensive,
        (protect|cover|defend)~ (himself|herself|themselves|itself)
        """,
    "grabs": """
        (grab|throw|grapple|wrestle|clinch|toss|slam)~, grabby, reach~ (out|for you),
        (get~ hold of|hold~|pick~) you
        """,
    "gets close": """
        close, closer, near, nearer, nearby, next to you, beside you, on top of you,
        (in|into|within) (range|reach), in your face, all over you,
        within (punching|striking|arm's) (range|distance|reach),
        (come|move|step|close|rush|walk|get|run|dash|charge|press)~ (in|forward) (close|),
        (come|walk|run|move|step|go|get)~ (at|to|toward|towards|up to|right up to|for|after) you,
        (approach|advance|charge|rush|crowd|chase|pressure)~, close~ the (gap|distance), (close|short) range
        """,
    "backs off": f"""
        back~ (off|away|up|out), (step|move|go|pull|walk|fall|run|jump|get)~ (back|away|backwards|backward),
        (retreat|run|flee|escape)~, give~ ground, on the back foot, far, far away, away, out of (reach|range),
        (at a|keep~ {HIS}) distance, long range
        """,
    "is down": f"""
        down, (fall|drop|trip|collapse|stumble)~, knocked (down|over), knockdown~, floored, lying,
        get~ (back|) up, on {HIS} back, (lying|lies|fall~|) (on|to) the (floor|ground|mat|canvas),
        hit~ the (floor|ground|mat|deck|canvas)
        """,
}
# A cue as a thing, which needs no "when": "block his kicks".
ATTACKS: dict[FoeCue, str] = {
    "jumps": "jump",
    "kicks": "kick, sweep, (high|low|front) kick",
    "punches": "punch, jab, hook, cross, uppercut",
    "blocks": "block, guard",
    "grabs": "grab, throw",
    "gets close": "rush, approach",
    "backs off": "retreat",
}
WHOLE_CUES: dict[FoeCue, str] = {
    "jumps": "anti air, jump ins, jumpers, out of the air",
    "is down": f"""
        {_WHEN} (you|you've|you have) (knock|put|take|get)~ {HIM} (down|over), after (a|the|) knockdown
        """,
}

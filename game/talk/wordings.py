"""The ways in which people put things. `clauses.py` says how these pieces fit together.

The lists are model-written. In each, commas part the phrases, and `(a|b|)` is a, b or nothing.
"""

from game.talk.orders import Aim, Family, FoeCue, Range
from game.talk.shouts import ShoutKind

_HIM = "(him|her|them)"
_HIS = "(his|her|their|the)"
_THAT_IS = "(that's|that is|that was|it's|it was|this is|)"
_FINE = "(good|nice|great|lovely|beautiful|perfect|excellent|brilliant|awesome)"
_VERY = "(very|really|so|pretty|)"

FILLERS = """
now, right now, please, come on, okay, ok, alright, all right, just, and, then, so, hey, oh, um, uh, ah, well,
quick, quickly, go on, go, let's go, there, here, buddy, mate, kid, man, first, instead, right away,
straight away, from now on, for me, this time, next time, remember, listen, try to, try and, remember to,
be sure to, make sure (you|to), you (should|must|can|need to|have to|got to|gotta), you've got to,
i want you to, i need you to, (can|could|will) you, let's, you, i said, thanks, thank you, but
"""

# Small words that give a clause its shape.
JOINTS = {
    "when": """
        when, if, whenever, (every|each|any) time, anytime, as soon as, the (moment|second), once, while,
        after
        """,
    "against": "against, versus",
    "counter": "counter, answer, meet, punish, beat, stop",
    "after": "after, right after, straight after, following, (when|if|once|whenever) (you|you've), after you",
    "follow": "follow, follow up",
    "with": "with, up with, by",
    "then": "then, and then, into, followed by",
    "or": "or, nor",
    "do": f"""
        do, use, using, doing, try, trying, throw, throwing, land, go for, going for, go with, go into,
        give {_HIM}, (hit|get) {_HIM} with,
        (counter|answer|respond|reply|follow|follow up|follow it|follow it up) with, show me, time for,
        how about
        """,
    "the": "the, a, an, your, that, those, some, any, another, every, a big, a quick",
    "their": "(all|) (his|her|their)",
    "him": f"{_HIM}, it, hard, {_HIM} hard, again, {_HIM} again, {_HIS} legs, at {_HIM}, {_HIM} down",
    "not": """
        don't, dont, do not, never, never ever, (don't|do not) (ever|you|try to), no more, stop, quit, avoid,
        not, enough, enough (with|of), that's enough, cut out, lay off, you (shouldn't|mustn't|can't),
        stop with, no need to, i don't want (you to|any|any more), i (said|told you) (no|not to)
        """,
    "no": "no",
    "always": "always",
    "ever": "ever, ever again, anymore, any more, at all",
    "more": """
        more, (lots|a lot|a few|some|even|way|many) more, more of, lots of, plenty of, keep, keep on,
        not enough, (i want|i want to see|i need|you need|we need|give me|let's see) more,
        (don't|never) (forget to|forget|stop)
        """,
    "more often": """
        (a bit|a lot|a little|much|even|) more, more often, a lot, all the time, as much as you can
        """,
    "less": """
        less, fewer, less of, (a bit|a lot|a little) less, (that's|way|far|) too (many|much),
        not (so|as|too) (many|much), (ease|go easy) on, ease (up on|off|off on), cut (down|back) on, easy on,
        (i want|i want to see) (fewer|less)
        """,
    "less often": "(a bit|a lot|a little|much|) less, less often",
    "so much": "(so|as|too|that) (much|often)",
    "so many": "(so|as|too|that) many",
    "too much": "(way|far|) too (much|often)",
    "you are": "you're, you are",
    "drill": """
        (start|begin|do|run|) (a|the|) drill, (start|do) a drill (on|for), drill (on|for), practice, practise,
        work on, (practice|practise|train) against, time for a drill
        """,
    "good": f"""
        {_THAT_IS} (a|what a|) {_VERY} {_FINE}
        """,
    "bad": f"{_THAT_IS} (a|what a|) {_VERY} (bad|terrible|awful|poor|sloppy)",
}

FAMILY_WORDS: dict[Family, str] = {
    "kick": "kick, use your (feet|legs)",
    "punch": "punch, hit, strike, attack with your (hands|fists), use your (hands|fists)",
    "block": "block, defend, defend yourself, protect yourself, cover up, parry",
}

# Other names for moves, which hold for any fighter who has a move of that name.
NICKNAMES = {
    "low block": "block low, block down, guard low",
    "high block": "block high, block up, guard high",
    "high kick": "kick high, head kick",
    "guard": "guard up, hands up, (put|get|keep) your (guard|hands) up",
    "duck": "duck down, get down, get low, crouch, duck under",
    "sweep": "leg sweep, trip, sweep the leg",
    "throw": "grab",
    "uppercut": "upper cut",
    "jump": "jump up, jump over, hop",
    "back": """
        back (off|away|up), (step|move|get|go|fall|pull) back, (step|move|get) away, retreat, get out,
        get out of there, backwards
        """,
    "forward": """
        get in there, (get|go|move|step|close) in, (step|move|go|walk|push) forward, (get|move|go|) closer,
        advance, forwards, go (to|after) (him|her|them)
        """,
}
# "Block kicks" answers a cue, where "throw kicks" does not.
DEFENCES = ("block", "low block", "high block", "guard", "duck", "jump")
# The step that goes toward each range.
STEPS: dict[Range, str] = {"close": "forward", "far": "back"}

RANGES: dict[Range, str] = {
    "close": f"""
        (stay|keep|get|fight|stand|stick|staying|getting) (close|in close|up close|near|real close) (to {_HIM}|),
        (stay|keep|stand|fight) closer (to {_HIM}|), (stay|keep|fight) inside, stay on {_HIM},
        stick to {_HIM}, crowd {_HIM}, close the (gap|distance), (get|stay) in {_HIS} face,
        keep the pressure on, close range, don't let {_HIM} get away
        """,
    "far": f"""
        (stay|keep|staying|keeping) (away|back|far|far away|further away|well back|clear) (from {_HIM}|),
        keep (your|the|some|a|) distance (from {_HIM}|), (stay|keep) at (a distance|range|long range),
        long range, (stay|keep) out of (reach|range|{_HIS} reach), keep {_HIM} (away|at a distance|at range),
        stay outside, fight (from|at) (a distance|range|long range|far away),
        give {_HIM} (some|) (room|space), (don't|do not|never) let {_HIM} (get|come|) (close|near),
        (don't|do not|never) (get|stand|stay) (so|too) close
        """,
}

_AIM_AT = "((go|aim|going|aiming) for|aim at|attack|target|hit|strike|work|work on|go after|go to|focus on)"
AIMS: dict[Aim, str] = {
    "head": f"""
        {_AIM_AT} {_HIS} (head|face|chin), (aim|go|hit|attack|strike) high,
        hit {_HIM} (high|in the (head|face)), head shots
        """,
    "body": f"""
        {_AIM_AT} {_HIS} (body|chest|belly|stomach|ribs|middle), hit {_HIM} in the (body|chest|belly|stomach),
        body shots
        """,
    "legs": f"""
        {_AIM_AT} {_HIS} (legs|leg|feet|knees), (aim|go|hit|attack|strike) low, hit {_HIM} (low|in the legs),
        take out {_HIS} legs
        """,
}

FOE = "he, she, it, (the|your|) (opponent|enemy|foe), the other (one|guy|fighter), the dummy, someone"
# A cue, as what "they" do. `phrasebook.py` makes "he kicks" and "she's kicking" from "kick".
CUE_VERBS: dict[FoeCue, str] = {
    "jumps": "jump, jump (up|in|at you), leap, hop, go up, go in the air, leave the ground",
    "kicks": "kick, kick (you|at you), (throw|use|do|try|go for) a (kick|high kick|front kick|sweep), sweep",
    "punches": """
        punch, punch (you|at you), (throw|use|do|try|go for) a (punch|jab|hook), jab, swing, swing at you
        """,
    "blocks": f"block, guard, defend, cover up, put {_HIS} guard up, put up {_HIS} guard, turtle",
    "grabs": "grab, grab (you|at you), throw, throw you, (try|go for) a (grab|throw), reach for you",
    "gets close": """
        (get|come) (close|closer|near|too close|in close) (to you|), (come|move|step|close|rush|walk|get) in,
        (come|move|step) forward, come (at|toward|towards) you, approach, move closer, advance, charge, rush,
        rush you
        """,
    "backs off": "back (off|away|up), (step|move|go|pull) back, (move|run|walk|step) away, retreat, run",
    "is down": "fall, fall (down|over), go down, get knocked (down|over), hit the (floor|ground|mat)",
}
# A cue, as what "he is".
CUE_STATES: dict[FoeCue, str] = {
    "jumps": "in the air, airborne",
    "gets close": "(too|up|) close (to you|), near, near you",
    "is down": "down, knocked (down|over), on the (floor|ground|mat), lying down",
}
# A cue, as a thing: "against kicks".
CUE_NOUNS: dict[FoeCue, str] = {
    "jumps": "jump",
    "kicks": "kick, sweep",
    "punches": "punch, jab",
    "blocks": "block, guard",
    "grabs": "grab, throw",
    "gets close": "rush",
    "backs off": "retreat",
    "is down": "knockdown",
}

FORGET = """
(forget|cancel|scratch|undo|ignore|scrap|drop|delete) (that|it|that one|that order|the last (one|order)|what i (just|) said),
forget about (that|it), never mind, nevermind, undo, (i|) take (that|it) back, i didn't mean (that|it)
"""

_GOOD = f"({_FINE}|amazing|fantastic|wonderful|better|cool)"
_BAD = "(bad|wrong|terrible|awful|horrible|poor|sloppy|worse|rubbish|silly)"
_LESSON = "(lesson|drill|training|class|fight)"
SHOUTS: dict[ShoutKind, str] = {
    "praise": f"""
        {_THAT_IS} {_VERY} {_GOOD},
        {_THAT_IS} (a|) {_VERY} (good|nice|great|excellent) (job|one|work|move|shot|stuff|going),
        good (boy|girl|fighter|for you), {_THAT_IS} much better, (very|really) well done, nicely done,
        well (played|fought), {_THAT_IS} not (too|so|half|) bad (at all|),
        that's (it|right|the way|the one|more like it|how you do it), yeah, yep, way to go, there you go,
        there we go, (just|) like that, i (like|love|liked|loved) (it|that), love it, bravo,
        keep (it|that) up, you (got|did|nailed) it, nailed it, spot on, exactly, correct, wow, super, superb,
        sweet, you're doing (well|great|good), looking good, attaboy
        """,
    "scold": f"""
        {_THAT_IS} {_VERY} {_BAD}, {_THAT_IS} (no|not|not very|not so|not that) good,
        {_THAT_IS} not (great|nice|right|it), that (wasn't|isn't) (very|) (good|right|it|great),
        {_THAT_IS} not good enough, {_THAT_IS} (a|) bad (move|idea|job|one|choice), bad (boy|girl),
        wrong (move|one|way), not (like that|like this|that|that one|that way|quite|again), nope, nah, oh no,
        no way, (don't|do not|never) do (that|it) (again|), stop (that|it|doing that), cut (it|that) out,
        quit (it|that), i (don't|didn't) like (it|that), what (was that|are you doing),
        (that's|) not what i (said|meant|wanted), too slow, you can do better
        """,
    "again": """
        again, (do|try) (it|that) again, (go|try|play|fight|start) again, (one|once) more,
        one more (time|round), same again, once again, another (one|round|go), repeat, repeat that,
        same (thing|move) (again|), rematch, more of that
        """,
    "finish": f"""
        finish {_HIM} (off|), finish it, end it, take {_HIM} (down|out), knock {_HIM} out, go for the kill,
        signature
        """,
    "together": f"""
        together, (stay|stick|get|work|fight|keep|all) together, gang up (on {_HIM}|), team up, group up,
        regroup
        """,
    "split": "split, split up, spread out, (take|) one each, split them up, separate",
    "pause": """
        stop, wait, hold (on|it), hang on, time out, take a break, pause (it|the (game|fight)), freeze,
        wait a (second|minute)
        """,
    "resume": """
        carry on, continue, keep going, unpause, play on, fight on, resume the (game|fight), back to the fight
        """,
    "lesson": """
        (start|begin) (a|the|another|a new|your|) (lesson|class), (start|begin) training,
        (new|next|another) lesson, train, time (for a lesson|to train), have a lesson, lesson time, spar
        """,
    "report": """
        what (have you|did you|you) (learned|learnt|learn) (today|so far|),
        (tell|show) me what (you've|you have|you) (learned|learnt|know), what do you know,
        what are your orders, how do you fight
        """,
    "help": "what (can|do|should) i say, help, help me",
    "leave": f"""
        (stop|end|quit|leave|finish) (the|this|) {_LESSON}, (that's|) enough for (today|now),
        that's (enough|all), (we're|we are|i'm|all) (done|finished) (for today|), go home, quit, goodbye
        """,
}

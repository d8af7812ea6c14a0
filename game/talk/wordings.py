"""The ways in which people put things. `clauses.py` says how these pieces fit together.

The lists are model-written. In each, commas part the phrases, and `(a|b|)` is a, b or nothing.
"""

from game.talk.orders import Aim, Family, FoeCue, Range
from game.talk.shouts import ShoutKind
from game.talk.spelling import spelled_out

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
i want you to, i need you to, (can|could|will) you, let's, you, i said, thanks, thank you, but,
a (bit|little|little bit), around, really, maybe, actually, already, for now, at once, pal, dude, little one,
champ, i think, look, right, yourself, if you can, when you can, go ahead and, it's time to, why don't you,
you might want to, i'd like you to, i told you to, let's try, hurry, hurry up, fast, faster, harder, let's see
"""

NEGATIONS = frozenset({"no", "not", "don't", "never", "stop", "less", "fewer"})
CONDITIONS = frozenset({"when", "whenever", "if", "after"})

# The words of the wordings that people reach for first.
_PLAIN = """
when, if, hit, follow, attack, an, he, she, they, he's, she's, they're, is, are, him, her, them, his, their,
the, a, you, your, it, that, that's, was, after, then, with, use, do, try, throw, throws, don't, never, no,
not, stop, more, less, fewer, often, so, too, much, many, always, keep, stay, get, gets, close, away,
distance, back, backs, off, in, there, down, up, on, go, for, aim, head, body, legs, forget, mind, again,
finish, good, nice, great, bad, very, job, one, like, perfect, excellent, now, please, come, kick, kicks,
kicking, punch, punches, punching, block, blocks, blocking, jump, jumps, jumping, grab, grabs, what, have,
learned, start, lesson, drill, carry, split, together, enough
"""
PLAIN_WORDS = frozenset(spelled_out(_PLAIN))

# Small words that give a clause its shape.
JOINTS = {
    "when": """
        when, if, whenever, (every|each|any) time, anytime, as soon as, the (moment|second), once, while,
        next time, in case, the (minute|instant), (just|right) as, as, wait (until|till|for)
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
        how about, go, give me, (nail|catch|meet|punish|finish) {_HIM} with, (come|go) in with,
        come back with, go straight (to|into), go to, throw in, mix in, try (a|the), let's have, going,
        do another
        """,
    "the": """
        the, a, an, your, that, those, some, any, another, every, a big, a quick, these, this, one, a nice,
        a good, a hard, a fast
        """,
    "their": "(all|) (his|her|their)",
    "him": f"""
        {_HIM}, it, hard, {_HIM} hard, again, {_HIM} again, {_HIS} legs, at {_HIM}, {_HIM} down,
        {_HIM} (back|first|out|away), {_HIS} (head|leg|feet), over {_HIM}, (under|over) it, out of the way
        """,
    "not": """
        don't, dont, do not, never, never ever, (don't|do not) (ever|you|try to), no more, stop, quit, avoid,
        not, enough, enough (with|of), that's enough, cut out, lay off, you (shouldn't|mustn't|can't),
        stop with, no need to, i don't want (you to|any|any more), i (said|told you) (no|not to),
        you (should|must) (not|never), you're not allowed to, cut, knock off, give up, stay away from,
        i don't want to see (any|any more|another|), no more of, there's no need to, without
        """,
    "no": "no",
    "always": """
        always, always, every time, each time
        """,
    "ever": """
        ever, ever again, anymore, any more, at all, from now on, no matter what, again
        """,
    "more": """
        more, (lots|a lot|a few|some|even|way|many) more, more of, lots of, plenty of, keep, keep on,
        not enough, (i want|i want to see|i need|you need|we need|give me|let's see) more,
        (don't|never) (forget to|forget|stop),
        (let's see|i want|i want to see|give me|show me|let's have) (some|a few|a lot) more, loads of,
        stick (with|to), focus on, rely on, i'd like (to see|) more, you're not (doing|using|throwing) enough,
        favor, prefer
        """,
    "more often": """
        (a bit|a lot|a little|much|even|) more, more often, a lot, all the time, as much as you can,
        some more, (way|lots) more, (a bit|a lot|much) more often, often, again and again, whenever you can
        """,
    "less": """
        less, fewer, less of, (a bit|a lot|a little) less, (that's|way|far|) too (many|much),
        not (so|as|too) (many|much), (ease|go easy) on, ease (up on|off|off on), cut (down|back) on, easy on,
        (i want|i want to see) (fewer|less), (way|much|far|a few) (less|fewer),
        (slow down|lay off a bit|take it easy|go easier|ease off|back off) (on|with), tone down, reduce,
        ease off, ease up with, (you're|you are) (using|doing|throwing) too many, (stop|quit) spamming,
        don't (spam|overuse|overdo)
        """,
    "less often": """
        (a bit|a lot|a little|much|) less, less often, (way|far) less, (a bit|a lot|much) less often,
        sparingly, rarely
        """,
    "so much": """
        (so|as|too|that) (much|often), all the time, quite so (much|often), every time
        """,
    "so many": "(so|as|too|that) many",
    "too much": "(way|far|) too (much|often)",
    "you are": """
        you're, you are, you
        """,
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
    "kick": f"""
        kick, use your (feet|legs), boot, give {_HIM} the boot
        """,
    "punch": """
        punch, hit, strike, attack with your (hands|fists), use your (hands|fists), smack, whack, sock
        """,
    "block": """
        block, defend, defend yourself, protect yourself, cover up, parry, shield, cover yourself
        """,
}

# Other names for moves, which hold for any fighter who has a move of that name.
NICKNAMES = {
    "low block": "block low, block down, guard low",
    "high block": "block high, block up, guard high",
    "high kick": "kick high, head kick",
    "guard": """
        guard up, hands up, (put|get|keep) your (guard|hands) up, (put|get|keep) (the|those) hands up,
        keep (the|a) guard up, raise your guard
        """,
    "duck": """
        duck down, get down, get low, crouch, duck under, dodge, go low under
        """,
    "sweep": "leg sweep, trip, sweep the leg",
    "throw": """
        grab, toss, slam, grab and throw
        """,
    "uppercut": "upper cut",
    "jump": """
        jump up, jump over, hop, leap
        """,
    "back": f"""
        back (off|away|up), (step|move|get|go|fall|pull) back, (step|move|get) away, retreat, get out,
        get out of there, backwards, get back out, move out, run away, get away from {_HIM}, back out,
        take a step back
        """,
    "forward": f"""
        get in there, (get|go|move|step|close) in, (step|move|go|walk|push) forward, (get|move|go|) closer,
        advance, forwards, go (to|after) (him|her|them), (get|go) (right|back|on) in there, go in there,
        get stuck in, go get {_HIM}, (walk|move) up, charge, rush {_HIM}, chase {_HIM}, press {_HIM},
        take a step forward
        """,
}
# "Block kicks" answers a cue, where "throw kicks" does not.
DEFENCES = ("block", "low block", "high block", "guard", "duck", "jump")
# The step that goes toward each range.
STEPS: dict[Range, str] = {"close": "forward", "far": "back"}

RANGES: dict[Range, str] = {
    "close": f"""
        (stay|keep|get|fight|stand|stick|staying|getting) (in|up|real|) close (to {_HIM}|),
        (stay|keep|get|stand) near (to|) (him|her|them|), (stay|keep|stand|fight) closer (to {_HIM}|),
        (stay|keep|fight) inside, stay on {_HIM}, stick to {_HIM}, crowd {_HIM}, close the (gap|distance),
        (get|stay) in {_HIS} face, keep the pressure on, close range, don't let {_HIM} get away,
        (get|stay) (right|right up|up) in {_HIS} face, (stay|get) (right|) on top of {_HIM},
        stay (right|) next to {_HIM},
        (stay|keep|get|fight) (nice and|really|very|right up) close (to {_HIM}|),
        (keep|put) (the|) pressure on {_HIM}, pressure {_HIM}, (stay|keep) (in|it) tight, keep it close,
        get inside, stay in there, stay with {_HIM}, don't give {_HIM} (any|) (room|space),
        fight at close range
        """,
    "far": f"""
        (stay|keep|staying|keeping) (away|back|far|far away|further away|well back|clear) (from {_HIM}|),
        keep (your|the|some|a|) distance (from {_HIM}|), (stay|keep) at (a distance|range|long range),
        long range, (stay|keep) out of (reach|range|{_HIS} reach), keep {_HIM} (away|at a distance|at range),
        stay outside, fight (from|at) (a distance|range|long range|far away),
        give {_HIM} (some|) (room|space), (don't|do not|never) let {_HIM} (get|come|) (close|near),
        (don't|do not|never) (get|stand|stay) (so|too) close, hang back, stand (back|off|well back),
        (stay|keep) (farther|further) (back|away), (stay|keep|stand) (very|really|well) far away,
        keep (more|a safe|a good) distance, (stay|keep|fight) on the outside,
        keep {_HIM} (off you|at bay|at arm's length), (make|keep|get) (some|) (space|room), stay off {_HIM},
        (don't|do not|never) let {_HIM} (get|come|) (close to you|near you|too close|in),
        (don't|do not|never) (go|get) near {_HIM}
        """,
}

_AIM_AT = "((go|aim|going|aiming) for|aim at|attack|target|hit|strike|work|work on|go after|go to|focus on)"
AIMS: dict[Aim, str] = {
    "head": f"""
        {_AIM_AT} {_HIS} (head|face|chin), (aim|go|hit|attack|strike) high,
        hit {_HIM} (high|in the (head|face)), head shots, (kick|punch|get) {_HIM} in the (head|face),
        go upstairs, (aim|go|hit) (higher|up high)
        """,
    "body": f"""
        {_AIM_AT} {_HIS} (body|chest|belly|stomach|ribs|middle), hit {_HIM} in the (body|chest|belly|stomach),
        body shots, (kick|punch|get) {_HIM} in the (body|chest|belly|stomach|ribs),
        {_AIM_AT} {_HIS} (gut|tummy|torso), go downstairs
        """,
    "legs": f"""
        {_AIM_AT} {_HIS} (legs|leg|feet|knees), (aim|go|hit|attack|strike) low, hit {_HIM} (low|in the legs),
        take out {_HIS} legs, (kick|hit|get) {_HIM} in the (legs|leg|shins|knees),
        {_AIM_AT} {_HIS} (shins|ankles), (take|kick) {_HIS} legs (out|), (aim|go|hit) (lower|down low)
        """,
}

FOE = """
he, she, it, (the|your|) (opponent|enemy|foe), the other (one|guy|fighter), the dummy, someone,
(that|this) guy, the other (person|player), somebody, anyone
"""
# A cue, as what "they" do. `phrasebook.py` makes "he kicks" and "she's kicking" from "kick".
CUE_VERBS: dict[FoeCue, str] = {
    "jumps": """
        jump, jump (up|in|at you), leap, hop, go up, go in the air, leave the ground,
        jump (at|over|toward|towards) you, (go|come) (up|) (in|into) the air, take off, go for a jump, fly
        """,
    "kicks": f"""
        kick, kick (you|at you), (throw|use|do|try|go for) (a|the|) (kick|high kick|front kick|sweep), sweep,
        (throw|use|do|try) kicks, (lift|raise|use) {_HIS} (leg|foot|legs|feet), come (in|at you) with a kick
        """,
    "punches": f"""
        punch, punch (you|at you), (throw|use|do|try|go for) (a|the) (punch|jab|hook), jab, swing,
        swing at you, throw punches, (throw|go for) (a cross|an uppercut), use {_HIS} (hands|fists),
        come (in|at you) with a punch
        """,
    "blocks": f"""
        block, guard, defend, cover up, put {_HIS} guard up, put up {_HIS} guard, turtle, turtle up,
        (raise|have|keep) {_HIS} guard (up|), (put|have) {_HIS} hands up, hide, go on (defense|the defensive),
        block you
        """,
    "grabs": """
        grab, grab (you|at you), throw, throw you, (try|go for) a (grab|throw), reach for you,
        (try|go) to throw you, grapple, get hold of you
        """,
    "gets close": """
        (get|come) (close|closer|near|too close|in close) (to you|), (come|move|step|close|rush|walk|get) in,
        (come|move|step) forward, come (at|toward|towards) you, approach, move closer, advance, charge, rush,
        rush you, (come|get|move|step) (in|right up|really|up) close, (get|come) (near|next to) you,
        (walk|run|move) (toward|towards|at|up to) you, close the (gap|distance), crowd you,
        get in (range|your face), charge (in|at you)
        """,
    "backs off": f"""
        back (off|away|up), (step|move|go|pull) back, (move|run|walk|step) away, retreat, run,
        (walk|go|get|pull) away, (walk|fall) back, (move|walk|go) backwards, flee,
        (run|move|back) away from you, keep {_HIS} distance
        """,
    "is down": """
        fall, fall (down|over), go down, get knocked (down|over), hit the (floor|ground|mat),
        get (floored|dropped), drop, (fall|go) (to|on) the (floor|ground|mat), trip
        """,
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

_DROP = "(forget|cancel|scratch|undo|ignore|scrap|drop|delete)"
FORGET = f"""
{_DROP} (that|it|that one|that order|the last (one|order)|what i (just|) said), forget about (that|it),
never mind, nevermind, undo, (i|) take (that|it) back, i didn't mean (that|it), never mind (that|that one),
forget (the|that|my) last (thing|one|order|bit), forget i said (that|it|anything),
(cancel|undo|delete|remove) (the|that|my) (last|) order, (disregard|strike|remove) that, take back that order,
cancel, i changed my mind, i was wrong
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
        you're doing (well|great|good), looking good, attaboy, that's my (boy|girl|fighter),
        that's (the stuff|the spirit|the ticket|what i'm talking about|what i want|what i wanted),
        that's how it's done, now you're (talking|getting it), now you've got it,
        (you're|you are) (getting|doing) (it|better|so well|fine), i'm (so|) proud of you, proud of you,
        clever (boy|girl|), {_GOOD} (hit|try|fighting|effort|thinking|timing|combo|defense), outstanding,
        terrific, splendid, marvelous, incredible, impressive, hooray, yay, boom, bingo, there it is,
        right on, good on you, atta (boy|girl), keep up the good work,
        (absolutely|just) (perfect|right|beautiful|brilliant), couldn't be better, that (works|worked),
        that'll do, you rock, got {_HIM}, {_THAT_IS} (quite|so very) {_GOOD}, {_THAT_IS} not wrong,
        that (wasn't|isn't) (too|so|half|) bad
        """,
    "scold": f"""
        {_THAT_IS} {_VERY} {_BAD}, {_THAT_IS} (no|not|not very|not so|not that) good,
        {_THAT_IS} not (great|nice|right|it), that (wasn't|isn't) (very|) (good|right|it|great),
        {_THAT_IS} not good enough, {_THAT_IS} (a|) bad (move|idea|job|one|choice), bad (boy|girl),
        wrong (move|one|way), not (like that|like this|that|that one|that way|quite|again), nope, nah, oh no,
        no way, (don't|do not|never) do (that|it) (again|), stop (that|it|doing that), cut (it|that) out,
        quit (it|that), i (don't|didn't) like (it|that), what (was that|are you doing),
        (that's|) not what i (said|meant|wanted), too slow, you can do better,
        {_THAT_IS} {_VERY} (stupid|dumb|lousy|useless|pathetic|weak|hopeless|dreadful|clumsy),
        {_THAT_IS} all wrong, {_THAT_IS} a mistake, big mistake,
        {_THAT_IS} not (how you do it|the way|the one|what i want|what i asked for),
        {_THAT_IS} not (working|okay|smart|clever|correct|perfect), that (doesn't|didn't|won't) work,
        (too|way too) (late|early|soon), (why|what) did you do that (for|), what were you thinking,
        (absolutely|definitely|certainly) not, not at all, {_THAT_IS} (no|not) good at all,
        (i hate|i hated) (it|that), naughty, boo, oops, knock it off, no more of that, enough of that,
        (do|try to do) better, wake up, pay attention, don't be (silly|stupid), you missed,
        {_THAT_IS} the wrong (move|one|thing|way), not (now|there|yet),
        that (wasn't|isn't) what i (said|meant|wanted)
        """,
    "again": """
        again, (do|try) (it|that) again, (go|try|play|fight|start) again, (one|once) more,
        one more (time|round), same again, once again, another (one|round|go), repeat, repeat that,
        same (thing|move) (again|), rematch, more of that, (do|try) (that|it) (one more time|once more),
        do the same (thing|) (again|), another, and another, run it back, next round, keep doing that
        """,
    "finish": f"""
        finish {_HIM} (off|), finish it, end it, take {_HIM} (down|out), knock {_HIM} out, go for the kill,
        signature, finish (this|the job), put {_HIM} away, end (this|{_HIM}), let {_HIM} have it, go for it,
        attack, attack {_HIM}, (use|do) your (signature|special|best) (move|),
        give it (everything|all you've got)
        """,
    "together": f"""
        together, (stay|stick|get|work|fight|keep|all) together, gang up (on {_HIM}|), team up, group up,
        regroup, (both|all) (of you|) on (him|her|one), double team (him|her|them|), gather, stay as one
        """,
    "split": """
        split, split up, spread out, (take|) one each, split them up, separate, spread, break up,
        (take|) one apiece, go separate ways, divide and conquer
        """,
    "pause": """
        stop, wait, hold (on|it), hang on, time out, take a break, pause (it|the (game|fight)), freeze,
        wait a (second|minute), (hold on|hang on|wait|just|give me) a (sec|second|minute|moment),
        one (sec|second|moment), hold up, stop the (game|clock), break time, halt
        """,
    "resume": """
        carry on, continue, keep going, unpause, play on, fight on, resume the (game|fight),
        back to the fight, go ahead, back to (it|work), let's get back to it, ready, i'm (ready|back),
        on you go
        """,
    # One stray word must not change the screen, so these all have two or more.
    "drill": """
        (start|begin|do|run) (a|the|) drill, time for a drill, let's (drill|practice|practise), drill time
        """,
    "lesson": """
        let's (train|spar|start|begin), (start|begin) (a|the|another|a new|your|) (lesson|class),
        (start|begin) training, (new|next|another) lesson, time (for a lesson|to train), have a lesson,
        lesson time, (start|begin) (the|some|) (training|sparring|practice), do (a lesson|some training),
        go train
        """,
    "report": """
        what (have you|did you|you) (learned|learnt|learn) (today|so far|),
        (tell|show) me what (you've|you have|you) (learned|learnt|know), what do you know,
        what are your orders, how do you fight, what (have you|did you) (been learning|pick up|picked up),
        (tell|show) me (your|the) (orders|mind), what's on your mind,
        what (do you remember|did i teach you|have i taught you), tell me how you fight
        """,
    "help": "what (can|do|should) i say, help, help me",
    "leave": f"""
        (stop|end|quit|leave|finish) (the|this|) {_LESSON}, (that's|) enough for (today|now),
        that's (enough|all), (we're|we are|i'm|all) (done|finished) (for today|), go home,
        (let's|) call it a day, (that's|that is) (it|all) for (today|now),
        (lesson|class|drill) (over|is over|dismissed), no more (today|for today|training)
        """,
}

"""What coaches mostly say, and how often. The parser takes far more, and the rest is heard less readily.

The list is model-written. A word in capitals is any piece of that role, or of a kind in `examples.py`.
"""

from game.talk.spelling import spelled_out

_WHEN = """
(when|when|if|if|whenever|every time|as soon as|once|while)
((he|she) CUES|(he|she) CUES|they CUE|(he's|she's|they're|he is|she is|they are) CUEING|(he|she) tries to CUE|
(he|she) (throws|tries|goes for) a (kick|punch|grab)|(he|she) starts CUEING|(the|your) opponent CUES)
"""
_DO = """
(MOVE|MOVE|MOVE|MOVE (him|her|them)|(use|try|do|go for) (the|a|your) MOVE|throw (a|an|the) MOVE|you MOVE|
(hit him|counter|answer) with (a|an|the) MOVE)
"""
_NOT, _USE = "(don't|don't|never|do not|don't ever)", "(use|do|throw) (the|a|any)"
_AFTER = "after (the|the|a|an|your|you|every) MOVE"

# Each with the number of times that it is drawn.
EXPECTED = {
    f"{_WHEN} {_DO}": 1400,
    f"{_DO} {_WHEN}": 900,
    f"{_WHEN} (don't|never) MOVE, (don't|never) MOVE {_WHEN}": 150,
    "(block|duck|duck under|jump over) (his|her|their|the) (kicks|punches), MOVE against NOUN": 80,
    f"{_AFTER} {_DO}, {_DO} {_AFTER}": 500,
    "follow (up|) (the|your|a) MOVE with (a|an|the) MOVE, MOVE (and|) then MOVE": 150,
    f"{_NOT} MOVE, {_NOT} MOVE, {_NOT} MOVE (him|her|anymore|again), {_NOT} {_USE} NOUN": 1100,
    # A rare negation is expected as often as its twin, or it would be heard as that.
    "you (mustn't|shouldn't|can't|must not|should not) MOVE, you (must|should|can|need to) MOVE (more|)": 300,
    "(cut out|enough with|enough of|lay off|forget|avoid) the NOUN, (quit|stop) MOVING (him|her)": 150,
    "(that|it) (wasn't|isn't|was not|is not) (very|so||) GOOD, i (don't|didn't|) like (that|it)": 150,
    "(no|no more) NOUN, (stop|stop|quit|avoid) MOVING, stop (using|doing|throwing) (the|) NOUN": 1000,
    "(use|do|throw|i want||) more NOUN, (use the|use your||) MOVE more (often|)": 400,
    "keep MOVING, always MOVE": 150,
    "(fewer|less|too many|not so many) NOUN, MOVE less (often|), don't MOVE so (much|often)": 400,
    "(ease (off|up)|go easy|cut (down|back)) on the NOUN, (you're|stop) MOVING (too|so) much": 120,
    "(stay|keep|get) (in|) close (to (him|her)|)": 150,
    "(stay|keep) (away|back) (from (him|her)|), keep your distance": 250,
    "(stay|keep|get|don't get|don't let him get|keep him|give him) RANGE, RANGING": 150,
    "(go for|aim for|aim at|attack|target|work) (the|the|his|her) (head|body|legs|PART)": 300,
    "(hit|kick|punch) (him|her) in the (head|face|body|legs|PART), (go|aim) (high|low)": 100,
    "(forget|cancel|scratch|undo) (that|that|it), never mind, UNDO SAID, FORGET": 250,
    "MOVE (him|her|them|it|) (now|), (use|try|do) (the|a) MOVE, back (off|away), get in there, move in": 1400,
    f"{_WHEN} block (low|high), block (low|high) {_WHEN}, block (low|high)": 100,
    "(quick|quickly|come on|go on|now|okay) MOVE, (go on|) give (him|her) (a|the) MOVE": 200,
    "SHOUT": 1500,
    "(that's|that was||) (very|really|so|||) (GOOD|GOOD|BAD)": 900,
    "(good|nice|great) (job|one|work|DEED|MOVE), (that's|) not (bad|good|like that|that|GOOD), no good": 800,
    "(let's|) DRILL (kicks|punches|jumps|blocks|grabs)": 100,
}

# The words that people reach for first.
_PLAIN = """
he, she, they, is, are, him, her, them, his, the, a, you, your, it, that, that's, was, then, do, don't, no,
not, stop, more, keep, stay, get, gets, getting, close, away, distance, back, backs, backing, off, in, there,
down, up, on, go, head, body, legs, again, finish, good, nice, great, bad, wrong, job, one, like, perfect,
excellent, awesome, terrible, now, please, come, comes, kick, kicks, kicking, punch, punches, punching, block,
blocks, blocking, jump, jumps, jumping, grab, grabs, grabbing, what, have, learned, start, lesson, drill,
carry, split, together, enough, for, today, time, hit, low, high, okay, wait, way, to
"""
PLAIN_WORDS = frozenset(spelled_out(_PLAIN))

# Words that stand in the same places. Those that are alone here are also moves, but stand in other places.
_ALIKE = """
he she they, he's she's they're, him her them his their, the a an your, when if whenever, don't never,
back, forward, near, far, step, high low, close, down, away, hit, go
"""
KINDS = {word: group.split()[0] for group in _ALIKE.split(",") for word in group.split()}

# No coach begins with these, so they are the end of some word that was lost, and it may have been a "never".
STRAYS = frozenset(
    spelled_out("him, her, them, me, ever, of, off, out, up, down, to, at, is, are, was, were, been")
)

"""Words for praise and scolding, for urging a fighter on, and for the game itself."""

from game.talk.shouts import ShoutKind
from game.talk.wordings import HIM

_THAT_IS = "(that's|that is|that was|this is)"
_JUST_SO = """(it|the (way|one|stuff|spirit|ticket|idea)|how (you do it|it's done|we do it))"""

# "Not" turns these round.
JUDGEMENTS = {
    "good": f"""
        good, nice, great, lovely, beautiful, perfect, excellent, brilliant, awesome, amazing, fantastic,
        wonderful, better, the best, cool, super, superb, outstanding, terrific, splendid, marvelous,
        incredible, impressive, clever, smart, sweet, sick, epic, neat, fine, fabulous, gorgeous, magnificent,
        solid, slick, sharp, ace, correct, exactly, spot on, proud (of you|),
        (a|) (star|genius|legend|champion|natural), working, works, worked,
        (well|nicely|beautifully|perfectly|brilliantly) (done|played|fought|timed|blocked),
        (do|did|doing) (so|very|really|) well, ({_THAT_IS}|exactly|just|quite|did it|got it) right,
        like (that|this), more like it, i (like|love|liked|loved), (love|loving) (it|that),
        (what|how) i (want|wanted|like|said|meant|asked for|told you|taught you|showed you),
        what i am talking about, what i'm (talking about|looking for), what (i|we) (like|want|wanted) to see,
        improving
        """,
    "bad": """
        bad, wrong, terrible, awful, horrible, poor, sloppy, worse, the worst, rubbish, silly, stupid, dumb,
        lousy, useless, pathetic, weak, hopeless, dreadful, clumsy, lazy, naughty, garbage, trash, lame, ugly,
        mean, (too|) (dangerous|risky), pointless, disappointing, embarrassing, incorrect,
        (a|) (mistake|mess|disaster), suck~, stinks, badly, poorly, too (slow|late|early|soon),
        i (hate|hated), missed, messed up, fail
        """,
    "isn't": "wasn't, isn't, aren't, weren't, ain't, didn't, doesn't, (you're|you are) not",
    "deed": """
        job, work, move, shot, stuff, going, try, effort, idea, choice, thing, thinking, timing, combo, hit,
        play, fighting, form, round, technique, call, lad, for you, on you, look~, getting, was that
        """,
}

SHOUTS: dict[ShoutKind, str] = {
    "praise": f"""
        yes, yeah, yep, yup, {_THAT_IS} {_JUST_SO}, that's my (boy|girl|fighter|champ), way to go,
        there (you|we) go, there it is, bravo, keep (it|that) up, keep up the good work,
        you (got|did|nailed|have got) it, you've got it, nailed it, wow, whoa, woo, woohoo, hooray, yay, boom,
        bingo, attaboy, atta (boy|girl), now (you're|we're) talking,
        (you're|you are) getting (it|there|the hang of it), right on, you rock, keep doing what you're doing,
        (couldn't|can't) be better, that'll do, got {HIM}, what a (shot|hit|move|fighter),
        (good|well) done you
        """,
    "scold": f"""
        no, nope, nah, no way, oh (no|dear), ugh, boo, oops, yuck, not ({_JUST_SO}|right|okay|happy),
        (isn't|wasn't) ({_JUST_SO}|right|okay), not (that|this) (one|way|move|),
        not (quite|again|now|there|yet|at all|listening|even close), (you're|you are) not listening,
        (absolutely|definitely|certainly) not, (don't|do not|never) do (that|it|this) (again|),
        (stop|quit) (that|it|doing that), (cut|knock) (it|that) (out|off), (no more|enough) of that,
        i (don't|didn't|do not) (like|want) (it|that), (doesn't|didn't|won't) work,
        what (on earth|the heck|the hell|) (was that|are you doing|were you thinking),
        (why|what) (did|would) you do that (for|), (can|could|must|to|gotta) (do|be) better,
        (could|should) have (been|done) better, (do|be) better, wake up, pay attention,
        don't be (silly|stupid), shame on you, try harder
        """,
    "again": """
        again, (one|once) more (time|round|go|like that|), another (one|round|go|time|), repeat, rematch,
        encore, (same|the same) (thing|move|one|again), do the same, more (of|like) (that|this), run it back,
        next round, keep doing (that|it|this)
        """,
    "finish": f"""
        finish ({HIM}|it|this|the job|the fight), end (it|this|{HIM}), take {HIM} (down|out),
        knock {HIM} (out|down), the kill, put {HIM} (away|down), let {HIM} have it, go for it, attack,
        (destroy|smash|crush|beat|wreck|get) {HIM}, (signature|special|finishing|best) move, signature,
        your special, finisher, knockout, give it (everything|all you've got)
        """,
    "together": f"""
        (stick|keep|work|) together, gang up, team up, group up, regroup,
        (both|all) (of you|) on (him|her|one), double team, gather, as one,
        help (your (friend|partner|teammate|buddy)|each other|{HIM}), two on one, same (guy|target)
        """,
    "split": """
        split, spread, separate, break up, one (each|apiece|on one), separate ways, divide and conquer,
        scatter, take the other (one|guy), fan out
        """,
    "pause": """
        (stop|wait|pause|hold on|hang on|hold it|hold up) ((for|) (a|one) (sec|second|minute|moment|bit)|),
        time out, timeout, (take|have|need|i need) a break, (pause|stop|freeze) the (game|fight|clock),
        pause it, freeze, (just|give me) (a|one) (sec|second|minute|moment), one (sec|second|moment),
        break time, halt
        """,
    "resume": """
        carry on, continue, keep going, unpause, (play|fight) on,
        (resume|continue|unpause|restart) the (game|fight|lesson), resume,
        (get|) back to (it|the fight|the game), go ahead, ready, (i'm|i am|we're) (ready|back), on you go,
        keep (playing|fighting)
        """,
    "report": """
        what (have you|did you|you|you've|you have) (learned|learnt|learn) (so far|from (this|that)|),
        (tell|show) me what (you've|you have|you) (learned|learnt|know) (so far|),
        what do you (know|remember|think), what are your orders, how do you fight,
        what (have you|did you) (been learning|pick up|picked up), (tell|show) me (your|the) (orders|mind),
        what's (on|in) your (mind|head), what (did i teach|have i taught) you, tell me how you fight,
        (did you learn|have you learned) (anything|something)
        """,
    "help": "what (can|do|should) i say, help, help me",
    "leave": """
        (that's|that is|) enough (training|) for (today|now|one day), (that's|that is) (enough|all),
        (we're|we are|i'm|i am|all) (done|finished) (for today|), (go|go back|take me) home, call it a day,
        (that's|that is) (it|all) for (today|now), (lesson|class|drill) (over|is over|dismissed),
        lesson's over, (stop|finish|quit|done|no more) (for today|for the day), no more today,
        (stop|end|quit|leave|finish|exit|no more) (the|this|) (lesson|drill|training|class|practice|session),
        (end|quit|leave|exit) (the|this) (fight|game)
        """,
    # One stray word must not change the screen, so these all have two or more.
    "lesson": """
        (let's|let us|i want to|i'd like to|it's time to|time to|go|can we|shall we|ready to) (train|spar),
        let's (start|begin),
        (start|begin|do|have|want|time for|give me) (a|the|another|a new|your|) (lesson|class),
        (start|begin|do|want|time for) (the|some|) (training|sparring), (new|next|another) lesson,
        (lesson|training) time, (start|begin) (the|some|) practice
        """,
    "drill": """
        (start|begin|do|run|time for|want) (a|the|another|some|) (drill|drills),
        let's (drill|practice|practise), drill time
        """,
}

DRILL = """
(start|begin|do|run|) (a|the|) drill, (practice|practise|train|work on) (against|), time for a drill
"""

TAKING_BACK = {
    "undo": "forget, cancel, scratch, undo, ignore, scrap, delete, disregard, remove, erase, take back",
    "said": """
        that, it, this, (that|this|the|my|) (last|previous|) (order|command|instruction|rule),
        (that|the|my) (last|previous) (one|thing|bit|), what i (just|) (said|told you),
        i (just|) said (that|anything|)
        """,
    "about": "about",
    "forget": """
        never mind, nevermind, undo, cancel, take (that|it) back, i didn't mean (that|it|to say that),
        strike that, (i|i've) changed my mind, i was wrong, my (mistake|bad), drop (that|the last) order,
        belay that
        """,
}

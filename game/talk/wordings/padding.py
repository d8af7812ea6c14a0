"""Words that add nothing to the sense, and words that must never be taken for such."""

from game.talk.spelling import spelled_out
from game.talk.wordings import HIM, HIS

PADDING = {
    # Anywhere, even between clauses.
    "filler": f"""
        now, right now, please, come on, okay, ok, alright, all right, just, and, then, so, hey, oh, um, uh,
        ah, er, hmm, well, quick, quickly, go on, go, there, here, first, instead, right away, straight away,
        from now on, for me, (this|next) time, in future, remember, listen, look, yourself, thanks, thank you,
        but, also, too, really, maybe, perhaps, actually, already, basically, honestly, seriously, for now,
        at once, hurry, hurry up, fast, faster, harder, i think, i guess, you know, i mean, i said, right, yo,
        buddy, bud, mate, kid, kiddo, man, pal, dude, bro, son, champ, little (one|guy|man),
        (my|) (friend|dear), darling, sweetie, sweetheart, honey, love, baby, boy, girl, robot, puppet, guys,
        you two, sir, let's, let us, you, (can|could|will|would|shall) (you|we), can i,
        we (can|should|need to), (i want|i'd like|i would like|i need) (you|) to, why (don't you|not),
        go ahead and, it's time to, if you (can|like|want|please),
        when you (can|see (it|one|{HIM}) (coming|)), whatever you do, no matter what,
        for (goodness|heaven's|god's) sake, got it, understand, a (bit|little|little bit|tad|touch), today,
        (don't|do not) (wait|worry|panic|be shy|let up|give up|give in),
        (don't|do not) (just|) stand (there|still), be (careful|ready|patient), get ready, careful, steady,
        ooh, aw, sorry, indeed, my goodness, for a change,
        how many times (do i have to tell you|have i told you)
        """,
    # Inside a clause, or at its end.
    "small": f"""
        {HIM}, it, that, this, those, these, one, me, ones, again, ever, at all, any more, anymore,
        any longer, up, down, out, off, around, about, over, under, through, in, on, hard, all, only, even,
        still, very, quite, pretty, much, way, real, super, totally, absolutely, definitely, such, is, are,
        was, were, be, been, did, do, done, doing, does, you're, you've, you are, next, yet, straight,
        immediately, instantly, (that|this|the|the other|the bad) (guy|man|fellow|one|fighter),
        (the|your|) (opponent|enemy|foe|rival|dummy), ({HIM}|it) back, out of the way, out from under {HIM},
        than (that|this|before|usual|you do|you are|now), in the (fight|ring|match), with (it|that), as well,
        if possible, like (that|this), in reply, in return, on it, (when|if) (he|she|they) (does|do), thing,
        second, between you, off {HIS} feet, (wouldn't|won't|can't) hurt,
        (at|to|for) your (head|face|body|legs|feet)
        """,
    # Inside a clause, with more to come.
    "leading": """
        the, a, an, your, my, some, any, another, every, each, to, of, with, for, at, by, from, into, onto,
        as, toward, towards, i, i'm, i've, i'd, i'll, we, am, have, has, had, that's, it's, what, what a,
        what an, there's, you'll, you'd, kind of, sort of, big, little, old, strong, heavy, sharp, swift,
        stiff, solid, clean, left, right, lead, rear, simple, normal, regular, own, nice and, those, far,
        many, few, safe, successful
        """,
    # All that may stand between a "don't" and its move, besides the above and below. Else "don't stand there,
    # kick" would forbid the kick.
    "bridge": f"""
        you, dare, ever, even, please, um, uh, really, just, so, very, quite, much, at all, be, that, this,
        those, these, all, about, on, in, out, up (on|with), it with, {HIM}, more, any more,
        under any circumstances, let me see, (the|your|) (opponent|enemy), been, doing, done
        """,
    # Verbs that only lead up to a move or a cue.
    "do": f"""
        (do|use|try|throw|land|go|come|get|give|make|put|take|start|begin|want|need|show|see|bring|play|fight)~,
        (stay|stick|stand|move|remain|maintain|hold|answer|respond|reply|react|counter|interrupt|perform|execute)~,
        (finish|catch|meet|punish|nail|surprise|push|knock|swat|stop)~ {HIM},
        (pick|choose|switch|mix|add|open|lead|pull|attempt|decide|prepare|look|seem|connect|think|bother|dare)~,
        (tell|ask|say)~, should, must, can, could, will, would, shall, might, may, gotta, gonna, wanna, ought,
        better, best, (make|be) sure (that|), ready, busy, about to, supposed, time (for|to), how about,
        (like|love) to, i'd (like|love), (follow|follow it) up,
        (come|fire|hit|strike)~ (straight|right|) back, (come|step|move|rush|go|get|close)~ (in|forward) with,
        (punch|kick|block) ({HIM}|it|) with, (push|knock|drive|keep) {HIM} (away|off|back|down) with,
        (take|bring) {HIM} (down|out) with, pick {HIM} up, (give {HIM}|with|throw|land|try|use) a (good|nice),
        (move|attack|technique|button)~, stuff, let {HIM} (up|have), (break|open) {HIS} (guard|block) with
        """,
    # Whatever follows is only the coach's reason.
    "because": """
        because, cause, since, so that, so (he|she|they|you|it),
        or (else|you'll|you will|he'll|she'll|they'll), otherwise, like (a|an|glue|crazy|mad),
        (it's|it is|that's|they're|they are) (too|so|very|really|not|a|your),
        (it|that|they) (leaves|leave|makes|make|gets|never|doesn't|don't|won't|isn't|hurts|works|keeps),
        you'll (get|be|lose|win|fall), to (win|score|stay safe|be safe)
        """,
    # No clause can hold these, so a sentence with one is refused.
    "doubt": f"""
        unless, except, until, till, doesn't, your (head|face|chin|body|legs|leg|feet|back),
        my (back|head|legs|turn), (stop|make|keep|prevent) {HIM} from, (stop|make) {HIM},
        (lower|drop|open)~ {HIS} (guard|block), {HIS} guard (is|goes|comes|) down, fail~ to,
        (finish|finishes|finished|done) (kicking|punching|blocking), kidding, joking,
        (do|did|are) you (like|know|think|want|have|ever), (is|was) (the|it|your),
        (does|did|is|can|will) (he|she), (call|be|come) (you|right|) back, back (to|home)
        """,
}

# "Don't use sweep" forbids it, but "don't think, sweep" does not.
LIGHT_VERBS = frozenset(spelled_out("(use|do|throw|try|make|want|need|play|go)~"))
# Words on which the sense of the rest turns.
NEGATIONS = frozenset(
    spelled_out("no, not, don't, never, stop, less, fewer, mustn't, shouldn't, can't, isn't, wasn't")
)
CONDITIONS = frozenset({"when", "whenever", "if", "after"})

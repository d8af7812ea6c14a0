"""Words for how much of a thing the coach wants. `talk/advice.py` works out what they come to together."""

from game.talk.wordings import HIM

STANCES = {
    "not": """
        don't, do not, never, not, no more, shouldn't, mustn't, can't, cannot, won't, wouldn't, needn't,
        without, no (need|point|use|reason|sense|longer), none of, zero, under no circumstances,
        on no account, (you're|you are) not (allowed|supposed|meant|going|) to,
        you don't (need|have|want|get) to, you never (need|want) to, rather you didn't,
        (it's|it is) (forbidden|not allowed) to, i (said|told you|want) no
        """,
    "no": "no",
    # "Don't" turns these round.
    "stop": """
        (stop|quit|avoid|skip|drop|lose|ditch|cut|forget|leave|neglect|ignore|cease|ban|forbid|resist|scrap)~,
        refrain, abstain, abandon, disable, remove, cancel, knock (it|) off, give up, hold off,
        (stay|keep) away from (the|using), steer clear of, get rid of, (be|) (afraid|scared|shy), hesitate,
        (i'm|i am) (sick|tired) of, i hate, i (hate|don't like) it when you, i don't like, be done with
        """,
    # These come after the move.
    "banned": """
        (is|are|) not (allowed|permitted|an option), (isn't|aren't) allowed, banned, forbidden, prohibited,
        off limits, illegal, (is|are) out, no more, (don't|do not|never) (do|use|try) (it|that|them|those),
        (stop|quit) (it|that), (has|have|needs|need) to (stop|go), must stop,
        (is|are) a (no|no no|waste of time), (bad|terrible) idea, (stop|quit) (using|doing) (it|that|them)
        """,
    "more": """
        more, extra, increase~, (favor|favour|prefer|prioritize|prioritise)~, (more|most) (often|frequently),
        mostly, mainly, ramp up, double (down on|up on), why (aren't you|are you not|won't you|no),
        (you're|you are) not, you aren't, you (hardly|barely|rarely|seldom), (where's|where is|where are),
        too few, i (like|love) it when you, you (keep forgetting|forget) to, (is|are) your best (move|weapon),
        twice as (much|many|often), (go|be) heavy on, (don't|won't|can't|never) stop, work on your
        """,
    "much": """
        always, often, frequently, constantly, a lot, lots, loads, plenty, tons, a ton, a whole lot,
        all the time, at all times, the whole time, (every|each) (single|) time, all day (long|),
        again and again, over and over, non stop, nonstop, repeatedly,
        as (much|often|many) as (you can|you like|possible), whenever (you can|possible),
        every chance you get, keep~, (carry|keep) on, continue, spam~,
        (rely|lean|focus|concentrate|depend)~ on, stick~ (with|to), nothing but
        """,
    "less": """
        less, fewer, (reduce|decrease|limit|minimize|minimise|tone|dial|chill|relax|calm)~, rarely, seldom,
        sparingly, occasionally, hardly, barely, (once in a while|now and then), less (often|frequently),
        (ease|easy|easier), (ease|cut|dial|scale|hold|pull) (back|down), slow down, cool it,
        back off (on|with), lay off, go light on, save, in half, half as (much|many|often), a rest,
        predictable
        """,
    "too": """
        too (much|many|often|frequently), (so|as|that|this) (much|many|often), (overuse|overdo|abuse)~,
        overboard, go (crazy|mad|nuts), why (are you|do you) (keep|always|)
        """,
    "overly": "too",
    "enough": "enough",
    "let": f"let~ {HIM}, allow~ {HIM}",
    "or": "or, nor",
    "instead": "instead of, rather than, in place of",
}
# "You never block" is more often a complaint than an order.
REMARKS = {"not": "you (don't|do not|never)", "much": "you (always|keep), (you're|you are) always"}

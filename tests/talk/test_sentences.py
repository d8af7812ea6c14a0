import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.formats.settings_1 import Words
from game.moves.starters import STARTER_NAMES
from game.talk.orders import FAMILIES, FOE_CUES, StandingOrder
from game.talk.parser import Sentence
from game.talk.phrasebook import Phrasebook
from game.talk.sentences import NotUnderstoodError, order_in, sentence_for
from game.talk.shouts import Shout
from game.talk.typed import typed

STARTERS = {name: name for name in STARTER_NAMES}
AWKWARD = (
    "No Mercy",
    "When Pigs Fly",
    "Kick 2!",
    "kick two",
    "no",
    "never jump",
    "\N{DRAGON}",
    'The "Big" One',
)
BOOK = Phrasebook(STARTERS | {"No Mercy": "No Mercy", "Hadouken": "fireball"}, fighter="Pip")


def meanings_in(text, book):
    """As if it were spoken, with a pause at each comma."""
    words, breaks = typed(text, book)
    return Sentence(words, book, breaks=breaks).meanings()


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("When he kicks, low block.", StandingOrder("when", "low block", "kicks")),
        ("UPPERCUT if she\u2019s jumping!", StandingOrder("when", "uppercut", "jumps")),
        ("if they are down, use the fireball", StandingOrder("when", "Hadouken", "is down")),
        ("Block his kicks", StandingOrder("when", "block", "kicks")),
        ("when he gets close, keep away", StandingOrder("when", "back", "gets close")),
        ("After the jab, sweep.", StandingOrder("after", "sweep", first="jab")),
        ("jab, then no mercy", StandingOrder("after", "No Mercy", first="jab")),
        ("Don\u2019t jump.", StandingOrder("never", "jump")),
        ("No more hooks.", StandingOrder("never", "hook")),
        ("no sweep", StandingOrder("never", "sweep")),
        ("stop jabbing when he blocks", StandingOrder("never", "jab", "blocks")),
        ("More hadoukens, please", StandingOrder("more", "Hadouken")),
        ("don't kick so much", StandingOrder("less", "kick")),
        ("When he throws, sweep.", StandingOrder("when", "sweep", "grabs")),
        ("When he throws a kick, sweep.", StandingOrder("when", "sweep", "kicks")),
        ("keep back", StandingOrder("range", range="far")),
        ("no uppercutting", StandingOrder("never", "uppercut")),
        ("back off", StandingOrder("range", range="far")),
        ("don't stay close", StandingOrder("range", range="far")),
        ("Go for the legs.", StandingOrder("aim", aim="legs")),
        ("Forget that.", StandingOrder("forget")),
        ("forget what I said about the hook", StandingOrder("forget", "hook")),
        ("wen he kiks, u low blok!!", StandingOrder("when", "low block", "kicks")),
        ("jab -> cross", StandingOrder("after", "cross", first="jab")),
        ("when your jab lands, sweep", StandingOrder("after", "sweep", first="jab")),
        ("kick him in the face", StandingOrder("aim", aim="head")),
        ("wallop him in the ribs", StandingOrder("aim", aim="body")),
        ("dont get hit", StandingOrder("more", "block")),
        ("Good job Pip, now more kicks", StandingOrder("more", "kick")),
        ("stop jumping because it leaves you open", StandingOrder("never", "jump")),
        ("sweeps are banned", StandingOrder("never", "sweep")),
        ("never stop jabbing", StandingOrder("more", "jab")),
        ("you don't kick enough", StandingOrder("more", "kick")),
        ("uppercut twice as much", StandingOrder("more", "uppercut")),
        ("avoid his grabs by ducking", StandingOrder("when", "duck", "grabs")),
        ("don't let him kick you", StandingOrder("when", "block", "kicks")),
        ("don't let him get away", StandingOrder("range", range="close")),
        ("don't back off, stay close", StandingOrder("range", range="close")),
        ("don't do that stop jumping", StandingOrder("never", "jump")),
        ("when he's close enough, hook him", StandingOrder("when", "hook", "gets close")),
        ("stop jumping like that", StandingOrder("never", "jump")),
        ("don't let him get too far away", StandingOrder("range", range="close")),
        ("you're too close", StandingOrder("range", range="far")),
    ],
)
def test_a_typed_sentence_gives_its_order(text, order):
    assert order_in(text, BOOK) == order


@pytest.mark.parametrize(
    ("text", "shouts"),
    [
        ("kick him now", [Shout("suggest", "kick")]),
        ("back off", [Shout("suggest", "back")]),
        ("no mercy", [Shout("suggest", "No Mercy")]),
        ("jab jab good", [Shout("suggest", "jab"), Shout("suggest", "jab"), Shout("praise")]),
        ("No, sweep!", [Shout("scold"), Shout("suggest", "sweep")]),
        ("yes, good job", [Shout("praise")]),
        ("not bad", [Shout("praise")]),
        ("nice kick", [Shout("praise", "kick")]),
        ("no good", [Shout("scold")]),
        ("not like that", [Shout("scold")]),
        ("split up", [Shout("split")]),
        ("let's drill kicks", [Shout("drill", cue="kicks")]),
        ("come on", []),
        ("come on Pip sweep", [Shout("suggest", "sweep")]),
        ("why don't you sweep", [Shout("suggest", "sweep")]),
        ("don't just stand there kick him", [Shout("suggest", "kick")]),
        ("don't do that kick him", [Shout("scold"), Shout("suggest", "kick")]),
        ("don't do that use the sweep", [Shout("scold"), Shout("suggest", "sweep")]),
        ("that's not what I wanted", [Shout("scold")]),
    ],
)
def test_a_shout_counts_once_with_the_right_sign(text, shouts):
    assert meanings_in(text, BOOK) == shouts


@pytest.mark.parametrize(
    ("text", "suggestion"),
    [
        ("when he kicks, laser kick", "When they kick, kick."),
        ("don't jump kick", "Never jump."),
        ("No, sweep!", "Sweep more often."),
        ("when he doesn't block, jab", "When they block, jab."),
        ("don't kick or punch", "Never kick."),
        ("", "When they kick, block."),
        ("jab " * 1000, "Stay close."),
    ],
    ids=range(7),
)
def test_a_refusal_suggests_an_order_that_can_be_followed(text, suggestion):
    with pytest.raises(NotUnderstoodError) as refusal:
        order_in(text, BOOK)
    assert refusal.value.suggestion == suggestion
    assert order_in(suggestion, BOOK)


@pytest.mark.parametrize(
    "text",
    [
        "you never block",
        "he kicks too much",
        "stop him from kicking",
        "stop kick him",
        "don't think just punch",
        "don't hit him kick him",
        "don't move use the sweep",
        "when he jumps, drop kick",
        "don't kick, enough",
        "don't underestimate the sweep",
        "more punching less talking",
        "when he stops blocking, jab",
        "unless he jumps, sweep",
        "when he sneezes, jab",
        "don't hit him in the head",
        "no more lunch",
        "when he sings, duck",
    ],
)
def test_what_could_be_taken_two_ways_is_not_taken(text):
    assert meanings_in(text, BOOK) is None
    with pytest.raises(NotUnderstoodError):
        order_in(text, BOOK)


def test_the_players_own_words_win_and_dropped_ones_are_gone():
    book = Phrasebook(STARTERS | {"Again": "Again"}, Words(praise=["wicked", "stop"]))
    assert meanings_in("wicked", book) == meanings_in("stop", book) == [Shout("praise")]
    assert meanings_in("again", book) == [Shout("suggest", "Again")]
    assert meanings_in("yes", book) is None


@st.composite
def orders(draw):
    moves = st.sampled_from([*STARTER_NAMES, *AWKWARD, *FAMILIES])
    cue, first = {"cue": draw(st.sampled_from(FOE_CUES))}, {"first": draw(moves)}
    kind = draw(st.sampled_from(["when", "after", "never", "more", "less"]))
    situation = {"when": cue, "after": first}.get(kind) or draw(st.sampled_from([{}, cue, first]))
    return StandingOrder(kind, draw(moves), **situation)


AWKWARD_BOOK = Phrasebook(STARTERS | {name: name for name in AWKWARD} | {"Tornado": "kick"})


@settings(max_examples=300)
@given(orders())
def test_an_order_parses_back_from_its_sentence(order):
    assert order_in(sentence_for(order, AWKWARD_BOOK), AWKWARD_BOOK) == order


WORDS = "jab kick when he kicks no more good now the after then stop back off and go".split()  # noqa: SIM905


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from(WORDS), max_size=3),
    st.sampled_from(["don't", "never", "no", "not"]),
    st.lists(st.sampled_from(WORDS), max_size=3),
    st.booleans(),
)
def test_a_forbidden_move_is_never_asked_for(before, negation, after, lasting):
    words = " ".join([*before, negation, "sweep", *after]).split()
    if meanings := Sentence(words, BOOK, lasting).meanings():
        assert {each.kind for each in meanings if each.move == "sweep"} == {"never"}


@given(st.text(max_size=60))
def test_any_text_gives_an_order_or_a_suggestion(text):
    try:
        order = order_in(text, BOOK)
    except NotUnderstoodError as refusal:
        order = order_in(refusal.suggestion, BOOK)
    assert isinstance(order, StandingOrder)

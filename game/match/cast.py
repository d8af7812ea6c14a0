"""Who the built-in rivals are. Each is known to the command line by its key."""

from collections.abc import Mapping
from typing import NamedTuple

from game.fight.stages import Stage
from game.pet.look import DUMMY_LOOK, Look


class Character(NamedTuple):
    key: str
    name: str
    epithet: str
    look: Look
    stage: Stage  # its home
    rating: int | None  # from `benchmarks.ratings anchors`. Nothing is learned of a fighter from the dummy
    signature: str | None  # a move from the library
    teaches: str
    greeting: str
    gloat: str
    concession: str
    quirks: Mapping[str, float] = {}  # starter moves, and the share of its turns in reach that go to each


_CAST = (
    Character(
        "dummy", "Dummy", "who takes it all", DUMMY_LOOK, "dojo", None, None,
        "Anything at all", "...", "...", "...",
    ),
    Character(
        "random", "Dizzy Plum", "who never has a plan", Look("rose", "buns", "lashes"), "dojo",
        650, "Dizzy master",
        "Listen to your coach",
        "I never listen to anybody. Do you?",
        "Whee! Was that me? What did I do?",
        "Oh! So that is what a coach is for.",
    ),
    Character(
        "novice", "Little Bao", "the politest pupil", Look("ivory", "buns", belt="yellow"), "dojo",
        660, "Polite bow",
        "Praise makes a habit",
        "My master says well done, and then I do it again!",
        "So sorry! Did nobody tell you well done?",
        "What a lovely high kick. Well done!",
    ),
    Character(
        "rusher", "Brother Bull", "who has no brakes", Look("amber", "horns", timber="cherry", belt="orange"),
        "courtyard", 650, "Windmill",
        "Give it an order",
        "Nothing stops me! Nothing up here, anyway.",
        "Ha! You never once looked at my feet.",
        "Who put the floor there?",
    ),
    Character(
        "spacer", "Madam Stork", "of the long legs", Look("violet", "plume", "lashes", "walnut", "green"),
        "bamboo grove", 700, "Flying kick",
        "Block what you see coming",
        "Stay just there, dear, where I can kick you.",
        "You saw every one coming, dear, and just stood there.",
        "You stopped my kick! How very rude. And how clever.",
    ),
    Character(
        "turtle", "Old Shell", "whom nobody can hit", Look("jade", "straw hat", "sleepy", belt="green"),
        "bamboo grove", 680, "Iron bell",
        "A throw beats a block",
        "Knock all you like. Nobody is home.",
        "Knock, knock, knock. Did you never try the handle?",
        "Ninety years, and I had never seen the sky.",
        {"high block": 0.2},
    ),
    Character(
        "average", "Captain Oak", "who goes by the book", Look("azure", "topknot", "beard", belt="blue"),
        "courtyard", 710, "Shoulder throw",
        "Make a move of your own",
        "I know every move in the book. Surprise me.",
        "Page twelve. I have seen it all before.",
        "That is not in the book! I shall write it in.",
    ),
    Character(
        "expert", "Red Viper", "who bites twice", Look("crimson", "plume", "painted", belt="brown"),
        "courtyard", 830, "Rising dragon",
        "One move sets up the next",
        "One blow I can always stop. Have you two?",
        "One at a time? How kind of you.",
        "I saw the first. I never saw the second.",
    ),
    Character(
        "monkey", "Master Monkey", "who was never taught",
        Look("amber", "crown", "whiskers", "cherry", "black", "crimson"), "bamboo grove",
        780, "Monkey toss",
        "Drill an answer",
        "Up here! No, up here! Too slow!",
        "Hee hee! You thought about it. Never think!",
        "Ow! You did not even have to think!",
        {"jump": 0.15},
    ),
    Character(
        "shadow", "The Shadow", "who is you", Look("ash", "visor", "sleepy", "walnut", "black", "violet"),
        "dojo", 870, "Shadow kicks",
        "Keep changing",
        "Whatever you always do, I do too.",
        "I knew you would do that. I would have.",
        "I do not know you any more. Good.",
    ),
    Character(
        "crane", "Master Crane", "who is never there",
        Look("ivory", "scholar's cap", "beard", "birch", "black", "crimson"), "bamboo grove",
        900, "Crane kick",
        "Strike wide, across the lanes",
        "Strike where I am, and I am beside it.",
        "The river is wide, and your blows are narrow.",
        "Ah. You struck where I was going.",
    ),
    Character(
        "tiger", "Master Tiger", "who thinks four moves ahead",
        Look("amber", "cat ears", "painted", "maple", "black", "ash"), "falling floor",
        910, "Tornado kick",
        "Trust what you have taught",
        "Be still, coach. Let us see what it has kept.",
        "It still looks to you. Teach it until it need not.",
        "It needed no word from you. That is a master's work.",
    ),
)  # fmt: skip
CAST = {character.key: character for character in _CAST}

"""The name for how a fighter fights, such as "patient kicker"."""

from collections.abc import Mapping

from game.fight.conduct import Trait

Traits = Mapping[Trait, float]

BEGINNER = "beginner"
_FEWEST_ATTACKS = 12  # before a style shows
_BUSY, _PATIENT = 0.7, 0.52  # attacks a second
_KICKER_KICKS, _BOXER_KICKS = 0.6, 0.3  # of its attacks are kicks
_COUNTERING, _SWEEPING = 0.3, 0.35  # of its attacks
_GUARDED, _SLIPPERY = 0.7, 0.85  # defences, and dodges, for each attack
_WOBBLE = 1.25  # times, up or down, that a trait varies with luck and with who the foe is


def style_in(traits: Traits) -> str:
    attacks = traits.get("attacks", 0)
    if attacks < _FEWEST_ATTACKS:
        return BEGINNER

    def share(trait: Trait) -> float:
        return traits.get(trait, 0) / attacks

    pace = attacks / max(1, traits.get("seconds", 0))
    manners = {
        "slippery": share("dodges") > _SLIPPERY,
        "careful": share("defences") > _GUARDED,
        "relentless": pace > _BUSY,
        "patient": pace < _PATIENT,
        "steady": True,
    }
    counters = share("counters") > _COUNTERING
    arts = {
        "sweeper": share("low") > _SWEEPING,
        "counter-kicker" if counters else "kicker": share("kicks") >= _KICKER_KICKS,
        "counter-puncher" if counters else "boxer": share("kicks") <= _BOXER_KICKS,
        "all-rounder": True,
    }
    return " ".join(next(word for word, fits in words.items() if fits) for words in (manners, arts))


def settled(name: str, traits: Traits) -> str:
    """Each word of its name stays for as long as a wobble in one trait would make it true."""
    now = style_in(traits)
    if now == BEGINNER or name.count(" ") != 1:
        return name if name and now == BEGINNER else now
    wobbled = (
        style_in({**traits, trait: traits[trait] * by})
        for trait in traits.keys() - {"attacks"}
        for by in (_WOBBLE, 1 / _WOBBLE)
    )
    near = {word for each in wobbled for word in each.split()}
    return " ".join(
        old if old in near else new for old, new in zip(name.split(" "), now.split(), strict=True)
    )

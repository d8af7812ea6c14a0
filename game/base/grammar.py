"""Words that have to agree with a number, or with the word after them."""


def counted(count: int, noun: str) -> str:
    """Such as "1 round" and "1,200 rounds"."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


def how_often(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count:,} times")


def with_article(words: str) -> str:
    """Such as "a jab" and "an uppercut". It goes by the spelling."""
    return f"{'an' if words.lower().startswith(tuple('aeiou')) else 'a'} {words}"

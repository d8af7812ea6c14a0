"""A command's answer, for people and for scripts."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Answer:
    lines: list[str] = field(default_factory=list)
    document: object = None  # what --json prints
    interrupted: bool = False


def show(answer: Answer, as_json: bool) -> None:
    if as_json:
        print(json.dumps(answer.document), flush=True)
    elif answer.lines:
        print("\n".join(answer.lines), flush=True)


@contextmanager
def progress() -> Iterator[Callable[..., None]]:
    """Gives a function that shows a share from 0 to 1, and a few words, on a terminal."""
    from tqdm import tqdm

    with tqdm(total=100, bar_format="{l_bar}{bar}", disable=None, leave=False) as bar:

        def show_share(share: float, words: str = "") -> None:
            bar.n = round(100 * share)
            bar.set_description(words)

        yield show_share

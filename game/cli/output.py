"""A command's answer, for people and for scripts."""

import json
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

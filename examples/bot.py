#!/usr/bin/env python3
"""A bot for any Parlour game. docs/outside-bots.md describes what it reads and writes.

parlour simulate hearts --seats "exec:python3 examples/bot.py,easy,easy,easy"
"""

import json
import random
import sys
from typing import Any, TypedDict


class Question(TypedDict):
    """The keys that are meant for programs. `prompt`, `view` and `steps` say the same in words."""

    game: str
    seat: int
    data: dict[str, Any]
    taken_ids: list[str]
    ids: list[str]


def choose(question: Question, chance: random.Random) -> str:
    """Builds when it can, and otherwise takes any legal step. Your ideas go here."""
    builds = [step for step in question["ids"] if step.startswith(("action:build", "company:"))]
    return chance.choice(builds or question["ids"])


if __name__ == "__main__":
    chance = random.Random(0)
    for line in sys.stdin.buffer:
        print(json.dumps({"id": choose(json.loads(line), chance)}), flush=True)

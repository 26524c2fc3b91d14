#!/usr/bin/env python3
"""A bot for any Parlour game. docs/outside-bots.md describes what it reads and writes.

parlour simulate hearts --seats "exec:python3 examples/bot.py,easy,easy,easy"
"""

import json
import random
import sys
from typing import TypedDict


class Panel(TypedDict):
    title: str
    lines: list[str]


class Question(TypedDict):
    prompt: str
    view: list[Panel]
    steps: list[str]


def choose(question: Question, chance: random.Random) -> str:
    """Builds when it can, and otherwise takes any legal step. Your ideas go here."""
    builds = [step for step in question["steps"] if step.startswith("Build")]
    return chance.choice(builds or question["steps"])


if __name__ == "__main__":
    chance = random.Random(0)
    for line in sys.stdin.buffer:
        print(json.dumps({"step": choose(json.loads(line), chance)}), flush=True)

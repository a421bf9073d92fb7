#!/usr/bin/env python3
"""Times `parlour judge`: the mean over a file of cases, and the worst of many long messages.

    tools/judge_speed.py target/release/parlour [CASES.jsonl]

Times are processor time. They include reading and writing JSON, so the referee itself is a little quicker.
"""

import argparse
import itertools
import json
import pathlib
import random
import resource
import string
import subprocess
from collections.abc import Callable, Iterator

ROOT = pathlib.Path(__file__).parent.parent
MESSAGE_CHARS = 4000
ENTRY_CHARS = 80
ALIASES = 10
RUNS = 5
REPEATS = 10


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def seconds_each(program: str, lines: list[str]) -> float:
    """The time per line in the best of a few runs, less the time the program takes to start."""

    def best(text: str) -> float:
        times = []
        for _ in range(RUNS):
            start = processor_seconds()
            subprocess.run([program, "judge"], input=text.encode(), stdout=subprocess.DEVNULL, check=True)
            times.append(processor_seconds() - start)
        return min(times)

    return (best("".join(line + "\n" for line in lines)) - best("")) / len(lines)


def filled(piece: Callable[[], str], chars: int) -> str:
    text = ""
    while len(text) < chars:
        text += piece()
    return text[:chars]


def entries(rng: random.Random, words: list[str]) -> dict[str, list[str]]:
    """An entry's text, then its aliases."""

    def longest(piece: Callable[[], str]) -> list[str]:
        return [filled(piece, ENTRY_CHARS - 2) + " " + last for last in string.ascii_lowercase[: ALIASES + 1]]

    return {
        "one word": ["Giraffe"],
        "longest, of real words": longest(lambda: rng.choice(words) + " "),
        "longest, of one word repeated": longest(lambda: "cat "),
        "longest, of one letter repeated": longest(lambda: "b "),
        "longest, of numbers": longest(lambda: "7 "),
        "longest, unspaced": longest(lambda: rng.choice("abc")),
        "longest, in Chinese": longest(lambda: "长 "),
        "many one-word aliases": [filled(lambda: rng.choice(words) + " ", ENTRY_CHARS), *rng.sample(words, ALIASES)],
    }


def messages(rng: random.Random, words: list[str], names: list[str]) -> Iterator[tuple[str, str]]:
    own = " ".join(names).lower().split()

    def misspelt() -> str:
        letters = list(rng.choice(own))
        for _ in range(2):
            letters.insert(rng.randrange(len(letters) + 1), rng.choice(letters))
        return "".join(letters) + " "

    pieces: dict[str, Callable[[], str]] = {
        "real words": lambda: rng.choice(words) + " ",
        "random letters": lambda: rng.choice(string.ascii_lowercase + "     "),
        "single letters": lambda: rng.choice(string.ascii_lowercase) + " ",
        "the entry's words": lambda: rng.choice(own) + " ",
        "its first word": lambda: own[0] + " ",
        "its first word and articles": lambda: rng.choice([own[0], "a", "a"]) + " ",
        "near misses": misspelt,
        "hints": lambda: rng.choice(["starts with ", "sounds like ", "rhymes w ", "initials ", "9 letters "]),
        "numbers": lambda: rng.choice(["nine ", "hundred ", "7 ", "xi "]),
        "any Unicode": lambda: chr(rng.randrange(0x80, 0xD800)),
    }
    for piece in ["a", "a ", "lol ", "g1 ", "<", "<@1>", "&", "é ", "\u0301\u0323", "ﷺ", "㌀", "김 ", "长", "🇬"]:
        pieces[ascii(piece)] = itertools.repeat(piece).__next__
    return ((shape, filled(piece, MESSAGE_CHARS)) for shape, piece in pieces.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("cases", nargs="?", type=pathlib.Path, default=ROOT / "src/referee/tests/everyday.jsonl")
    args = parser.parse_args()

    cases = args.cases.read_text("utf8").splitlines()
    mean = seconds_each(args.program, cases * (1 + 20_000 // len(cases)))
    print(f"mean of {len(cases)} cases: {mean * 1e6:.1f} µs")

    rng = random.Random(1)
    rows = (ROOT / "config/decks/standard.csv").read_text("utf8").splitlines()
    words = [word.lower() for row in rows if (word := row.split(",")[1]).isalpha()]
    timings = []
    for kind, names in entries(rng, words).items():
        for (shape, message), field in itertools.product(messages(rng, words, names), ["guess", "clue"]):
            line = json.dumps({"entry": names[0], "also": names[1:], field: message}, ensure_ascii=False)
            timings.append((seconds_each(args.program, [line] * REPEATS), f"{field} of {shape}; entry: {kind}"))
    print(f"slowest of {len(timings)} messages of {MESSAGE_CHARS} characters:")
    for seconds, case in sorted(timings, reverse=True)[:10]:
        print(f"  {seconds * 1e3:.2f} ms  {case}")


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""judge_languages.py PARLOUR WHEEL: typos accepted and near words refused in each other language.

The entries are the single words of each standard deck. WHEEL is spacy-lookups-data, whose lemma
tables say what is a word and what is a form of the entry; Parlour's tables are not built from them.
"""

import csv
import gzip
import json
import pathlib
import random
import subprocess
import sys
import unicodedata
import zipfile

DECKS = pathlib.Path(__file__).parent.parent / "config" / "decks"
KEY_ROWS = {
    "es": ["qwertyuiop", "asdfghjklñ", "zxcvbnm"],
    "fr": ["azertyuiop", "qsdfghjklm", "wxcvbn"],
    "de": ["qwertzuiopü", "asdfghjklöä", "yxcvbnm"],
    "pt": ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
}
SLIPS_PER_ENTRY = 3


def plain(word: str, language: str) -> str:
    """The word in lower case, without the accents that make no other letter."""
    letters = "".join(KEY_ROWS[language])
    return "".join(c if c in letters else unicodedata.normalize("NFD", c)[0] for c in word.casefold())


def lemmas_by_word(wheel: str, language: str) -> dict[str, set[str]]:
    packed = zipfile.ZipFile(wheel).read(f"spacy_lookups_data/data/{language}_lemma_lookup.json.gz")
    lemmas: dict[str, set[str]] = {}
    for form, listed in json.loads(gzip.decompress(packed)).items():
        for lemma in [listed] if isinstance(listed, str) else listed:
            for word in (form, lemma):
                lemmas.setdefault(plain(word, language), set()).add(plain(lemma, language))
    return lemmas


def slip(word: str, language: str, chance: random.Random) -> str:
    """The word with a letter dropped, doubled, swapped with the next or changed to the next key."""
    at = chance.randrange(len(word) - 1)
    head, letter, tail = word[:at], word[at], word[at + 1 :]
    row = next(row for row in KEY_ROWS[language] if letter in row)
    key = row[abs(row.index(letter) - 1)]
    return head + chance.choice([tail, letter * 2 + tail, tail[0] + letter + tail[1:], key + tail])


def one_edit_away(word: str, letters: str) -> set[str]:
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    return {head + c + rest for head, tail in cuts for c in ["", *letters] for rest in (tail, tail[1:])}


def share_correct(parlour: str, language: str, cases: list[tuple[str, str]]) -> float:
    lines = "".join(json.dumps({"entry": e, "guess": g, "language": language}) + "\n" for e, g in cases)
    judged = subprocess.run([parlour, "judge"], input=lines, stdout=subprocess.PIPE, text=True, check=True)
    return 100 * judged.stdout.count('"correct"') / len(cases)


def measure(parlour: str, wheel: str, language: str) -> str:
    lemmas, letters, chance = lemmas_by_word(wheel, language), "".join(KEY_ROWS[language]), random.Random(1)
    typos: list[tuple[str, str]] = []
    near_words: list[tuple[str, str]] = []
    for row in csv.DictReader((DECKS / f"standard-{language}.csv").read_text("utf8").splitlines()):
        entry, word = row["entry"], plain(row["entry"], language)
        if len(word) < 3 or not set(word) <= set(letters):
            continue
        slips = {slip(word, language, chance) for _ in range(SLIPS_PER_ENTRY)}
        typos += [(entry, typo) for typo in sorted(slips) if typo != word and typo not in lemmas]
        own = lemmas.get(word, set()) | {word}
        near = sorted(other for other in one_edit_away(word, letters) if other in lemmas)
        near_words += [(entry, other) for other in near if other != word and not lemmas[other] & own]
    accepted = share_correct(parlour, language, typos)
    refused = 100 - share_correct(parlour, language, near_words)
    return f"{language}: {accepted:.1f}% of {len(typos)} typos accepted, {refused:.1f}% of {len(near_words)} near words refused"


if __name__ == "__main__":
    for code in KEY_ROWS:
        print(measure(sys.argv[1], sys.argv[2], code))

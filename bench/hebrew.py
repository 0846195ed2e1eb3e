"""The Hebrew words: how many there are, how well names are spelled, and sheets for a blind judge.

python -m bench.hebrew
python -m bench.hebrew --sheets FOLDER KEY   write the sheets, and elsewhere their key
python -m bench.hebrew --score FOLDER KEY    read NAME.verdicts.tsv beside each sheet
"""

import json
import random
import sys
from collections import Counter
from pathlib import Path

from bench.measure import ROOT, in_release, in_tree, p95_ms, report
from bench.sheets import numbered, read_verdicts, write_sheet
from kabbalah import hebrew
from kabbalah.hebrew.israeli import listed_names
from kabbalah.hebrew.spelling import by_rules
from wordlists.frequent import commonest
from wordlists.lexicons import hebrew_lexicon
from wordlists.store import read_rows
from wordlists.word_classes import word_classes

SAMPLE = 200
COMMON = 5000
FIRST_WORDS = """
import json, sys
from kabbalah.hebrew import into_hebrew
found = [into_hebrew(word)[0] for word in json.load(sys.stdin)]
print(json.dumps([f"{each.text} ({each.transliteration})" for each in found]))
"""
ANSWER = "Answer with one line an item: its number, a tab, and y or n.\n"
ASK_FIRST = (
    "Each item is an English word and a Hebrew word. Say y if a Hebrew speaker might give this as "
    "their first translation, in a main sense and part of speech of the English word. A verb is "
    "given as he did it, and the Bible's shorter spelling is fine. Say n for a wrong, rare or "
    "archaic word, or for English merely written in Hebrew letters where Hebrew has its own word."
)
# Each table's path, how a row is shown, and what is asked of it.
TABLES = {
    "hebrew-words": (
        "wordlists/build/hebrew/first_words.tsv",
        "{0} ({1}): {2} ({3})",
        "Say y if the Hebrew translates the English in some usual sense, and the transliteration "
        "(Israeli speech) is of that word. A verb is given as he did it.",
    ),
    "hebrew-traditional": (
        "wordlists/build/hebrew/traditional.tsv",
        "{0} ({1}), {3}: {4}",
        "Say y if the Hebrew or Aramaic term is real, is said so, and can mean this.",
    ),
    "hebrew-names": (
        "kabbalah/hebrew/names.tsv",
        "{0}: {1}",
        "Say y if Israelis usually or often spell the name so.",
    ),
    "numbers-known": (
        "kabbalah/gematria/known.tsv",
        "{0}: {1}",
        "Each item is a number, a time, a day or a year, and what it is known for. Say y if true.",
    ),
}
ASK_ROOTS = "Say y if the letters are the word's root, or one that dictionaries give. No finals."


def common_words(draw):
    """Content words in their dictionary form, among the commonest words of English."""
    words = [w for w, _ in commonest("en", COMMON) if word_classes().get(w, "?") in "NAV"]
    return draw.sample(words, SAMPLE)


def sheets(draw):
    """Each sheet's name, its question, and its items with who gave each."""
    words, items = common_words(draw), {}
    answers = {"release": in_release(FIRST_WORDS, words), "now": in_tree(ROOT, FIRST_WORDS, words)}
    for who, found in answers.items():
        for word, answer in zip(words, found, strict=True):
            items.setdefault(f"{word}: {answer}", []).append(who)
    yield "hebrew-first", ASK_FIRST, items
    for name, (path, shown, question) in TABLES.items():
        rows = draw.sample(read_rows(ROOT / path), SAMPLE)
        yield name, question, {shown.format(*row): ["table"] for row in rows}
    rooted = draw.sample([word for word in hebrew_lexicon() if word.root], SAMPLE)
    shown = (f"{word.bare} ({word.transliteration}, {word.gloss}): {word.root}" for word in rooted)
    yield "hebrew-roots", ASK_ROOTS, {item: ["table"] for item in shown}


def write_sheets(folder, key_file):
    draw, key = random.Random(), {}
    for name, question, items in sheets(draw):
        order = draw.sample(list(items), len(items))
        write_sheet(folder / f"{name}.sheet.txt", f"{question}\n{ANSWER}", numbered(order))
        key[name] = [items[item] for item in order]
    key_file.write_text(json.dumps(key))


def score(folder, key_file):
    rows = []
    for name, givers in json.loads(key_file.read_text()).items():
        right, judged, path = Counter(), Counter(), folder / f"{name}.verdicts.tsv"
        for number, accepted in read_verdicts(path).items() if path.exists() else []:
            judged.update(givers[number - 1])
            right.update(givers[number - 1] if accepted else [])
        target = "95%" if name.startswith("hebrew-first") else "98%"
        rows += [(f"{name}, {who}", target, f"{right[who]} of {n}") for who, n in judged.items()]
    report("Hebrew, judged blind", rows)


def main():
    hebrew.warm_up()
    words = hebrew_lexicon()
    periods = Counter(word.period for word in words if word.period != "biblical")
    plain = [word for word in words if not word.is_name and " " not in word.bare]
    names = listed_names()
    same = sum(by_rules(name) == written for name, (written, _) in names.items())
    p95 = p95_ms(hebrew.into_hebrew, common_words(random.Random(22)))
    rows = [
        ("Words that the Bible lacks", "6,000", f"{periods.total():,}: {dict(periods)}"),
        ("Single words with a root", "", f"{sum(bool(w.root) for w in plain):,} of {len(plain):,}"),
        (
            "Listed names that the rules alone spell as the table does",
            "",
            f"{same} of {len(names)}",
        ),
        ("A common word into Hebrew, p95", "50 ms", f"{p95:.1f} ms"),
    ]
    report("Hebrew", rows)


if __name__ == "__main__":
    if sys.argv[1:]:
        {"--sheets": write_sheets, "--score": score}[sys.argv[1]](*map(Path, sys.argv[2:]))
    else:
        main()

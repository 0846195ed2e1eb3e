"""A blind comparison of the first five anagrams with the release's, with and without a theme.

python -m bench.anagram_sheet write plain|themed SHEET KEY [NAMES.tsv]
python -m bench.anagram_sheet score KEY VERDICTS
"""

import json
import random
import sys
from pathlib import Path

from bench.measure import ROOT, cases, in_tree, release_tree, report
from bench.sheets import numbered, read_verdicts, write_sheet

FIRST_FIVE = """
import json, sys
from kabbalah.anagrams import AnagramQuery, find_anagrams
queries = (AnagramQuery(q=q, about=about, limit=5) for q, about in json.load(sys.stdin))
print(json.dumps([[each.text for each in find_anagrams(query).results] for query in queries]))
"""
INSTRUCTIONS = """\
In a tabletop game, a player reads out an anagram of a name. The letters below are right, so judge
only the phrase, imagining any punctuation. It is usable if it is a phrase that somebody could say:
it is grammatical, as a sentence, a command or a title, and it means something or calls up a picture
("devout harlot"). A string of words is not ("hot trod value").{}
Give one line for each item: its number, a tab, and y if it is usable or n if not.
"""
THEMED = "\nIt must also plainly bring the given theme to mind, and not the theme's opposite."
TARGETS = {"plain": "60%, and 1.6×", "themed": "45%, and 2×"}


def write(kind, sheet, key, names="anagram_names.tsv"):
    queries = [(row["name"], row["theme"] * (kind == "themed")) for row in cases(names)]
    sources = {}
    for label, tree in (("ours", ROOT), ("release", release_tree())):
        for query, texts in zip(queries, in_tree(tree, FIRST_FIVE, queries), strict=True):
            for text in texts:
                sources.setdefault((*query, text), []).append(label)
    items = sorted(sources)
    random.Random(0).shuffle(items)
    shown = (
        f"{name}{f' (theme: {theme})' if theme else ''}: {text}" for name, theme, text in items
    )
    instructions = INSTRUCTIONS.format(THEMED * (kind == "themed"))
    write_sheet(sheet, instructions, numbered(shown, separator="\t"))
    Path(key).write_text(json.dumps({"kind": kind, "sources": [sources[each] for each in items]}))


def score(key, verdicts):
    key = json.loads(Path(key).read_text())
    usable = read_verdicts(verdicts)
    shares = {}
    for label in ("ours", "release"):
        numbers = [n for n, labels in enumerate(key["sources"], 1) if label in labels]
        shares[label] = sum(usable[number] for number in numbers) / len(numbers)
    ours, released = shares.values()
    measured = f"{ours:.1%}; release {released:.1%}; {ours / released:.2f}×"
    report("Anagrams, judged blind", [(f"Usable, {key['kind']}", TARGETS[key["kind"]], measured)])


if __name__ == "__main__":
    {"write": write, "score": score}[sys.argv[1]](*sys.argv[2:])

"""How often the first results in a living language have a gloss, and a sheet to judge the glosses.

python -m bench.glosses                    the shares, beside the release's
python -m bench.glosses --sheet FILE       200 random glosses, for a reader to judge
python -m bench.glosses --score VERDICTS   lines of a number, a tab, and y or n
"""

import random
import sys

from bench.measure import ROOT, in_release, in_tree, report
from bench.sheets import numbered, read_verdicts, write_sheet
from bench.skeletons import common_words
from kabbalah.skeletons import SkeletonQuery, find_skeletons
from wordlists.languages import foreign_languages

FIRST_THREE = """
import json, sys
from kabbalah.skeletons import SkeletonQuery, find_skeletons
codes, texts = json.load(sys.stdin)
found = {
    code: [w for q in texts for w in find_skeletons(SkeletonQuery(q=q, lang=code, limit=3)).results]
    for code in codes
}
print(json.dumps({code: [sum(bool(w.gloss) for w in ws), len(ws)] for code, ws in found.items()}))
"""
INSTRUCTIONS = """Each item is a word, its language, and a short English gloss.
"(from X)" says that the word is a form of X, and that the gloss is of X.
Answer y if the gloss, or the first of two, is a true meaning of the word, and n if it is not.
Write one line an item: its number, a tab, and y or n.
"""


def typed_words():
    """Familiar English words and names, as a player would type them."""
    return common_words(random.Random(11), 300)


def rows():
    living = [code for code, language in foreign_languages().items() if language.living]
    counts = in_tree(ROOT, FIRST_THREE, [living, typed_words()])
    for code, (glossed, total) in counts.items():
        yield foreign_languages()[code].name, "75%", f"{glossed / total:.0%} of {total}"
    released = in_release(FIRST_THREE, [living, typed_words()])
    for label, found in (("All", counts), ("All, in the release", released)):
        glossed, total = map(sum, zip(*found.values(), strict=True))
        yield label, "75%", f"{glossed / total:.0%} of {total}"


def write(path):
    shown = {
        f"{word.text} ({language.name}): {word.gloss}"
        for code, language in foreign_languages().items()
        for text in typed_words()
        for word in find_skeletons(SkeletonQuery(q=text, lang=code, limit=3)).results
        if word.gloss
    }
    items = random.Random(12).sample(sorted(shown), 200)
    write_sheet(path, INSTRUCTIONS, numbered(items))


def main(arguments):
    match arguments:
        case ["--sheet", path]:
            write(path)
        case ["--score", path]:
            verdicts = list(read_verdicts(path).values())
            print(f"{verdicts.count(False)} of {len(verdicts)} glosses were judged false.")
        case _:
            report("A gloss on the first three results", rows())


if __name__ == "__main__":
    main(sys.argv[1:])

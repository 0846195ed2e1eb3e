"""What the anagram commands share."""

from pathlib import Path

import click

from kabbalah.anagrams import Anagram, Vocabulary

words_option = click.option(
    "--words",
    "vocabulary",
    type=click.Path(path_type=Path),
    callback=lambda _context, _option, path: path and Vocabulary.from_file(path),
    metavar="FILE",
    help="Use exactly the words of this file.",
)


def anagram_row(anagram: Anagram) -> list[str]:
    """The anagram, then its words on or against the theme and its glosses, if it has any."""
    glosses = " + ".join(f"{g.transliteration} {g.gloss or '(no gloss)'}" for g in anagram.glosses)
    matched = f"[{', '.join(anagram.matched)}]" if anagram.matched else ""
    opposed = f"[opposite: {', '.join(anagram.opposed)}]" if anagram.opposed else ""
    return [anagram.text, " ".join(filter(None, [matched, opposed, glosses]))]

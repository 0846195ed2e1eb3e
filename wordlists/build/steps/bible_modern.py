"""The World English Bible, word for word, under the King James Bible's verse numbers."""

import re

from wordlists.bible import english_bible
from wordlists.build.output import write_arrays
from wordlists.build.scripture.kjv import plain, read_sword
from wordlists.zipped import ZippedLines

NEEDS = ("bible",)
CHECKSUM = "930b23670b352f0829a306501de4bebb5e654a2df02cde2cbe86b802177868e1"
_NOT_SCRIPTURE = re.compile(r"<(note|title|speaker)\b.*?</\1>")
_LINE_BREAK = re.compile(r"<(?:l|lb|lg|div|item)\b[^>]*>")
_STRAY_SPACE = re.compile(r" (?=[,.;:!?”)]|’(?!\w)|’s\b)|(?<=[“‘(]) | (?=—)|(?<=—) ")
# The King James has the end of this edition's Romans 14 as the last three verses of the letter.
_DOXOLOGY = re.compile("(.*?) (Now to him.*?) (but now is revealed.*?) (to the only wise.*)")
_ITS_VERSES = ("Rom.14.23", "Rom.16.25", "Rom.16.26", "Rom.16.27")
_SWAPPED = (("Matt.23.13", "Matt.23.14"),)


def _text(markup: str) -> str:
    markup = markup.partition("<chapter eID")[0]  # A glossary follows the last chapter.
    return _STRAY_SPACE.sub("", plain(_LINE_BREAK.sub(" ", _NOT_SCRIPTURE.sub(" ", markup))))


def build() -> None:
    markup, kjv = read_sword("sword-text-web", "426.0-1", CHECKSUM, "engWEB2015eb"), english_bible()
    verses = {ref: _text(markup[ref]) for ref in map(kjv.ref, range(len(kjv)))}
    doxology = _DOXOLOGY.fullmatch(verses[_ITS_VERSES[0]])
    assert doxology
    verses |= zip(_ITS_VERSES, doxology.groups(), strict=True)
    for one, other in _SWAPPED:
        verses[one], verses[other] = verses[other], verses[one]
    write_arrays("bible_modern.npz", **ZippedLines.arrays(list(verses.values())))

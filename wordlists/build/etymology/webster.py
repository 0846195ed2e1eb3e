"""The entries of Webster's 1913 dictionary, from GCIDE."""

import gzip
import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass

from wordlists.build.sources import debian

PACKAGE = (
    "dict-gcide",
    "0.48.5+nmu2",
    "7b0af5cfde3cbdef5e9d6e78f92ec335ced7c2790f37a40f49bebc6f7347ac0f",
)
_LETTERS = {"imac": "ī", "aum": "ä", "eth": "ð", "thorn": "þ", "ae": "æ", "=ae": "ǣ", "oe": "œ"}
_MARKS = {"'": "\u0301", "`": "\u0300", "^": "\u0302", "=": "\u0304", '"': "\u0308", "~": "\u0303"}
_MARKS |= {",": "\u0327", "*": "\u030a", ".": "\u0323"}
_BRACKETS = re.compile(r"\[([^][]*)\]")
_INFLECTIONS = re.compile(
    r"\s*(imp\b|p\. ?p|Compar|superl|pl\.|pres\.|Obs|R\.|Written|Also|Formerly written)"
)
_FIRST_SENSE = re.compile(r"(?:1\. )?(?:\([^()]*\) ?)*([A-Z][a-z ,'-]+)")
LONGEST_SENSE_WORDS = 7


@dataclass
class Article:
    """An entry with an etymology, and the entries without one that follow it."""

    etymology: str
    sense: str
    size: int
    """Its characters, less obsolete senses: the longest article is the word's chief sense."""


def _letter(markup: re.Match[str]) -> str:
    name = markup[1]
    if len(name) == 2 and name[0] in _MARKS:
        return unicodedata.normalize("NFC", name[1] + _MARKS[name[0]])
    return _LETTERS.get(name, "" if name == "root" else name[0] if name[-1] == "^" else "?")


def _size(paragraphs: list[str]) -> int:
    return sum(len(each) for each in paragraphs if not re.search(r"\[(Obs|R\.|Prov|Scot)", each))


def _article(entry: str) -> Article:
    plain = re.sub(
        r"\[([^][\s]{2,3}|[a-z]{4,7})\]", lambda m: m[0] if m[1] == "R." else _letter(m), entry
    )
    paragraphs = [" ".join(each.split()) for each in plain.split("\n\n")]
    heading = re.split(r" 1\. ", paragraphs[0])[0]
    tagged = re.search(r"\[(1913 Webster|Webster 1913|PJC|WordNet|Century)", plain)
    for found in _BRACKETS.finditer(heading) if tagged and "1913" in tagged[1] else ():
        # A bracket far into the entry belongs to its definition.
        if re.search(
            r"[a-z]{2,} [a-z]{2,} [a-z]{2,} ", _BRACKETS.sub("", heading[: found.start()])
        ):
            break
        if not _INFLECTIONS.match(found[1]) and "Webster" not in found[1]:
            sense = _FIRST_SENSE.match(paragraphs[0][found.end() :].strip())
            words = sense[1].split(",")[0].lower().split() if sense else []
            label = " ".join(words[:LONGEST_SENSE_WORDS]) + "…" * (len(words) > LONGEST_SENSE_WORDS)
            return Article(found[1], label, _size(paragraphs))
    return Article("", "", _size(paragraphs))


def read_articles() -> dict[str, list[Article]]:
    """Each headword's articles, longest first."""
    path = debian(*PACKAGE) / "usr/share/dictd/gcide.dict.dz"
    text = gzip.decompress(path.read_bytes()).decode(errors="replace")
    found: defaultdict[str, list[Article]] = defaultdict(list)
    seen = set()
    for entry in re.split(r"\n(?=\S[^\n\\]* \\)", text):
        word = entry.partition(" \\")[0].lower()
        if word.isalpha() and entry not in seen:
            seen.add(entry)
            article = _article(entry)
            if found[word] and not article.etymology:
                found[word][-1].size += article.size
            else:
                found[word].append(article)
    return {word: sorted(each, key=lambda it: -it.size) for word, each in found.items()}

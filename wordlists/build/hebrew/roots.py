"""The root of each Hebrew word: from Strong's dictionary, or from its pattern and its meaning."""

import re
from collections import defaultdict
from collections.abc import Iterator

from wordlists.alphabet import HEBREW
from wordlists.build.hebrew.likeness import likeness
from wordlists.build.scripture.strongs import read_hebrew
from wordlists.lexicons import Entry

# How close in meaning a word must be to a root's other words: more if letters had to be supplied.
LIKE_ITS_ROOT, LIKE_A_WEAK_ROOT = 0.36, 0.48

_C = "(?:sh|ch|kh|tz|[^aeiou ])"
_STRONG = "([^וי ])"
# Patterns that only a root is put into: the part of speech, the sounds, and the letters.
_PATTERNS = [
    (kind, re.compile(sounds.replace("C", _C)), re.compile(letters.replace("_", _STRONG)))
    for kind, sounds, letters in (
        ("verb", "C?aCaC?", "(.)__"),
        ("verb", "C?[ie]C{1,2}ea?C?", "(?!ה..$|[מת][^י]..$)(.)י?___?"),
        ("verb", "h[ie]Ce?Cia?C?", "ה__י_"),
        ("verb", "hoCia?C?", "ה(ו)_י_"),
        ("verb", "hitCaC{1,2}[ea]a?C?", "הת(.)___?"),
        ("verb", "h(?:ist|isht)aC{1,2}[ea]a?C?", "ה_ת___?"),
        ("verb", "n[ie]Ce?CaC?", "נ___"),
        ("noun", "C?iCua?C?", "(.)י_ו_"),
        ("noun", "haCa?CaCah", "ה__([^אוי])ה"),
        ("noun", "hitCaCe?Cut", "הת(.)__ות"),
        ("adjective", "meC[uo]C{1,2}aC?", "מ(.)ו___?"),
        ("adjective", "muCCaC?", "מו___"),
        ("adjective", "C?aCua?C?", "(.)_ו_"),
    )
]
_PREFIXES = ("", "מ", "ת", "ה", "נ", "הת", "מת", "מו", "תו", "הו", "נו", "הי")
_SUFFIXES = ("", "ה", "ת", "ות", "ונ", "נ", "י", "ית", "יה", "ימ", "נות", "ני", "יות", "ותי", "תי")


def _shows(root: str, word: str) -> bool:
    """Whether a root's letters stand in a word, but for those that Hebrew lets drop."""
    firm = re.sub(r"(.)\1$", r"\1", re.sub("^נ|[וי]|ה$", "", root))
    return bool(firm and re.search(".*".join(firm), HEBREW.spell(word)))


def _biblical(words: dict[str, Entry]) -> dict[str, str]:
    articles = {article.id: article for article in read_hebrew()}
    verbs = {
        id: HEBREW.spell(words[id].bare)
        for id in articles
        if words[id].part_of_speech == "verb" and len(words[id].bare) in (3, 4)
    }
    families = {articles[id].family: root for id, root in reversed(verbs.items())}
    roots = dict(verbs)
    for id, article in articles.items():
        # Strong's own derivations are often fanciful, so the numbered families come first.
        parent = articles.get(article.parent)
        by_parent = verbs.get(article.parent) or (parent and verbs.get(parent.parent))
        root = families.get(article.family) if article.family else by_parent
        if id not in roots and root and _shows(root, words[id].bare) and " " not in words[id].bare:
            roots[id] = root
    return roots


def _by_pattern(word: Entry) -> str:
    letters = HEBREW.spell(word.bare)
    for kind, sounds, shape in _PATTERNS:
        fits = kind == word.part_of_speech and sounds.fullmatch(word.transliteration)
        if fits and (found := shape.fullmatch(letters)):
            root = "".join(filter(None, found.groups()))
            return f"י{root[1:]}" if letters.startswith("הו") else root
    return ""


def _guesses(word: str) -> Iterator[tuple[str, float]]:
    """Each root that the letters could come from, with the likeness that it must have."""
    letters = re.sub("^([המ])([סש])ת(?=...)", r"\1ת\2", HEBREW.spell(word))
    for spelled in dict.fromkeys((HEBREW.spell(word), letters)):
        for prefix in filter(spelled.startswith, _PREFIXES):
            for suffix in filter(spelled.endswith, _SUFFIXES):
                stem = spelled[len(prefix) : len(spelled) - len(suffix)]
                stem = stem.replace("וו", "ו").replace("יי", "י")
                firm = stem[:1] + re.sub("[וי]", "", stem[1:])
                yield from ((each, LIKE_ITS_ROOT) for each in (stem, firm) if len(each) in (3, 4))
                if len(firm) == 2:
                    a, b = firm[0], firm[1]
                    weak = [f"{firm}ה", f"{a}ו{b}", f"{a}י{b}", f"{a}{b}{b}"]
                    weak += [f"י{firm}", f"נ{firm}"] if prefix else []
                    yield from ((each, LIKE_A_WEAK_ROOT) for each in weak)


def find_roots(words: list[Entry]) -> dict[str, str]:
    """By id. A word has none unless it is sure: a loan or a compound has none to find."""
    by_id = {word.id: word for word in words}
    roots = {id: root for id, root in _biblical(by_id).items() if not by_id[id].is_name}
    single = [word for word in words if " " not in word.bare and not word.is_name]
    roots |= {w.id: root for w in single if w.id[0] != "H" and (root := _by_pattern(w))}
    for word in single:  # A Biblical noun of three firm letters is its own root.
        if word.id[0] == "H" and re.fullmatch("[^ומתא][^וי][^היות]", word.bare):
            roots.setdefault(word.id, HEBREW.spell(word.bare))
    meanings: defaultdict[str, str] = defaultdict(str)
    for word in single:
        if word.id in roots:
            meanings[roots[word.id]] += f" {word.gloss}"
    for word in single:
        if word.id not in roots and word.part_of_speech != "letter":
            margins = [
                (likeness(word.gloss, meanings[root]) - least, root)
                for root, least in _guesses(word.bare)
                if root in meanings
            ]
            # A verb of four letters is often made from the noun, whose own root has three.
            near = [(len(root) == 3, margin, root) for margin, root in margins if margin >= 0]
            if near:
                roots[word.id] = max(near)[2]
    return roots

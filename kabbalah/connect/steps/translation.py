"""Into and out of Hebrew and Greek."""

import re
from collections.abc import Iterator
from functools import lru_cache

from kabbalah.connect.links import Evidence, Explanation, Link, Proof, StepKind
from kabbalah.connect.nodes import LANGUAGES, Names, Node, foreign
from kabbalah.hebrew import into_hebrew, spellings, translations
from kabbalah.letters import spell_out
from kabbalah.meaning import relatedness
from kabbalah.senses.prose import quoted
from kabbalah.senses.terms import fitting
from wordlists.english import lexicon
from wordlists.lexicons import Entry, entry, renderings, senses, terms
from wordlists.store import once
from wordlists.text import fold, words_of
from wordlists.wordnet import Sense, base_forms
from wordlists.wordnet.usages import VAGUE, base_of, commonness, is_name, usages

_INTO_COST, _INTO_PER_RANK = 0.3, 0.25
_OUT_COST, _OUT_PER_RANK = 0.4, 0.3
_TRANSLITERATED_COST = 0.1
_SPELLED_COST, _SPELLED_PER_RANK = 0.9, 0.4
_MOST_TRANSLATIONS = {"he": 4, "el": 1}
_LEAST_SHARE, _SAME_MEANING = 0.04, 0.55
_WELL_USED = 50
_PLAINLY_ENGLISH = 3.8
_PARTS_OF_SPEECH = {"noun": "n", "verb": "v", "adjective": "a"}


def source_of(word: Entry) -> str:
    return "Later Hebrew" if word.is_term else f"Strong's {word.id}"


class Translation(Evidence):
    kind = "translation"

    def explain(self, link: Link, name: Names) -> Explanation:
        english, other = link.forward.source, link.forward.target
        word = entry(other.id)
        language = "Aramaic" if word.aramaic else LANGUAGES[word.lang]
        meant = quoted(word.english_name if word.is_name else lexicon().display(english.base.text))
        if link.is_reversed:
            why = f"in {language}, {name(other)} {'is' if word.is_name else 'means'} {meant}"
        else:
            why = f"the {language} for {meant} is {name(other)}"
        return why, Proof(working=f"{source_of(word)}: {word.gloss}")


class Spelling(Evidence):
    kind = "translation"

    def explain(self, link: Link, name: Names) -> Explanation:
        english, hebrew = link.forward.source, link.forward.target
        if word := hebrew.entry:
            why = f"{name(english)} is a Hebrew word, spelled {spell_out(hebrew.text)}"
            return why, Proof(working=source_of(word))
        why = f"in Hebrew letters, {name(english)} is spelled {spell_out(hebrew.text)}"
        return why, Proof(working="Spelled by sound; other spellings are possible")


@once
def _term_meanings() -> dict[str, list[str]]:
    return {term.entry.id: term.english for term in terms()}


@lru_cache(maxsize=4096)
def _meanings(word: Entry) -> list[str]:
    """The English words that an entry's gloss gives for it."""
    bare = (re.sub("^(to |be |the |an? )+", "", fold(each)) for each in word.gloss.split(", "))
    first, *rest = map(base_of, bare)
    # The later words of a gloss are often loose, so the King James Bible has to agree with them.
    used = {english for english, count in renderings(word.id) if count >= _LEAST_SHARE * word.uses}
    sure = [e for e in rest if word.is_term or e in used or relatedness(e, first) > _SAME_MEANING]
    # So is the first, in a word that the Bible uses once or twice and translates otherwise.
    if not (word.is_term or word.is_name or first in used or word.uses > 2):
        return sure
    return list(dict.fromkeys([first, *sure, *_term_meanings().get(word.id, [])]))


def _sense_of(english: str, word: Entry) -> Sense | None:
    """The sense of an English word that an entry means: light as in lamp, or as in weight."""
    choices = usages(english, _PARTS_OF_SPEECH.get(word.part_of_speech, "nva")) or usages(english)
    context = " ".join(w for w in words_of(" ".join(senses(word.id)[:4])) if w != english)
    usage = fitting(choices, context)
    return usage.sense if usage and not word.is_name else None


def _link(english: Node, word: Entry, cost: float) -> Link:
    meant = (_sense_of(english.base.text, word), None)
    return Link(english, foreign(word), cost, Translation(), meant, ("translation",))


@lru_cache(maxsize=2048)
def translated(text: str) -> list[tuple[int, Entry]]:
    """The translations of a word that their own glosses bear out, each with its rank."""
    ranked: list[tuple[int, Entry]] = []
    for lang in ("he", "el"):
        found = (entry(each.id) for each in translations(text, lang)[:6] if each.id)
        sure = [w for w in found if base_of(text) in _meanings(w) or text in _meanings(w)]
        ranked += enumerate(sure[: _MOST_TRANSLATIONS[lang]])
    return ranked


def _links(node: Node) -> Iterator[Link]:
    if word := node.entry:
        for rank, english in enumerate(_meanings(word)[:4]):
            if english not in VAGUE and (word.is_name or base_forms(english)):
                yield _link(Node(english), word, _OUT_COST + _OUT_PER_RANK * rank).reverse()
    elif node.lang == "en":
        for rank, word in translated(node.text):
            yield _link(node, word, _INTO_COST + _INTO_PER_RANK * rank)


def _spellings(node: Node) -> Iterator[Link]:
    """The Hebrew that a word transliterates, or for a name its spelling."""
    if node.lang != "en":
        return
    likeliest = into_hebrew(node.text)[:1] if commonness(node.text) < _PLAINLY_ENGLISH else ()
    word = next((entry(e.id) for e in likeliest if e.method == "transliteration" and e.id), None)
    # An English name may happen to spell a Hebrew word, but Perth is not peret.
    if word and (word.is_term or word.uses >= _WELL_USED or node.text not in lexicon().rows):
        yield Link(node, foreign(word), _TRANSLITERATED_COST, Spelling(), traits=("translation",))
    elif is_name(node.text) and not translated(node.text):
        for rank, spelled in enumerate(spellings(node.text)[:2]):
            hebrew = Node(spelled.text, "he", said=node.text.title())
            cost = _SPELLED_COST + _SPELLED_PER_RANK * rank
            yield Link(node, hebrew, cost, Spelling(), traits=("translation",))


KIND = StepKind("translation", from_word=_links, from_typed=_spellings)

"""English glosses for the living languages and Latin, by way of WordNet's senses.

The sources say which senses a foreign word has. Each sense votes for its English words, and the
word with most votes is the gloss.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordlists.build.base_forms import base_form, lemma_of
from wordlists.build.conda import nltk_corpus
from wordlists.build.output import write_rows
from wordlists.english import lexicon
from wordlists.frequent import commonest
from wordlists.languages import WORDS_READ, Language, foreign_languages, is_well_spelled
from wordlists.offensive import is_offensive
from wordlists.store import DATA
from wordlists.text import fold, words_of
from wordlists.wordnet import Sense
from wordlists.wordnet.usages import commonness, is_polite

NEEDS = ("wordnet_weights", "bigrams", "offensive")
WIKTIONARY = {
    "es": "spa", "fr": "fra", "it": "ita", "de": "deu", "nl": "nld", "sv": "swe", "pl": "pol",
    "ru": "rus", "fa": "fas", "hi": "hin", "ar": "arb", "fi": "fin", "hu": "hun", "tr": "tur",
    "id": "ind", "ko": "kor", "la": "lat",
}  # fmt: skip
# Only wordnets whose licences allow any use. The Persian one gives too many false glosses.
WORDNETS = {
    "es": "mcr/wn-data-spa", "it": "ita/wn-data-ita", "nl": "nld/wn-data-nld",
    "sv": "swe/wn-data-swe", "pl": "pol/wn-data-pol", "ar": "arb/wn-data-arb",
    "fi": "fin/wn-data-fin", "id": "msa/wn-data-ind",
}  # fmt: skip
# A sense's vote. Wiktionary lists a word's chief senses, and a wordnet all of them, so
# there each counts for less the more there are.
WIKTIONARY_VOTE, WORDNET_VOTE = 1.0, 0.7
LATER_WORD = 0.85  # for an English word that is not the first of its sense
UNTRANSLATED_WORD = 0.3  # for one that is not the Wiktionary entry that was translated
NAME_VOTE = 0.3
LEAST_KNOWN = 0.1  # how well known the sense is, as a sense of the English word
FAMILIARITY_POWER = 3
SECOND_MEANING = 0.6  # the share of the best's votes that a second gloss needs
EVERYDAY, FILLER = 5.0, 5.7  # on the Zipf scale
_UNWRITTEN = re.compile("[\u064b-\u0652\u0640\u0301]")  # Arabic vowels, and marks of stress


class Meaning(NamedTuple):
    gloss: str
    flags: str
    """n for a name, o for an offensive word, and l for a loan: a word that English spells alike."""


@cache
def _senses() -> dict[str, Sense]:
    """By Princeton's ids. Our senses are numbered in the order of its files."""
    ids = [
        f"{line[:8]}-{tag}"
        for name, tag in (("noun", "n"), ("verb", "v"), ("adj", "a"), ("adv", "r"))
        for line in (nltk_corpus("wordnet") / f"data.{name}").read_text("utf-8").splitlines()
        if line[0] != " "
    ]
    return {id: Sense(number) for number, id in enumerate(ids)}


@cache
def _translated() -> set[tuple[str, str]]:
    """The id of each sense, with the English word whose Wiktionary entry was matched to it."""
    path = nltk_corpus("extended_omw") / "wordnetwiktionaryalignments-2013-02-19.tsv"
    rows = (line.split("\t") for line in path.read_text("utf-8").splitlines())
    return {(row[0], row[5]) for row in rows if len(row) > 5}


def _lemmas(corpus: str, name: str, language: Language) -> dict[str, set[str]]:
    """Each word, spelled as wordfreq spells it, with the ids of its senses."""
    found = defaultdict(set)
    for line in (nltk_corpus(corpus) / f"{name}.tab").read_text("utf-8").splitlines():
        id, kind, word, *_ = *line.split("\t"), "", ""
        if kind.endswith("lemma") and (id := id.replace("-s", "-a")) in _senses():
            word = _UNWRITTEN.sub("", unicodedata.normalize("NFC", word)).strip()
            found[fold(word) if language.code == "la" else word.casefold()].add(id)
    for word, ids in found.items():  # Russian is mostly written without the dots on ё
        found.get(word.replace("ё", "е"), set()).update(ids)
    return found


@cache
def _shares(id: str) -> dict[str, float]:
    """How well each English word of a sense calls it to mind."""
    sense = _senses()[id]
    is_matched = any((id, word) in _translated() for word in sense.words)
    return {
        f"to {word}" if sense.pos == "v" else word: (
            max(sense.known_as(word), LEAST_KNOWN)
            * (max(1, min(commonness(fold(word)), EVERYDAY)) / EVERYDAY) ** FAMILIARITY_POWER
            * (LATER_WORD if place else 1)
            * (UNTRANSLATED_WORD if is_matched and (id, word) not in _translated() else 1)
            * (NAME_VOTE if sense.related("instance_of") else 1)
        )
        for place, word in enumerate(sense.words)
    }


def _is_rude(gloss: str) -> bool:
    return any(map(is_offensive, words_of(gloss)))


def _meaning(word: str, votes: Counter[str]) -> Meaning:
    totals: defaultdict[str, float] = defaultdict(float)
    senses = defaultdict(list)
    for id, vote in sorted(votes.items(), key=lambda pair: (-pair[1], pair[0])):
        for english, share in _shares(id).items():
            totals[english] += vote * share
            senses[english].append(_senses()[id])
    best, *others = sorted(totals, key=lambda english: -totals[english])
    second = [
        other
        for other in others
        if totals[other] >= SECOND_MEANING * totals[best]
        and other.removeprefix("to ").lower() != best.removeprefix("to ").lower()
        and other.islower()
        and not _is_rude(other)
        and all(map(is_polite, senses[other]))
    ]
    second.sort(
        key=lambda other: senses[other][0] in senses[best]
    )  # another meaning, if it has one
    flags = {
        "n": all(sense.related("instance_of") for sense in senses[best]),
        "o": _is_rude(best) or not any(map(is_polite, senses[best])),
        "l": fold(word) in {fold(english.removeprefix("to ")) for english in totals},
    }
    return Meaning(", ".join([best, *second[:1]]), "".join(flag for flag in flags if flags[flag]))


def _same_part_of_speech(word: str, ids: set[str]) -> bool:
    """German nouns have a capital: rückte is from rücken, to move, and not from Rücken."""
    return any(id.endswith("n") == lemma_of(word, "de").istitle() for id in ids)


def _rows(language: Language) -> Iterator[tuple[str, str, str, str]]:
    code = language.code
    chief = _lemmas("extended_omw", f"wikt/wn-wikt-{WIKTIONARY[code]}", language)
    more = _lemmas("omw-1.4", WORDNETS[code], language) if code in WORDNETS else {}
    known = chief.keys() | more.keys()
    forms: dict[str, list[str]] = {word: [] for word in chief if is_well_spelled(word, language)}
    for word, zipf in commonest(code, WORDS_READ) if language.living else []:
        if word in chief or not is_well_spelled(word, language):
            continue
        # The commonest words are grammar, which WordNet lacks: Spanish "para" is not "he stops".
        base = base_form(word, code, known) if zipf < FILLER else None
        if code == "de" and base and not _same_part_of_speech(word, chief[base]):
            continue
        if base and base != word and (word not in more or base in chief):
            forms.setdefault(base, []).append(word)
        elif word in more and zipf < FILLER:
            forms.setdefault(word, [])
    for base in sorted(forms):
        votes = Counter(dict.fromkeys(chief.get(base, ()), WIKTIONARY_VOTE))
        votes.update({id: WORDNET_VOTE / len(more[base]) ** 0.5 for id in more.get(base, ())})
        gloss, flags = _meaning(base, votes)
        if base in lexicon().rows and base not in chief:
            flags += "l" * ("l" not in flags)
        # A name's seeming inflections are mostly other words.
        yield base, gloss, flags, "" if "n" in flags else " ".join(sorted(forms[base]))


def build() -> None:
    # These two licences ask to go with every copy.
    licences = (nltk_corpus("omw-1.4") / folder / "LICENSE" for folder in ("pol", "msa"))
    (DATA / "glosses/LICENSES.txt").write_bytes(b"\n\n".join(map(Path.read_bytes, licences)))
    for language in foreign_languages().values():
        write_rows(f"glosses/{language.code}.tsv.xz", _rows(language))

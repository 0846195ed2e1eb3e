"""Words as the Hebrew Bible's verses have them, to hold the dictionaries against."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np

from wordlists.alphabet import HEBREW
from wordlists.bible import hebrew_bible, lemma_id
from wordlists.build.scripture.strongs import Article
from wordlists.lexicons import Entry
from wordlists.store import once
from wordlists.text import words_of

# Strong heads these nouns with a form that the Bible has seldom or never.
_HEADWORDS = {"H8141": ("שָׁנָה", "shanah"), "H4397": ("מַלְאָךְ", "mal'akh")}


class Form(NamedTuple):
    id: str
    pointed: str
    transliteration: str


def word_key(spelling: str, spoken: str) -> tuple[str, str]:
    """The same for a word however fully it is spelled, and whether or not a sheva is said."""
    letters = HEBREW.spell(spelling)
    plain = re.sub(r"(.)\1", r"\1", spoken.lower().replace("ei", "e"))
    plain = re.sub("(?<=[aeo])h\\b|[e' -]", "", re.sub("aye?(?=[^aeiou])", "ai", plain))
    shape = re.sub("sh|ch|kh|tz|[^aiou]", "C", plain)
    return letters[0] + re.sub("[וי]", "", letters[1:]), shape


@once
def forms_by_key() -> dict[tuple[str, str], Counter[Form]]:
    bible = hebrew_bible()
    pairs = bible._pointed_tokens.astype(np.int64) << 16 | bible.lemmas
    _, firsts, counts = np.unique(pairs, return_index=True, return_counts=True)
    found: defaultdict[tuple[str, str], Counter[Form]] = defaultdict(Counter)
    for position, count in zip(firsts.tolist(), counts.tolist(), strict=True):
        form = Form(lemma_id(int(bible.lemmas[position])), *bible.pointed_word(position))
        found[word_key(form.pointed, form.transliteration)][form] += count
    return dict(found)


@once
def _forms_by_id() -> dict[str, Counter[Form]]:
    found: defaultdict[str, Counter[Form]] = defaultdict(Counter)
    for forms in forms_by_key().values():
        for form, count in forms.items():
            found[form.id][form] += count
    return found


def _bare(pointed: str) -> str:
    return " ".join(words_of(pointed))


def _spellings(id: str, pointed: str, spoken: str) -> Counter[str]:
    """How often the Bible spells a name each way, with no prefix or ending."""
    ending = "ה$|" if spoken.endswith("oh") else ""  # Shiloh may end in he or vav

    def consonants(word: str) -> str:
        return word[0] + re.sub(f"{ending}ו|י(?!$)", "", word[1:])

    found: Counter[str] = Counter()
    for form, count in _forms_by_id()[id].items():
        if consonants(_bare(form.pointed)) == consonants(_bare(pointed)):
            found[_bare(form.pointed)] += count
    return found


def name_spellings(name: Entry) -> list[str]:
    """The commonest first."""
    used = _spellings(name.id, name.pointed, name.transliteration)
    return [spelling for spelling, _ in used.most_common()]


def usual_form(article: Article) -> tuple[str, str]:
    """A headword, pointed and transliterated. A name is spelled as the Bible most often does."""
    pointed, spoken = article.pointed, article.transliteration
    if article.id in _HEADWORDS:
        return _HEADWORDS[article.id]
    if article.id[0] == "G" or article.part_of_speech != "name":
        return pointed, spoken
    used = _spellings(article.id, pointed, spoken)
    usual = max([_bare(pointed), *used], key=used.__getitem__)
    if usual == _bare(pointed):
        return pointed, spoken
    form = next(f for f, _ in _forms_by_id()[article.id].most_common() if _bare(f.pointed) == usual)
    sounds_same = word_key(usual, form.transliteration) == word_key(pointed, spoken)
    is_unpointed = form.transliteration.isupper()
    return (
        form.pointed,
        spoken if sounds_same or is_unpointed else form.transliteration.capitalize(),
    )

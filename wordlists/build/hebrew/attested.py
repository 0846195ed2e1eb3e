"""Words as the Hebrew Bible's verses have them, to hold the dictionaries against."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np

from wordlists.alphabet import HEBREW
from wordlists.bible import hebrew_bible, lemma_id
from wordlists.build.scripture.strongs import Article
from wordlists.store import once
from wordlists.text import words_of

# Strong heads these nouns with a form that the Bible has seldom or never.
_HEADWORDS = {"H8141": "shanah", "H4397": "mal'akh"}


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


def usual_form(article: Article) -> tuple[str, str]:
    """A headword, pointed and transliterated. A name is spelled as the Bible most often does."""
    pointed, spoken = article.pointed, _HEADWORDS.get(article.id, article.transliteration)
    is_name = article.id[0] == "H" and article.part_of_speech == "name"
    if is_name or article.id in _HEADWORDS:
        used = forms_by_key().get(word_key(pointed, spoken), Counter()).most_common()
        forms = [(form.pointed, count) for form, count in used if form.id == article.id]
        spellings: Counter[str] = Counter()
        for form, count in forms:
            spellings[" ".join(words_of(form))] += count
        if forms and (
            not is_name or spellings[" ".join(words_of(pointed))] < max(spellings.values())
        ):
            usual = spellings.most_common(1)[0][0]
            pointed = next(form for form, _ in forms if words_of(form) == [usual])
    return pointed, spoken

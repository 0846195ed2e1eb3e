import pytest

from kabbalah import lexicon
from kabbalah.skeletons import (
    GlossQuery,
    SkeletonQuery,
    SplitQuery,
    find_glosses,
    find_skeletons,
    find_splits,
)
from kabbalah.skeletons.reading import skeletons_in
from wordlists.errors import InputError
from wordlists.glosses import glossed_words
from wordlists.languages import foreign_languages
from wordlists.text import fold

INFLECTED = {
    "es": "perros dog", "fr": "chevaux horse", "it": "gambe leg", "de": "büchern book",
    "nl": "honden dog", "sv": "hundar dog", "pl": "psami dog", "ru": "крылья wing",
    "fa": "برادران brother", "hi": "कौए crow", "ar": "جنود soldier", "fi": "koirat dog",
    "hu": "kutyák dog", "tr": "köpekler dog", "id": "kopinya coffee", "ko": "기다리 wait",
    "la": "canis dog",
}  # fmt: skip


def kin(q, **options):
    return find_skeletons(SkeletonQuery(q=q, **options)).results


@pytest.mark.parametrize("code", foreign_languages())
def test_every_language_has_glosses_for_its_forms(code):
    word, meaning = INFLECTED[code].split()
    assert meaning in lexicon.glosses(word, code)[0].text


def test_the_look_up_agrees_with_a_scan():
    listed = glossed_words("es")
    keys = [fold(listed.words[row]) for row in range(len(listed.words))]
    for key in ["papa", "", "zzz", "a", *keys[::997]]:
        assert listed.rows_of(key) == [row for row, each in enumerate(keys) if each == key]


def test_glossed_words_come_first_and_name_their_base():
    found = kin("K-T-R", lang="hi", match="permuted", limit=500)
    glossed = [word.gloss is not None for word in found]
    assert glossed == sorted(glossed, reverse=True) and len(set(glossed)) == 2
    assert "dog (from perro)" in [word.gloss for word in kin("P-R-S", lang="es")]


@pytest.mark.parametrize(
    ("q", "lang", "about", "best"),
    [
        ("R-K-T", "de", "spaceship", "rakete"),
        ("S-L", "es", "salt", "sal"),
        ("L-X", "la", "law", "lex"),
    ],
)
def test_about_ranks_by_gloss(q, lang, about, best):
    assert kin(q, lang=lang, about=about)[0].text == best


def test_a_word_is_read_in_its_own_language():
    result = find_skeletons(SkeletonQuery(q="Schnee", lang="de"))
    assert "SH-N" in [each.skeleton for each in result.skeletons]
    assert "schnee" not in [word.text for word in result.results]
    assert "schön" in [word.text for word in result.results]


def test_what_a_word_means():
    result = find_glosses(GlossQuery(q="Rakete"))
    assert (result.results[0].language, result.results[0].gloss[:6]) == ("German", "rocket")
    assert {word.lang for word in result.kin} == {"de"}
    assert find_glosses(GlossQuery(q="pain", lang="French")).results[0].gloss == "bread"
    assert find_glosses(GlossQuery(q="konig", lang="de")).results[0].text == "könig"
    assert find_glosses(GlossQuery(q="qzqzq")).results == []
    with pytest.raises(InputError, match="no letters"):
        find_glosses(GlossQuery(q="42"))


def test_an_offensive_word_is_explained_only_if_asked_for():
    hidden = find_glosses(GlossQuery(q="kurwa", lang="pl"))
    assert not hidden.results and "hidden" in hidden.notes[0]
    assert find_glosses(GlossQuery(q="kurwa", lang="pl", offensive=True)).results


def test_a_split_mixes_languages_and_spends_every_consonant():
    found = find_splits(SplitQuery(q="President Nixon", lang="en,de,la", limit=200)).results
    assert any(len({part.choices[0].lang for part in split.parts}) > 1 for split in found)
    for split in found:
        spent = [each for part in split.parts for each in part.skeleton.split("-")]
        assert sorted(spent) == sorted(split.source.split("-"))
        for part in split.parts:
            first = part.choices[0]
            assert part.skeleton in map(str, skeletons_in(first.text.lower(), first.lang))
            assert first.lang == "en" or first.gloss


def test_an_offensive_hebrew_word_is_hidden():
    for offensive in (False, True):
        found = kin("Z-N-H", lang="he", offensive=offensive, limit=100)
        assert ("זונה" in [word.text for word in found]) == offensive

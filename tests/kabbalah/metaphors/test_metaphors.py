import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kabbalah.meaning import relatedness
from kabbalah.metaphors import MetaphorQuery, find_metaphors
from kabbalah.metaphors.search import MAX_SCENE_WORDS
from kabbalah.metaphors.symbols import table
from wordlists.errors import InputError
from wordlists.word_classes import word_classes
from wordlists.wordnet import synonyms
from wordlists.wordnet.usages import is_rude


def found(q, **options):
    results = find_metaphors(MetaphorQuery(q=q, limit=200, **options)).results
    return {metaphor.text: metaphor for metaphor in results}


def test_a_symbol_stands_for_its_themes_and_leads_to_their_other_symbols():
    results = found("Keys")
    assert results["authority"].why.startswith("A key stands for authority: ")
    assert (results["crown"].kind, results["crown"].theme) == ("alike", "authority")
    assert results["door"].kind == "place"


@pytest.mark.parametrize("thing", ["river", "sword", "prison", "lamp", "poodle", "submarine"])
def test_a_list_of_metaphors_is_not_a_list_of_synonyms(thing):
    others = [text for text, m in found(thing).items() if m.kind in ("alike", "place")]
    assert len(others) >= 5
    assert not set(others) & set(synonyms(thing))
    assert all(relatedness(thing, other) < 0.5 for other in others)


@pytest.mark.parametrize(
    ("thing", "theme", "because"),
    [
        ("spaniel", "loyalty", "A spaniel is a kind of dog"),
        ("breakwater", "protection", "a protective structure"),
        ("Cephas", "foundation", "The name Cephas means"),
    ],
)
def test_things_outside_the_table_get_their_meaning_from_it(thing, theme, because):
    assert thing.lower() not in table().by_word
    assert because in found(thing)[theme].why


def first(q, count=5):
    return list(found(q).values())[:count]


@pytest.mark.parametrize(
    ("name", "idea", "because"),
    [
        ("the Statue of Liberty", "freedom", "lifts a torch"),
        ("las vegas", "chance", "casinos"),
        ("a night at Area 51", "secrecy", "denied"),
        ("McDonald's", "uniformity", "same burger"),
        ("Senator Lincoln", "freedom", "Abraham Lincoln"),
    ],
)
def test_a_famous_name_stands_for_what_it_is_known_for(name, idea, because):
    assert any(m.text == idea and because in m.why for m in first(name))


@pytest.mark.parametrize("place", ["Las Vegas", "Wall Street", "Tulsa"])
def test_a_named_place_is_not_just_a_city_or_a_road(place):
    assert not [m for m in found(place).values() if " is a city," in m.why or "a road," in m.why]


def test_a_microwave_is_not_just_a_stove():
    assert first("microwave")[0].text == "speed"
    assert not [m for m in first("microwave") if "stove" in m.why]


@pytest.mark.parametrize(
    ("name", "wrong"), [("Liza", "mullet"), ("Sanders", "A sander"), ("Sophia", "end")]
)
def test_a_name_is_read_as_a_name(name, wrong):
    assert found(name)
    assert not [m for m in first(name) if wrong in m.why]


def test_a_common_word_is_not_read_as_a_famous_name():
    assert "patience" in found("Job")
    assert not [m for m in found("job").values() if "lost everything" in m.why]


@pytest.mark.parametrize("word", ["locked", "chained", "mirrored", "shielding"])
def test_nothing_is_much_like_itself(word):
    assert not [
        m for m in found(word).values() if re.match(r"An? (\w+) is much like an? \1,", m.why)
    ]


def test_two_things_can_share_their_looks_or_what_they_do():
    assert "red, thick and liquid" in found("ketchup", other="blood")
    assert found("pillow", other="lullaby")["sleep"].why


def test_an_idea_gives_the_things_that_stand_for_it():
    assert found("betrayed")["knife"].kind == "symbol"


def test_things_that_agree_decide_what_a_scene_stands_for():
    first = next(iter(found("a tower, a peacock and a mirror").values()))
    assert (first.text, first.kind) == ("pride", "stands_for")
    assert "the same goes for" in first.why


def test_the_vanishing_name_goes_only_to_other_places():
    places = found("a courtroom", kind="place")
    assert "parliament" in places
    assert "courtroom" not in places
    assert {metaphor.kind for metaphor in places.values()} == {"place"}


def test_puns_between_senses_and_between_sounds():
    assert any("sloping land" in m.why for m in found("bank", kind="pun").values())
    assert found("sole")["soul"].kind == "sound"


@pytest.mark.parametrize(
    ("one", "other", "shared"), [("river", "clock", "time"), ("comb", "saw", "tooth")]
)
def test_what_two_things_have_in_common(one, other, shared):
    assert shared in found(one, other=other)
    assert shared in found(other, other=one)


def test_unknown_words_are_reported():
    result = find_metaphors(MetaphorQuery(q="zzqx key"))
    assert (result.things, result.unknown) == (["key"], ["zzqx"])


@pytest.mark.parametrize("q", ["", "666", "🗝️"])
def test_a_query_needs_words(q):
    with pytest.raises(InputError, match="no words"):
        found(q)


def test_a_scene_has_a_limit():
    nouns = [word for word, tag in word_classes().items() if tag == "N"]
    with pytest.raises(InputError, match=str(MAX_SCENE_WORDS)):
        found(", ".join(nouns[: 2 * MAX_SCENE_WORDS]))


def test_every_symbol_has_known_themes_and_every_theme_has_symbols():
    symbols, themes = table().symbols, set(table().themes)
    assert len({symbol.word for symbol in symbols}) == len(symbols) > 300
    assert {theme for symbol in symbols for theme in symbol.reasons} == themes
    assert all(others <= themes for others in table().neighbours.values())


@given(st.lists(st.sampled_from(sorted(word_classes())), min_size=1, max_size=3))
def test_results_are_ranked_sentences_and_never_rude(words):
    results = list(found(" ".join(words)).values())
    assert [m.score for m in results] == sorted((m.score for m in results), reverse=True)
    for metaphor in results:
        assert not metaphor.why.lstrip("“")[0].islower()
        assert metaphor.why.rstrip("”")[-1] in ".?!"
        assert not is_rude(metaphor.text)

import subprocess
import sys
from collections import Counter
from xml.etree import ElementTree

import pytest

from kabbalah.correspondences import (
    LetterQuery,
    SephirahQuery,
    TreeQuery,
    find_letters,
    find_paths,
    find_sephirot,
    letters_for,
)
from kabbalah.correspondences.tables import tradition, traditions
from kabbalah.gematria import value_of
from kabbalah.letters import hebrew_letters
from wordlists.alphabet import HEBREW
from wordlists.errors import InputError


def names(text, **options):
    return [each.name for each in find_letters(LetterQuery(q=text, **options)).results]


def tree(text, **options):
    return find_paths(TreeQuery(q=text, **options))


def test_the_letters_load_without_the_engines():
    code = (
        "import sys, kabbalah.letters as l; l.hebrew_letters(), l.triplets(); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "pydantic"} & set(loaded)


def test_the_table_of_letters():
    letters = hebrew_letters()
    assert "".join(each.letter for each in letters) == HEBREW.letters
    assert all(each.value == value_of(each.letter, "he.hechrachi") for each in letters)
    assert Counter(each.kind for each in letters) == {"mother": 3, "double": 7, "simple": 12}


@pytest.mark.parametrize("name", ["unsong", "short", "gra", "golden_dawn"])
def test_no_tradition_gives_two_letters_the_same_thing(name):
    chosen = traditions()[name]
    assert len(set(map(chosen.path, hebrew_letters()))) == 22
    assert len(set(map(chosen.sign, hebrew_letters()))) == 22
    assert len(set(map(chosen.body, hebrew_letters()))) == (1 if name == "golden_dawn" else 22)


@pytest.mark.parametrize("name", ["unsong", "gra"])
def test_mothers_lie_across_doubles_upright_and_simples_aslant(name):
    for letter in hebrew_letters():
        upper, lower = tradition(name).path(letter)
        level = (upper.number, lower.number) in ((2, 3), (4, 5), (7, 8))
        slope = "mother" if level else "double" if upper.pillar == lower.pillar else "simple"
        assert slope == letter.kind, letter.name


@pytest.mark.parametrize(
    ("thing", "name"),
    [
        *[("water", "mem"), ("puddle", "mem"), ("knife", "zayin"), ("a rusty pistol", "zayin")],
        *[("he saw a cottage", "bet"), ("pythons", "tet"), ("lion", "tet"), ("candle", "shin")],
        *[("qoph", "kuf"), ("ם", "mem"), ("the letter Tzaddi", "tsadi"), ("40", "mem")],
        *[("M", "mem"), ("The Tower", "pe"), ("Scorpio", "nun"), ("Hod to Netzach", "mem")],
    ],
)
def test_from_a_thing_to_its_letter(thing, name):
    best = letters_for(thing)[0]
    assert best.letter.name == name
    assert best.why


def test_the_tradition_decides():
    assert [names("Mars", tradition=each)[0] for each in ("short", "gra", "Golden Dawn")] == [
        *("dalet", "gimel", "pe")
    ]
    with pytest.raises(InputError, match="Did you mean golden_dawn"):
        names("Mars", tradition="golden")


def test_listing_and_steering_letters():
    assert len(names("")) == 22
    assert names("", about="sword")[0] == "zayin"
    assert names("mothers")[:3] == ["aleph", "mem", "shin"]
    assert names("mothers", about="fire")[0] == "shin"
    assert names("Malkuth") == ["tav"]
    assert names("qzxqz") == []
    with pytest.raises(InputError, match="no letters"):
        names("🙂")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("being sentenced by a judge", "Gevurah"),
        ("I finally solved the equation", "Binah"),
        ("digging in the garden", "Malkuth"),
        ("Tiphereth", "Tiferet"),
        ("יְסוֹד", "Yesod"),
        ("Saturn", "Binah"),
        ("beriah", "Chesed"),
    ],
)
def test_the_nearest_sephirah(text, name):
    assert find_sephirot(SephirahQuery(q=text)).results[0].name == name


def test_ten_sephirot_in_four_worlds():
    result = find_sephirot(SephirahQuery())
    assert len(result.worlds) == 4
    assert [name for world in result.worlds for name in world.sephirot] == [
        each.name for each in result.results
    ]
    assert len(result.results) == 10
    assert find_sephirot(SephirahQuery(about="generous")).results[0].name == "Chesed"


@pytest.mark.parametrize("text", ["M-S-L", "missile", "מסל"])
def test_m_s_l_meets_at_hod(text):
    result = tree(text)
    assert [each.path for each in result.paths] == [
        *(["Netzach", "Hod"], ["Tiferet", "Hod"], ["Hod", "Yesod"])
    ]
    assert result.connected
    assert any("meet at Hod" in line for line in result.reading)


def test_the_drawing_lights_exactly_the_letters():
    svg = ElementTree.fromstring(tree('<b>"&mem', tradition="gra", by="consonants").svg)
    lines = svg.findall("{*}line")
    assert len(lines) == 22
    assert {line.get("data-letter") for line in lines if line.get("class") == "lit"} == {
        "bet",
        "mem",
    }
    assert "Mem (water) joins" in svg.get("aria-label")
    assert 'class="lit"' not in tree("").svg


def test_which_letters_a_latin_word_has():
    def letters(text, **options):
        return "".join(each.letter for each in tree(text, **options).paths)

    assert letters("emet") == "אמת"
    assert letters("water") == "ותר"
    assert letters("water", by="hebrew") == "מימ"
    assert letters("shoe box") == "שבכס"
    assert not tree("emet").connected
    with pytest.raises(InputError, match="at most 100"):
        tree("א" * 101)
    with pytest.raises(InputError, match="Hebrew and Latin letters, not Greek"):
        tree("α")


def test_the_sun_and_moon_are_said_with_the():
    assert letters_for("Sun")[0].why.endswith("rules the Sun")
    assert letters_for("Mars")[0].why.endswith("rules Mars")


def test_a_name_lights_the_letters_that_we_spell_it_with():
    assert find_paths(TreeQuery(q="Kissinger")).paths[0].name == "kuf"

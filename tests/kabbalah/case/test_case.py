import pytest

from bench import connect_checker
from kabbalah.case import CaseQuery, make_case
from kabbalah.case.tuning import MOST_POINTS, MOST_WORDS
from wordlists.errors import InputError

ASKED = [("Senator Wolfe", "greed"), ("Olivia Grant", "peace"), ("Joanna Burke", "protection")]


def case(q, about, **options):
    return make_case(CaseQuery(q=q, about=about, **options))


@pytest.mark.parametrize(("name", "wish"), ASKED)
def test_a_case_is_a_short_speech_of_different_proven_points(name, wish):
    found = case(name, wish)
    assert 3 <= len(found.points) <= MOST_POINTS
    assert len({point.kind for point in found.points}) == len(found.points)
    assert len(found.speech.split()) <= MOST_WORDS
    assert found.strength >= found.points[0].strength > 0.5
    for point in found.points:
        assert point.why in found.speech
        assert all(step.proof.working for step in point.chain.steps)
        assert all(holds for _, holds in connect_checker.verdicts(point.chain.model_dump()))


def test_a_struck_point_gives_way_to_another():
    before = [point.id for point in case("Fiona Gallagher", "purity").points]
    after = [point.id for point in case("Fiona Gallagher", "purity", without=before[-1:]).points]
    assert before[-1] not in after
    assert set(after) - set(before)


def test_a_struck_meaning_is_not_brought_back_by_a_verse():
    meaning = case("Fiona Gallagher", "purity").points[0]
    assert "The name Fiona" in meaning.why
    assert "The name Fiona" not in case("Fiona Gallagher", "purity", without=[meaning.id]).speech


def test_no_sentence_is_said_twice():
    assert case("Uriel", "light").speech.count("The name Uriel means") == 1


def test_a_word_of_an_anagram_is_not_found_in_the_letters_again():
    speech = case("Brian Wolfe", "umbrella").speech
    assert "“rainbow elf”" in speech
    assert "“Rainbow” can be spelled" not in speech


def test_a_fitting_wish_is_stronger_than_an_arbitrary_one():
    fitting, arbitrary = case("Brian Wolfe", "hunger"), case("Brian Wolfe", "geometry")
    assert fitting.strength > 0.8 > arbitrary.strength
    assert not fitting.notes


def test_nothing_found_is_said_plainly():
    found = case("Zzq", "xqj")
    assert (found.speech, found.points, found.strength) == ("", [], 0)
    assert "No point" in found.notes[0]


def test_a_quoted_verse_is_in_the_bible():
    from wordlists.bible import english_bible

    (point,) = [each for each in case("Joanna Burke", "protection").points if each.kind == "verse"]
    verse = english_bible().text(english_bible().index(point.chain.steps[-1].proof.ref))
    assert point.why.rpartition("“")[2].rstrip("”.") in verse


@pytest.mark.parametrize(("q", "about"), [("Ann", ""), ("Ann", "ann"), ("Ann", "777")])
def test_a_missing_wish_is_refused(q, about):
    with pytest.raises(InputError):
        case(q, about)


def test_the_page_and_the_command_give_the_speech(client, run):
    speech = case("Brian Wolfe", "hunger").speech
    assert speech in run("case", "Brian", "Wolfe", "--about", "hunger").stdout
    page = client.get("/case?q=Brian+Wolfe&about=hunger").text
    assert f'data-pin="{speech[:20]}' in page
    assert "without=" in page

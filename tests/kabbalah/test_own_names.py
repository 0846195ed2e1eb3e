import pytest

from kabbalah.board import BoardQuery, play_board
from kabbalah.notarikon import ExpansionQuery, InitialsQuery, find_expansions, find_initials
from kabbalah.own_names import own_names
from kabbalah.skeletons import (
    SkeletonQuery,
    SoundAlikeQuery,
    SplitQuery,
    find_skeletons,
    find_sound_alikes,
    find_splits,
)
from kabbalah.temurah import TemurahQuery, find_temurah

EXTRA = "Dr. Orla Vantook, Brenik; Mossa, Aaron, 42, Eu"


def test_names_count_whole_and_by_their_words():
    assert own_names("Dr. Orla Vantook,  Brenik, brenik, 42", "Orla") == [
        *("Dr. Orla Vantook", "Brenik", "Vantook")
    ]


@pytest.mark.parametrize(
    ("find", "query", "name"),
    [
        (find_skeletons, SkeletonQuery(q="brink"), "Brenik"),
        (find_skeletons, SkeletonQuery(q="ruin", limit=500), "Aaron"),
        (find_sound_alikes, SoundAlikeQuery(q="fan took"), "Vantook"),
        (find_splits, SplitQuery(q="broken vet ink"), "Brenik"),
    ],
)
def test_a_name_comes_first_and_only_once(find, query, name):
    texts = [each.text for each in find(query.model_copy(update={"extra": EXTRA})).results]
    assert name in texts[0] or "Vantook" in texts[0]
    assert name not in find(query).results[0].text and texts.count(name) <= 1


def test_a_name_is_not_its_own_kin():
    found = find_skeletons(SkeletonQuery(q="Brenik", extra=EXTRA)).results
    assert "Brenik" not in [each.text for each in found]


def test_the_board_suggests_and_knows_a_name():
    best = play_board(BoardQuery(q="brink", extra=EXTRA)).groups[0].suggestions.words[0]
    assert best.text == "Brenik"
    assert play_board(BoardQuery(q="brink", move=best.move, extra=EXTRA)).groups[0].known


def test_initials_and_temurah_spell_a_name():
    phrase = "big red eyes never invite kindness"
    assert find_initials(InitialsQuery(q=phrase, extra=EXTRA)).results[0].word.text == "Brenik"
    found = find_temurah(TemurahQuery(q="Lenin", method="avgad", extra="Mosasu")).results
    assert found[0].words[0].text == "Mosasu"


def test_an_expansion_uses_a_name():
    found = find_expansions(ExpansionQuery(q="SVB", extra=EXTRA)).results[:3]
    assert any({"Vantook", "Brenik"} & set(each.words) for each in found)

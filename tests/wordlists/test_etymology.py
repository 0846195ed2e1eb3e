import pytest

from wordlists.build.etymology.checking import Checker
from wordlists.build.etymology.glossing import summary
from wordlists.build.etymology.parsing import parse
from wordlists.build.etymology.wiktionary import agrees, has_homographs
from wordlists.origins.words import Ancestor, histories

ENGLISH = {"a", "little", "mouse", "heart", "to", "breathe", "star", "form", "dog", "mastiff"}


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        (
            "L. musculus a little mouse, dim. of mus a mouse. See {Mouse}.",
            [("Latin", "musculus", "a little mouse"), ("Latin", "mus", "a mouse")],
        ),
        ("L. cor, cordis, heart.", [("Latin", "cor", "heart")]),
        ("AS. docga; akin to D. dog mastiff.", [("Old English", "docga", "")]),
        ("L. sincerus, perh. fr. mus a mouse.", [("Latin", "sincerus", "")]),
        (
            "Gr. 'asth`r star + e'i^dos form.",
            [("Greek", "aster", "star"), ("Greek", "eidos", "form")],
        ),
        ("Cf. F. chien a dog.", []),
    ],
)
def test_descent_is_read_without_cognates_or_guesses(text, steps):
    assert [step[:3] for step in parse(text, ENGLISH.__contains__).descent] == steps


def test_a_summary_skips_a_meaning_that_is_only_the_word():
    descent = [Ancestor("Latin", "inflare", "to inflate"), Ancestor("Latin", "flare", "to blow")]
    assert summary("inflate", descent) == "to blow"


def test_wiktionary_overrules_a_rival_origin():
    webster = [Ancestor("French", "bois"), Ancestor("Latin", "buxus")]
    assert agrees(webster, [Ancestor("Old French", "bois"), Ancestor("Frankish", "*busk")]) is False
    assert agrees(webster, [Ancestor("Latin", "buxus")]) is True
    assert agrees(webster, []) is None


def old(form, meaning=""):
    return Ancestor("Old English", form, meaning)


def test_old_english_is_spelled_as_wiktionary_has_it():
    assert Checker([], []).checked("hungry", [old("hungrid")], [old("hungriġ")]) == [old("hungrig")]


def test_a_native_root_that_wiktionary_lacks_is_dropped():
    descent = [old("sengan"), old("singan", "to sing")]
    assert Checker([], []).checked("singe", descent, [old("senġan")]) == [old("sengan")]


def test_a_form_found_nowhere_else_is_dropped():
    slip, verb = Ancestor("Latin", "royulus", "wheel"), Ancestor("Latin", "rotare", "to turn")
    checker = Checker([slip, verb], [Ancestor("Latin", "rotō")])
    assert checker.checked("roll", [slip, verb], []) == [verb]


def test_a_compound_with_a_garbled_part_is_dropped_whole():
    whole = Ancestor("Latin", "experiri", "to try")
    parts = [Ancestor("Latin", "ex-", "out"), Ancestor("Latin", "the", joined=True)]
    assert Checker(parts * 2, [whole]).checked("expert", [whole, *parts], []) == [whole]


def test_no_part_is_added_to_a_word_that_is_already_whole():
    text = "L. possidere to breathe, from an inseparable prep. + sedere to form."
    assert [step.form for step in parse(text, ENGLISH.__contains__).descent] == ["possidere"]


def test_a_withheld_word_has_a_row_so_that_it_is_not_read_as_an_inflection():
    assert [each.descent for each in histories("stocking")] == [()]


def test_a_word_that_holds_its_own_part_is_no_compound():
    whole, part = old("ārīsan"), old("rīsan", "to rise")._replace(joined=True)
    assert Checker([], [whole, part]).checked("arise", [whole, part], [whole]) == [whole]


def test_homographs_are_told_by_a_second_line_of_descent():
    corner = [Ancestor("Middle English", "angle"), Ancestor("Latin", "angulus")]
    assert has_homographs([*corner, Ancestor("Middle English", "angel"), old("angel")])
    assert not has_homographs(corner * 2)


@pytest.mark.parametrize(
    ("word", "false_form"),
    [
        ("not", "nota"),
        ("singer", "singe"),
        ("roos", "rosa"),
        ("snorter", "snora"),
        ("can", "canne"),
    ],
)
def test_a_word_is_not_traced_through_its_lookalike(word, false_form):
    assert false_form not in [step.form for each in histories(word) for step in each.descent]

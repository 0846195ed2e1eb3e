import pytest

from wordlists.build.etymology.glossing import summary
from wordlists.build.etymology.parsing import parse
from wordlists.build.etymology.wiktionary import agrees
from wordlists.origins.words import Ancestor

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

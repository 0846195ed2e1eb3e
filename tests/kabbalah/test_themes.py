import pytest

from kabbalah.search import Query, Result
from kabbalah.themes import forgiving_theme, read_theme


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("slepe", "sleep"), ("destructi", "destruction"), ("fire brimstne", "fire brimstone")],
)
def test_a_mistyped_or_half_typed_theme_is_corrected(typed, meant):
    theme = read_theme(typed)
    assert meant in theme.suggestions
    assert f"“{meant}”" in theme.notes[0]


def test_only_the_known_part_of_a_theme_is_used():
    assert read_theme("deep sleep") == ("deep sleep", (), ())
    assert read_theme("fire brimstne").about
    for useless in ["the brimstne", "123", "שלום", "qqqqzzzz"]:
        assert read_theme(useless).about == "" and read_theme(useless).notes


def test_a_search_goes_on_without_its_theme():
    class Asked(Query):
        about: str = ""

    class Found(Result):
        used: str
        notes: list[str]

    search = forgiving_theme(lambda query: Found(used=query.about, notes=["own"]))
    assert search(Asked(about="sleep")) == Found(used="sleep", notes=["own"])
    found = search(Asked(about="slepe"))
    assert found.used == "" and "Did you mean" in found.notes[0] and found.notes[1] == "own"

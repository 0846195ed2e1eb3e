from kabbalah import lexicon
from kabbalah.definitions import define


def test_a_name_means_what_the_lexicon_says():
    first = define("Bethlehem")[0]
    assert (first.source, first.meaning) == ("name", lexicon.name_meaning("Bethlehem").meaning)
    assert "bread" in first.meaning and first.original.text


def test_a_doubtful_meaning_says_so():
    assert define("Goliath")[0].meaning.startswith("perhaps")


def test_a_name_is_not_read_as_a_word_that_it_happens_to_spell():
    assert not any("mullet" in each.meaning for each in define("Liza"))
    assert not any("power tool" in each.meaning for each in define("Sanders"))


def test_a_definition_fits_the_form():
    assert not any("seaweed" in each.meaning for each in define("wracked"))
    assert "web-footed" in define("geese")[0].meaning

import pytest

from kabbalah.senses.clauses import clause
from kabbalah.senses.prose import be, gloss, named
from kabbalah.senses.puns import PUN, SAME_SENSE, distance
from kabbalah.senses.terms import same_root, terms_of
from wordlists.wordnet import base_forms
from wordlists.wordnet.facts import facts_of
from wordlists.wordnet.usages import usages


def meaning(word, defined_with):
    return next(usage for usage in usages(word) if defined_with in usage.sense.definition)


@pytest.mark.parametrize(
    "phrase", ["a canal", "an hour", "a tooth", "water", "Moses", "the Nile", "furniture"]
)
def test_nouns_get_their_articles(phrase):
    assert named(usages(phrase.split()[-1].lower(), "n")[0]) == phrase


def test_a_gloss_is_cut_short_but_keeps_the_word_that_matters():
    sense = meaning("lock", "canal").sense
    assert gloss(sense) == "enclosure consisting of a section of canal"
    assert "vessels" in gloss(sense, "vessel")


def test_a_key_reaches_a_lock_through_its_definition():
    fact = next(fact for fact in facts_of(usages("key")[0]) if fact.target.word == "lock")
    assert (fact.relation, fact.target) == ("defined_by", meaning("lock", "fastener"))


def test_a_fact_reads_the_same_from_either_end():
    lock, canal = meaning("lock", "canal"), meaning("canal", "boats")
    assert clause("has_part", canal, lock) == "a lock is part of a canal"
    assert clause("part_of", lock, canal) == "a lock is part of a canal"


def test_a_pun_is_told_from_a_quibble():
    assert distance(meaning("bank", "financial"), meaning("bank", "sloping")) >= PUN
    assert distance(meaning("spear", "weapon"), meaning("spear", "fish")) < PUN


def test_terms_keep_compounds_and_drop_fillers():
    assert terms_of("The King’s well, in a parking lot") == ["king", "parking lot"]
    assert terms_of("down a well") == ["well"]
    assert terms_of("the") == ["the"]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [("king", "kingly", True), ("inactivity", "activation", True), ("word", "sword", False)],
)
def test_same_root(one, other, same):
    assert same_root(one, other) is same


@pytest.mark.parametrize("word", ["virgin", "lust", "chastity", "adultery", "rooster", "parachute"])
def test_a_decent_word_keeps_its_senses(word):
    assert usages(word)


def test_a_rude_sense_of_a_decent_word_is_left_out():
    rude = set(usages("screw", offensive=True)) - set(usages("screw"))
    rude |= set(usages("privates", offensive=True)) - set(usages("privates"))
    assert any("sex" in usage.sense.definition for usage in rude)


@pytest.mark.parametrize(
    "opening",
    [
        *("the police are", "Wall Street is", "the Rockies are", "the United States is"),
        *("the Milky Way is", "Palm Beach is", "the Red Sea is", "Orion is", "physics is"),
        *("Moses is", "Napoleon was", "the Statue of Liberty is", "Central Park is"),
    ],
)
def test_a_subject_and_its_verb(opening):
    word = opening.lower().removeprefix("the ").rpartition(" ")[0]
    usage = usages(word, "n")[0]
    assert f"{named(usage)} {be(usage)}" == opening


@pytest.mark.parametrize("name", ["hussein", "gulf states", "jordan"])
def test_two_things_with_one_name_are_neither_one_thing_nor_a_pun(name):
    assert SAME_SENSE <= distance(*usages(name, "n")[:2]) < PUN


def test_a_name_is_not_the_plural_of_another():
    assert "vega" not in base_forms("vegas") and "adam" not in base_forms("adams")
    assert "american" in base_forms("americans")


def test_a_name_in_a_definition_is_not_taken_for_its_namesake():
    facts = [*facts_of(meaning("hussein", "king")), *facts_of(usages("wall street")[0])]
    assert facts
    assert not [f for f in facts if "river" in f.target.sense.definition or f.target.word == "york"]

import pytest

from kabbalah import lexicon
from kabbalah.hebrew import into_hebrew, spellings
from kabbalah.hebrew.israeli import by_sound, listed_names
from kabbalah.hebrew.words import english_for, good_translations
from wordlists.alphabet import HEBREW
from wordlists.lexicons import entry, hebrew_lexicon
from wordlists.transliteration import as_spoken_today


def first(text):
    return into_hebrew(text)[0]


@pytest.mark.parametrize(
    ("english", "hebrew", "spoken"),
    [
        ("wait", "חיכה", "chikah"),
        ("teachers", "מורה", "moreh"),
        ("chair", "כסא", "kise"),
        ("paper", "נייר", "neyar"),
        ("doubt", "ספק", "safek"),
        ("soldier", "חייל", "chayal"),
        ("year", "שנה", "shanah"),
        ("lion", "אריה", "aryeh"),
        ("credit card", "כרטיס אשראי", "kartis ashrai"),
        ("idolatry", "עבודה זרה", "avodah zarah"),
    ],
)
def test_the_first_word_is_the_one_that_a_speaker_gives(english, hebrew, spoken):
    best = first(english)
    assert (best.text, best.transliteration, best.method) == (hebrew, spoken, "translation")


def test_a_rare_or_loose_rendering_is_not_a_good_translation():
    assert "גזית" in [each.text for each in into_hebrew("stone")]
    assert "gazit" not in [each.entry.transliteration for each in good_translations("stone")]
    assert "arav" not in [each.entry.transliteration for each in good_translations("wait")]


def test_words_know_the_english_that_they_translate():
    for english in ("lion", "doubt", "fire", "computer"):
        for found in good_translations(english):
            assert found in english_for(found.entry)


def test_six_thousand_words_are_later_than_the_bible():
    assert sum(word.period != "biblical" for word in hebrew_lexicon()) >= 6000


@pytest.mark.parametrize(
    ("english", "root"),
    [("kingdom", "מלכ"), ("messiah", "משח"), ("computer", "חשב"), ("hope", "קוה"), ("radio", "")],
)
def test_roots(english, root):
    assert first(english).root == root


@pytest.mark.parametrize(
    ("name", "hebrew"),
    [("Aaron", "אהרן"), ("Elijah", "אליהו"), ("Jerusalem", "ירושלם"), ("Job", "איוב")],
)
def test_the_bibles_names_are_spelled_as_its_verses_spell_them(name, hebrew):
    assert first(name).text == hebrew


def test_a_name_has_every_spelling_that_the_bible_gives_it():
    assert entry("H1732").spellings == ("דוד", "דויד")
    assert {"שלה", "שלו", "שילו"} <= set(entry("H7887").spellings)


def test_a_names_english_is_the_bibles_and_a_doubtful_meaning_says_so():
    assert [entry(id).gloss for id in ("H1403", "H795", "H2518")] == [
        "Gabriel",
        "Ashdod",
        "Hilkiah",
    ]
    assert first("Goliath").name_meaning.startswith("perhaps")
    assert first("Bethlehem").name_meaning == "house of bread"


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Trump", "טראמפ"),
        ("Richard", "ריצ׳רד"),
        ("Smith", "סמית"),
        ("John Smith", "ג׳ון סמית"),
        ("Stephen King", "סטיבן קינג"),
    ],
)
def test_modern_names_are_spelled_as_israelis_do(name, written):
    assert (first(name).pointed, first(name).text) == (written, written.replace("׳", ""))


@pytest.mark.parametrize(
    ("name", "written"),
    [("chandler", "צ׳נדלר"), ("jennings", "ג׳נינגס"), ("hunter", "האנטר"), ("dodge", "דודג׳")],
)
def test_a_name_is_spelled_by_how_it_is_said(name, written):
    assert by_sound(name) == written


def test_a_listed_name_is_written_in_hebrew_letters_and_found():
    for name, (written, _) in listed_names().items():
        assert HEBREW.keep(written) == written.replace("׳", "") == spellings(name)[0].text


@pytest.mark.parametrize(
    ("typed", "spoken"),
    [("חָכְמָה", "chokhmah"), ("סֵפֶר", "sefer"), ("סָפַר", "safar"), ("תָּכְנִית", "tokhnit")],
)
def test_typed_points_choose_the_word(typed, spoken):
    assert first(typed).transliteration == spoken


def test_later_words_are_said_as_israelis_say_them():
    assert as_spoken_today("כְּבִישׁ מְדִינָה תְּאוּנָה") == "kvish medinah te'unah"


def test_the_lexicon_answers_for_hebrew_and_greek():
    assert lexicon.glosses("כיסא", "he")[0].entry == "H3678"
    assert lexicon.base_forms("וַיֹּאמֶר", "he") == ["אמר"]
    assert lexicon.glosses("λόγος", "el")[0].entry == "G3056"
    assert lexicon.is_name("אברהם", "he")
    assert not lexicon.is_name("מלך", "he")
    assert lexicon.familiarity("מלך", "he") > lexicon.familiarity("חייל", "he") > lexicon.COMMON
    assert lexicon.familiarity("גזית", "he") < lexicon.COMMON
    assert lexicon.familiarity("קקקק", "he") == 0

import pytest

from wordlists.languages import foreign_languages, native_words, offensive_among, romanise


def test_languages_span_families_and_scripts():
    languages = foreign_languages().values()
    assert len(languages) >= 12
    assert len({language.family for language in languages}) >= 8
    assert len({language.script for language in languages}) >= 5


@pytest.mark.parametrize(
    ("code", "own", "foreign"),
    [
        ("es", {"casa", "corazón"}, {"the", "online", "facebook", "jajaja", "xviii", "00"}),
        ("de", {"haus", "könig"}, {"team", "software", "love", "bzw", "www", "karin"}),
        ("ru", {"дом", "царь"}, {"the", "google", "хахаха", "ссср", "маркетинг"}),
        ("ko", {"사랑", "하늘"}, {"크라운", "서비스"}),
        ("hi", {"धर्म", "राष्ट्र"}, {"डॉक्टर", "स्टेशन"}),
    ],
)
def test_loans_and_junk_are_kept_out(code, own, foreign):
    words = {word for word, _ in native_words(foreign_languages()[code])}
    assert own <= words
    assert not foreign & words


@pytest.mark.parametrize(
    ("code", "word", "said"),
    [
        ("ru", "молоко", "moloko"),
        ("hi", "कमल", "kamal"),
        ("ar", "كتاب", "k-t-a-b"),
        ("ko", "사랑", "sarang"),
        ("es", "casa", None),
    ],
)
def test_romanising(code, word, said):
    assert romanise(word, foreign_languages()[code]) == said


def test_obscenities_are_known_in_their_inflections_and_plain_words_are_not():
    words = ["kurwa", "kurwami", "kura", "krowa"]
    assert offensive_among(words, foreign_languages()["pl"]) == [True, True, False, False]

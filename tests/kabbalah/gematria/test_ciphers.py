import unicodedata

import pytest
from hebrew import GematriaTypes, Hebrew

from kabbalah.gematria import CipherQuery, GematriaQuery, find_gematria, list_ciphers, value_of
from kabbalah.gematria.ciphers import cipher, ciphers
from kabbalah.gematria.custom import custom_cipher
from kabbalah.gematria.vocabularies import hebrew_words
from wordlists.errors import InputError

ORACLE = {
    "he.hechrachi": "mispar_hechrachi", "he.gadol": "mispar_gadol", "he.katan": "mispar_katan",
    "he.siduri27": "mispar_siduri", "he.perati": "mispar_perati", "he.atbash": "atbash",
    "he.albam": "albam", "he.meshulash": "mispar_meshulash", "he.kidmi": "mispar_kidmi",
    "he.mispari": "mispar_mispari", "he.ayakbakar": "ayak_bachar", "he.ofanim": "ofanim",
    "he.achasbeta": "achas_beta", "he.avgad": "avgad", "he.reverse_avgad": "reverse_avgad",
    "he.musafi": "mispar_musafi", "he.boneeh": "mispar_boneeh", "he.haachor": "mispar_haachor",
    "he.hamerubah_haklali": "mispar_hamerubah_haklali", "he.kolel": "mispar_kolel",
    "he.katan_mispari": "mispar_katan_mispari", "he.milui": "mispar_shemi_milui",
    "he.neelam": "mispar_neelam",
}  # fmt: skip
JOHN = "Ἐν ἀρχῇ ἦν ὁ λόγος, καὶ ὁ λόγος ἦν πρὸς τὸν θεόν, καὶ θεὸς ἦν ὁ λόγος."


def values(text, **options):
    return find_gematria(GematriaQuery(q=text, **options)).values


@pytest.mark.parametrize(("name", "method"), ORACLE.items())
def test_agrees_with_the_hebrew_package_on_the_whole_lexicon(name, method):
    words, each = hebrew_words(), cipher(name)
    lexicon = words.words[: words.headwords]
    assert len(lexicon) > 6000
    expected = [Hebrew(word).gematria(GematriaTypes(method)) for word in lexicon]
    assert [each.value(word) for word in lexicon] == expected
    assert words.values(each)[: len(lexicon)].tolist() == expected


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("שלום", "he.achbi", 746),
        ("שלום", "he.atbach", 1174),
        ("אדם קדמון", "he.siduri22", 74),
        ("דויד מלך", "he.haachor", 582),
        ("ם", "he.hechrachi", 40),
        ("ם", "he.gadol", 600),
        ("בְּרֵאשִׁ֖ית", "he.hechrachi", 913),
        ("אֲ\u200dשֶׁר", "he.kolel", 502),
        ("אש\u200fר", "he.kolel", 502),
        ("רמב״ם", "he.kolel", 283),
        ("על־פני", "he.kolel", 242),
        ("\ufb4f", "he.hechrachi", 31),
        ("\u05f0", "he.hechrachi", 12),
        ("א\u05c6", "he.musafi", 2),
        ("אֹהֶל", "he.hechrachi", 36),
        ("אוהל", "he.hechrachi", 42),
        (JOHN, "gr.isopsephy", 3627),
        (unicodedata.normalize("NFD", JOHN), "gr.isopsephy", 3627),
        (JOHN, "gr.isopsephy.no_subscript", 3617),
        ("ΙΗΣΟΥΣ", "gr.isopsephy", 888),
        ("χξϛ", "gr.isopsephy", 666),
        ("Café", "en.ordinal", 15),
    ],
)
def test_known_values(text, name, value):
    assert values(text)[name] == value_of(text, name) == value


def test_every_cipher_in_latin_letters():
    assert values("Comet King") == {
        "en.ordinal": 97, "en.reduction": 43, "en.reverse_ordinal": 146, "en.standard": 394,
        "en.reverse_reduction": 47, "en.sumerian": 582, "la.agrippa": 254, "en.alw": 147,
        "en.chaldean": 34, "en.primes": 289, "en.trigonal": 686, "en.satanic": 412,
        "la.roman_numerals": 1101, "en.elizabethan": 92,
    }  # fmt: skip


def test_the_english_qaballa_steps_by_eleven():
    order = sorted(range(26), key=cipher("alw").values.__getitem__)
    assert order == [11 * step % 26 for step in range(26)]


def test_every_working_adds_up():
    (count,) = find_gematria(GematriaQuery(q="אדם קדמון")).counts
    assert len(count.sums) == 26
    workings = {each.cipher: each.working for each in count.sums}
    assert workings["he.haachor"].startswith("1×1 + 4×2 + 40×3")
    assert workings["he.boneeh"].startswith("1 + 5 + 45")
    assert workings["he.kolel"].endswith("+ 2 for the words = 247")
    for each in count.sums:
        assert each.working.endswith(f"= {each.value}")
        if cipher(each.cipher).rule_name == "sum":
            assert sum(each.letter_values) == each.value


def test_mixed_scripts_are_each_counted_and_nothing_is_dropped_silently():
    result = find_gematria(GematriaQuery(q="abc אבגד 12 мир"))
    assert (result.values["en.ordinal"], result.values["he.hechrachi"]) == (6, 10)
    assert "1 2 м и р" in result.notes[0]


def test_a_numeral_is_also_a_word():
    result = find_gematria(GematriaQuery(q="ה'תשע\"ז"))
    assert (result.numeral, result.values["he.hechrachi"]) == (5777, 782)
    assert find_gematria(GematriaQuery(q="חי")).numeral is None


def test_english_is_taken_into_hebrew_and_says_how():
    result = find_gematria(GematriaQuery(q="serpent"))
    hebrew = result.counts[0]
    assert (hebrew.reading.text, hebrew.reading.method) == ("נחש", "translation")
    assert hebrew.sums[0].value == 358
    assert hebrew.others
    assert "he.hechrachi" not in result.values


def test_about_chooses_the_translation():
    chosen = find_gematria(GematriaQuery(q="serpent", about="dragon")).counts[0].reading
    assert "dragon" in chosen.gloss


def test_a_text_too_long_to_translate_is_still_counted():
    assert values("אב " * 300)["he.hechrachi"] == 900
    result = find_gematria(GematriaQuery(q="ab " * 300))
    assert result.values["en.ordinal"] == 900
    assert "too long" in result.notes[0]


@pytest.mark.parametrize("text", ["", "  ", "666", "🙂", "мир"])
def test_no_letters(text):
    with pytest.raises(InputError, match="no Hebrew, Greek or Latin letters"):
        values(text)


@pytest.mark.parametrize(
    ("milui", "value"), [("ab", 72), ("SAG", 63), ("mah", 45), ("ban", 52), ("הי, ואו", 63)]
)
def test_milui_spellings(milui, value):
    found = values("יהוה", milui=milui)
    assert (found["he.milui"], found["he.neelam"]) == (value, value - 26)


def test_a_custom_cipher_by_pairs_or_by_list():
    assert values("cab!", custom="A=1, b: 20; c 300")["custom"] == 321
    assert values("zebra", custom=" ".join(map(str, range(1, 27))))["custom"] == 52
    assert custom_cipher("מ=2").value("מים") == 4
    assert custom_cipher("מ=2 ם=7").value("מים") == 9
    assert list_ciphers(CipherQuery(custom="σ=3")).results[0].values["ς"] == 3


@pytest.mark.parametrize(
    ("definition", "cause"),
    [
        ("1 2 3", "lists 3 values"),
        ("a=1, a=2", "two values"),
        ("a=-1", "Cannot read"),
        ("a=1.5", "Cannot read"),
        ("ab=1", "Cannot read"),
        ("a=1, א=2", "all Latin"),
        ("я=1", "all Latin"),
        ("a=2000000", "at most"),
        ("a=" + "9" * 1500, "at most"),
    ],
)
def test_a_bad_custom_cipher_names_the_cause(definition, cause):
    with pytest.raises(InputError, match=cause):
        custom_cipher(definition)


def test_unknown_names_get_did_you_mean():
    with pytest.raises(InputError, match=r"Did you mean he\.atbash"):
        cipher("he.atbsh")
    with pytest.raises(InputError, match="Did you mean sag"):
        values("יהוה", milui="sagg")
    assert cipher("Gadol") is ciphers()["he.gadol"]


def test_the_elizabethan_alphabet_gives_bacon_his_numbers():
    assert [value_of(name, "elizabethan") for name in ("Bacon", "Francis Bacon")] == [33, 100]

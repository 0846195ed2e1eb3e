import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kabbalah.skeletons import living, skeletons_of
from kabbalah.skeletons.consonants import CONSONANTS, dashed, near_sounds
from kabbalah.skeletons.scripts import undoubled
from wordlists.languages import foreign_languages


def spelled_skeleton(text):
    """The consonants of a text by spelling, as plain capitals: `HRCN` for hurricane."""
    return next(("".join(found.consonants) for found in skeletons_of(text, "spelling")), "")


@pytest.mark.parametrize(
    ("word", "consonants"),
    {
        "hurricane": "HRCN", "Messiah": "MSH", "Lenin": "LNN", "Moses": "MSS", "Acheron": "CHRN",
        "yellow": "YL", "power": "PR", "reward": "RWRD", "myth": "MTH", "wrecked": "RCKD",
        "CAFÉ": "CF", "O’Brien-Smith": "BRNSMTH", "M-S-S": "MSS", "MSS": "MSS", "eau": "",
    }.items(),
)  # fmt: skip
def test_by_spelling(word, consonants):
    assert spelled_skeleton(word) == consonants


@pytest.mark.parametrize(
    ("word", "skeleton"),
    {
        "wrecked": "R-K-T", "aleph": "L-F", "knight": "N-T", "church": "CH-R-CH", "cute": "K-T",
        "think": "TH-N-K", "queen": "K-W-N", "Thamiel": "TH-M-L", "melekh": "M-L-KH",
        "tzedek": "TS-D-K", "CHRN": "CH-R-N", "C-H-R-N": "K-H-R-N", "SH, L, M": "SH-L-M",
        "שָׁלוֹם": "SH-L-M", "מלך": "M-L-KH", "ἄγγελος": "N-G-L-S", "хорошо": "KH-R-SH",
        "महिला": "M-H-L", "سهل": "S-H-L", "사랑": "S-R-N-G", "King מלך": "K-N-G-M-L-KH",
    }.items(),
)  # fmt: skip
def test_by_sound(word, skeleton):
    assert skeleton in map(str, skeletons_of(word, "sound"))


@given(st.text(max_size=30))
def test_any_text_gives_distinct_keys_of_known_consonants(text):
    keys = [skeleton.key for skeleton in skeletons_of(text)]
    assert all(keys)
    assert len(set(keys)) == len(keys)
    assert set("".join(keys)) <= set(CONSONANTS)


@given(st.text("abש\n", min_size=1, max_size=20), st.sampled_from([1, 1000]))
def test_undoubling_short_and_long_texts_alike(text, times):
    assert undoubled(text * times) == re.sub(r"(.)\1+", r"\1", text * times)


def test_every_consonant_has_a_near_sound_and_nearness_is_mutual():
    swaps = {(swap.old, swap.new, swap.cost) for each in near_sounds().values() for swap in each}
    assert {old for old, _, _ in swaps} == set(CONSONANTS)
    assert swaps == {(new, old, cost) for old, new, cost in swaps}


@pytest.mark.parametrize(
    ("code", "word", "skeleton"),
    [
        ("de", "schwarz", "SH-V-R-TS"),
        ("fr", "chats", "SH"),
        ("it", "cielo", "CH-L"),
        ("pl", "czas", "CH-S"),
        ("hu", "szent", "S-N-T"),
        ("ru", "хорошо", "KH-R-SH"),
        ("ru", "сходство", "S-KH-D-S-T-V"),
        ("ar", "سهل", "S-H-L"),
        ("ar", "ممكن", "M-M-K-N"),
        ("hi", "धर्म", "D-R-M"),
    ],
)
def test_foreign_languages_by_sound(code, word, skeleton):
    assert dashed(living.sounded_keys([word], foreign_languages()[code])[0]) == skeleton

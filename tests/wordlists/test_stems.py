import pytest

from wordlists.stems import stem


@pytest.mark.parametrize(
    "pair",
    [
        "honest/hone",
        "modest/mode",
        "witness/wit",
        "witnesseth/wit",
        "university/universe",
        "evening/even",
        "wicked/wick",
        "important/import",
        "stranger/strange",
        "several/severe",
        "authority/author",
    ],
)
def test_no_stem_joins_strangers(pair):
    one, other = pair.split("/")
    assert stem(one) != stem(other)


@pytest.mark.parametrize(
    "forms",
    [
        *("forest forests", "tempest tempests", "harvest harvests", "bus buses", "gas gases"),
        *(
            "witness witnesses witnesseth",
            "time times",
            "offering offerings",
            "honest honestly",
            "suite suites",
            "dark darkness",
            "interest interests",
        ),
        *("bless blessed blessing blessings", "great greatest", "hope hoping", "tooth teeth"),
    ],
)
def test_forms_share_a_stem(forms):
    assert len(set(map(stem, forms.split()))) == 1

"""The words whose stem by rule would join them to strangers, or part them from their own forms."""

from collections import defaultdict

from wordlists import inflections, wordnet
from wordlists.build.averages import closeness
from wordlists.build.output import write_rows
from wordlists.english import FAMILIAR_ZIPF, lexicon
from wordlists.stems import OWN_WORDS, american, irregular_base, snowball, stem_by_rule
from wordlists.stop_words import STOP_WORDS
from wordlists.wordnet.usages import USUAL

NEEDS = ("wordnet_weights", "vectors")
# The least cosine at which two words of one stem are one family: dark and darkness.
RELATED = 0.4
# The same where grammar also suggests it: great and greatest, but not mod and modest.
RELATED_IF_INFLECTED = 0.2
# An -ing word this common is a word of its own, and not just a form of its verb.
OWN_WORD_ZIPF = 4.6


def _is_form_of(word: str, base: str) -> bool:
    """For a word with an entry of its own: times is a form of time, but evening is not of even."""
    zipf = lexicon().zipf
    if word.endswith("er") and wordnet.senses(word, "n", known=USUAL):
        return False  # a stranger is not more strange
    plain_ending = word.endswith(("s", "ed")) or (
        word.endswith("ing") and zipf(word) < OWN_WORD_ZIPF
    )
    if plain_ending and zipf(word) <= zipf(base):
        return True
    return closeness(word, base) >= RELATED_IF_INFLECTED


def _base(word: str) -> str:
    """The word that this is a mere inflection of, or else itself."""
    english = lexicon()
    if (irregular := irregular_base(word)) != word or word in OWN_WORDS:
        return irregular
    bases = [base for base in wordnet.base_forms(word) if base != word and base.isalpha()]
    if wordnet.senses(word):
        bases = [base for base in bases if _is_form_of(word, base)]
    elif not bases and (word.endswith(("s", "eth")) or not english.is_name(word)):
        bases = [base for base in inflections.base_forms(word)[1:] if base in english.rows]
        bases = [base for base in bases if not english.is_name(word) or english.is_name(base)]
    bases = [base for base in bases if base not in STOP_WORDS]
    if word.endswith("s") and word[:-1] in bases and english.zipf(word[:-1]) >= FAMILIAR_ZIPF:
        return word[:-1]  # suites is suite, not suit
    rule = stem_by_rule(word)  # which knows that hoping is hope, and hopping hop
    bases.sort(key=lambda base: (stem_by_rule(base) != rule, -english.zipf(base)))
    return bases[0] if bases else word


def _families(words: list[str]) -> list[list[str]]:
    """Words of one stem, grouped around the commonest word of each meaning."""
    families: list[list[str]] = []
    for word in sorted(words, key=lambda word: (-lexicon().zipf(word), word)):
        nearest = max(families, key=lambda family: closeness(word, family[0]), default=None)
        if nearest and closeness(word, nearest[0]) >= RELATED:
            nearest.append(word)
        else:
            families.append([word])
    return families


def _claim(word: str) -> tuple[bool, bool, int, str]:
    return lexicon().zipf(word) < FAMILIAR_ZIPF, not wordnet.senses(word, "v"), len(word), word


def build() -> None:
    listed = {american(word) for word in lexicon().rows if word.isascii() and word.isalpha()}
    bases = {word: _base(word) for word in listed - STOP_WORDS}
    bases = {word: bases.get(base, base) for word, base in bases.items()}  # blessings, blessing
    by_rule = defaultdict(list)
    for base in set(bases.values()):
        # A dictionary's word, such as honest, has no King James ending to lose.
        by_rule[snowball(base) if wordnet.senses(base) else stem_by_rule(base)].append(base)
    stems: dict[str, str] = {}
    for rule, words in by_rule.items():
        # Forms in no list, such as loveth, belong to the shortest familiar verb.
        shortest = min(words, key=_claim)
        for family in _families(words):
            stems |= dict.fromkeys(family, rule if shortest in family else f"{family[0]}_")
    rows = ((word, stems[base]) for word, base in sorted(bases.items()))
    write_rows("stems.tsv.xz", (row for row in rows if row[1] != stem_by_rule(row[0])))

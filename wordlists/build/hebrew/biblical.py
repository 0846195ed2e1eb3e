"""How well each of Strong's words translates an English one, by its gloss and the King James."""

from collections import defaultdict
from collections.abc import Iterator

from wordlists.lexicons import Entry, Language, english_key, senses, strongs
from wordlists.store import read_rows
from wordlists.text import fold
from wordlists.word_classes import word_classes

MOST_SENSES = 6
LEAST_SHARE = 0.03  # of an entry's uses, for a translation that its gloss does not bear out
LEAST_WEIGHT = (0.04, 0.004)  # of the best translation's: if used once or never, and if more
# A gloss counts as if the Bible had used it this often: a share of a power of the entry's uses,
# divided by a power of the sense's rank.
GLOSS_SHARE, USES_POWER, RANK_POWER = 0.5, 0.7, 1.5
UNGLOSSED_NAME, UNGLOSSED_WORD = 0.5, 0.1  # what a use is worth that no gloss bears out
ARAMAIC = 0.1
BEST_FIT = {"he": 0.78, "el": 1.0}  # Hebrew has other sources, which know today's usage
NAME_FIT = 0.98
FIT_POWER = 0.1  # a word with a hundredth of the best one's weight still has 0.6 of its fit
# What is left of the fit when the gloss lacks the word: if the Bible often gives it, and if not.
USUAL, DOUBTFUL = 0.75, 0.6
USUAL_SHARE = 0.15


def _weight(word: Entry, count: int, rank: int | None) -> float:
    share = count / max(1, word.uses)
    if rank is not None:
        glossed = GLOSS_SHARE * max(1, word.uses) ** USES_POWER / (1 + rank) ** RANK_POWER
        return float(max(count, glossed))
    if word.is_name:
        return count * UNGLOSSED_NAME
    return count * min(1.0, UNGLOSSED_WORD + share) * (share >= LEAST_SHARE)


def biblical_translations(lang: Language) -> Iterator[tuple[str, str, float, int]]:
    """An English word, an entry's id, its fit, and how often the Bible translates it so."""
    words = {word.id: word for word in strongs(lang)}
    ranks: defaultdict[str, dict[str, int]] = defaultdict(dict)
    counts: defaultdict[str, dict[str, int]] = defaultdict(dict)
    shown = {}
    for english, packed in read_rows("translations.tsv.xz"):
        pairs = (pair.split(":") for pair in packed.split())
        counts[english_key(english)] |= {id: int(count) for id, count in pairs if id in words}
        shown[english_key(english)] = english
    for word in words.values():
        meanings = [word.english_name] if word.is_name else senses(word.id)[:MOST_SENSES]
        for rank, meaning in enumerate(meanings):
            key = english_key(meaning)
            # A noun's later senses hold stray adjectives: an enemy is "personal, national".
            stray = rank and word.part_of_speech == "noun" and word_classes().get(key) == "A"
            if key and meaning.count(" ") < 3 and (not stray or word.id in counts[key]):
                ranks[key].setdefault(word.id, rank)
                shown.setdefault(key, fold(meaning).removeprefix("to ").removeprefix("be "))
    for key, english in shown.items():
        weights = {
            id: _weight(words[id], counts[key].get(id, 0), ranks[key].get(id))
            * (ARAMAIC if words[id].aramaic else 1)
            for id in counts[key] | ranks[key]
        }
        best = max(weights.values(), default=0)
        for id, weight in weights.items():
            word, count = words[id], counts[key].get(id, 0)
            if weight and weight >= best * LEAST_WEIGHT[count > 1]:
                fit = (NAME_FIT if word.is_name else BEST_FIT[lang]) * (weight / best) ** FIT_POWER
                glossed = key in map(english_key, word.gloss.split(", "))
                usual = count > 1 and id in ranks[key] and count >= USUAL_SHARE * word.uses
                sure = glossed or (word.is_name and weight == best)
                yield english, id, fit * (1 if sure else USUAL if usual else DOUBTFUL), count

"""Words that share a root, and words that only look as if they did."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from rapidfuzz.distance import Prefix
from rapidfuzz.fuzz import ratio

from kabbalah import lexicon
from kabbalah.lexicon.facts import Ancestor, Origin
from kabbalah.origins.reading import origins_of
from kabbalah.search import Result
from wordlists.derived import disk_cached
from wordlists.origins.words import History, all_histories, histories
from wordlists.text import fold, letters_of

LOOKALIKE_LIKENESS = 60  # out of 100, by edit distance
SAME_STEM_LETTERS = 5  # conspirator adds nothing to a list that has conspire
FEWEST_SHARED_LETTERS = 3
PROTO = "Proto-Indo-European"


class Kin(Result):
    """An English word from the same root."""

    word: str
    language: str
    root: str
    meaning: str
    """What the root means."""
    why: str
    certain: bool = True


class Relation(Result):
    """Whether two words are related by descent."""

    verdict: Literal["related", "lookalike", "unrelated", "unknown"]
    """`lookalike` is unrelated, though spelled alike. `unknown` lacks the history of one."""
    why: str
    certain: bool


def _roots(descent: tuple[Ancestor, ...]) -> Iterator[tuple[str, Ancestor]]:
    """The ancestors that can make words kin, each with a key. Latin is one language here."""
    for step in descent:
        if step.form and step.meaning and not step.is_affix and lexicon.content_words(step.meaning):
            yield f"{step.language.split()[-1]}:{fold(step.form)}", step


def _same_word(a: Ancestor, b: Ancestor) -> bool:
    """Latin liber “book” is not liber “free”."""
    stems = [{lexicon.stem(word) for word in lexicon.content_words(it.meaning)} for it in (a, b)]
    return bool(stems[0] & stems[1])


@disk_cached
def _by_root() -> dict[str, str]:
    """The words from each root, most familiar first, between spaces."""
    found: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for history in sorted(all_histories(), key=lambda each: -lexicon.familiarity(each.word)):
        for key, _ in _roots(history.descent):
            found[key][history.word] = None
    return {key: " ".join(words) for key, words in found.items()}


def _is_derivative(a: str, b: str) -> bool:
    shorter = min(a, b, key=len)
    shared = Prefix.similarity(a, b)
    bare = shorter.rstrip("ey")
    return shared >= min(SAME_STEM_LETTERS, len(bare)) or any(
        word.startswith((f"un{bare}", f"non{bare}")) for word in (a, b)
    )


def _named(root: Ancestor) -> str:
    return f"{root.language} {root.form}" + (f" “{root.meaning}”" if root.meaning else "")


@lru_cache(maxsize=2048)
def kin_through(origin: Origin, limit: int, offensive: bool = False) -> tuple[Kin, ...]:
    """The English words that share a root with an origin, nearer roots and familiar words first."""
    found: list[Kin] = []
    for key, root in _roots(origin.descent):
        for word in _by_root().get(key, "").split():
            if len(found) == limit or lexicon.familiarity(word) < lexicon.RARE:
                break
            listed = [fold(origin.word), *(kin.word for kin in found)]
            if any(_is_derivative(word, other) for other in listed):
                continue
            chief = histories(word)[0]
            shared = any(
                key == its and _same_word(root, step) for its, step in _roots(chief.descent)
            )
            if shared and (offensive or not lexicon.is_offensive(word)):
                certain = origin.certain and chief.certain
                verb = "both come" if certain else "may both come"
                why = f"“{origin.word}” and “{word}” {verb} from {_named(root)}."
                found.append(
                    Kin(
                        word=word,
                        language=root.language,
                        root=root.form,
                        meaning=root.meaning,
                        why=why,
                        certain=certain,
                    )
                )
    return tuple(found)


def kin_of(word: str, limit: int = 12) -> list[Kin]:
    """English words from the same root as a word's chief sense, without its own derivatives."""
    return [kin for origin in origins_of(word)[:1] for kin in kin_through(origin, limit)]


def _histories(word: str) -> list[History]:
    """A word's histories, and those of a name in the same shape."""
    bases = (histories(base) for base in (fold(word), *lexicon.base_forms(word)))
    found = [each for each in next(filter(None, bases), []) if each.descent]
    if word.islower() and found:
        return found
    names = [
        History(word, "", each.meaning, each.certain, "t", each.descent, tuple(
            f"the name:{step.form}" for step in (Ancestor("", each.word), *each.descent)
        ))
        for each in origins_of(word)
        if each.kind != "word"
    ]  # fmt: skip
    return names + found


def _common_ancestor(a: History, b: History) -> Ancestor | None:
    theirs = dict(_roots(b.descent))
    for key, root in _roots(a.descent):
        if key in theirs and _same_word(root, theirs[key]):
            return root
    shared = (each.split(":") for each in a.relatives if each in b.relatives)
    return next((Ancestor(language, form) for language, form in shared), None)


def _look_alike(a: str, b: str) -> bool:
    shorter, longer = sorted((letters_of(a), letters_of(b)), key=len)
    inside = len(shorter) >= FEWEST_SHARED_LETTERS and shorter in longer
    return inside or ratio(shorter, longer) >= LOOKALIKE_LIKENESS


def _oldest(history: History) -> str:
    steps = [step for step in history.descent if step.form and not step.is_affix]
    glossed = [step for step in steps if step.meaning]
    return _named((glossed or steps)[-1]) if steps else history.descent[-1].language


def relation_of(a: str, b: str) -> Relation:
    """Whether two words or names come from one ancestor, in any of their senses."""
    ours, theirs = _histories(a), _histories(b)
    if missing := [f"“{word}”" for word, found in ((a, ours), (b, theirs)) if not found]:
        why = f"Nothing is known of the descent of {' or '.join(missing)}."
        return Relation(verdict="unknown", why=why, certain=False)
    for one, other in ((one, other) for one in ours for other in theirs):
        if root := _common_ancestor(one, other):
            named = [
                f"“{word}”" + (f" ({it.sense})" if it.sense else "")
                for word, it in ((a, one), (b, other))
            ]
            # A reconstructed root is a scholar's inference, and Wiktionary lists rival ones.
            certain = one.certain and other.certain and root.language != PROTO
            verb = "are related" if certain else "are probably related"
            ancestor = _named(root).removeprefix("English ")
            why = f"{named[0]} and {named[1]} {verb}: both go back to {ancestor}."
            return Relation(verdict="related", why=why, certain=certain)
    one, other = ours[0], theirs[0]
    # Two lines that stop short of their first roots might still meet further back.
    certain = all(
        it.certain and any(each.startswith(PROTO) for each in it.relatives) for it in (one, other)
    )
    alike = _look_alike(a, b)
    finding = "only look alike" if alike else "are not related"
    if not certain:
        finding = f"{'look alike, but ' * alike}have no root in common that we know of"
    why = f"“{a}” and “{b}” {finding}: one is from {_oldest(one)}, the other from {_oldest(other)}."
    return Relation(verdict="lookalike" if alike else "unrelated", why=why, certain=certain)

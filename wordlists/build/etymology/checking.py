"""Keeping only as much of a descent as can be borne out. GCIDE has many slips, and is old."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from rapidfuzz.fuzz import ratio

from wordlists.build.etymology.glossing import PREFIXES, levels
from wordlists.build.etymology.wiktionary import family, first_line, plain
from wordlists.origins.words import Ancestor

RESPELLING_LIKENESS = 70  # an Old English form this like Wiktionary's is the same word
WHOLE_LIKENESS = 80
_NOT_FORMS = {
    "the", "a", "A", "or", "and", "out", "also", "from", "prefix", "signifying", "root", "form",
    "word", "stem", "same",
}  # fmt: skip
_PARTICLES = {"from", "in", "into", "not", "out", "to", "under", "up"}
_USUAL_LETTERS = str.maketrans("ċġƿ", "cgw")
_LATIN_ENDING = re.compile("(?:[aei]r[ei]|[ei]?or?|us|um|is|em|a|i)$")


def _key(step: Ancestor) -> tuple[str, str]:
    """Webster cites a Latin verb by its infinitive, and Wiktionary by its first person."""
    language, form = family(step.language), plain(step.form)
    if language == "Latin":
        form = _LATIN_ENDING.sub("", form.replace("j", "i"))
    return language, form


def _is_whole(word: str, step: Ancestor) -> bool:
    """Whether an older word is all of the word, and so no part of a compound."""
    alike = ratio(plain(step.form), word) >= WHOLE_LIKENESS and step.language != "English"
    return alike or f"to {word}" in step.meaning.split(", ")


def _old_english(
    step: Ancestor, newer: Sequence[Ancestor], forms: Sequence[Ancestor]
) -> Ancestor | None:
    """An Old English word as Wiktionary spells it, or None if it has no such ancestor."""
    exact = [it for it in forms if plain(it.form) == plain(step.form)]
    candidates = (*exact, *first_line(list(forms)))
    same = (it for it in candidates if it.language == step.language and it.form.isalpha())
    scored = [(ratio(plain(it.form), plain(step.form)), it.form) for it in same]
    likeness, form = max(scored, key=lambda each: each[0], default=(0, ""))
    form = form.translate(_USUAL_LETTERS)
    earlier = [it.form for it in newer if it.language == step.language]
    # Webster's derivations within Old English have worn badly, so those must match exactly.
    if likeness < (100 if earlier else RESPELLING_LIKENESS) or form in earlier:
        return None
    if form.endswith("n") != plain(step.form).endswith("n"):  # a verb's noun, or a noun's verb
        return None
    misplaced = step.meaning.startswith("to ") and not form.endswith("n")
    return step._replace(form=form, meaning="" if misplaced else step.meaning)


def _is_fragment(step: Ancestor) -> bool:
    """Whether it is a scrap of a sentence, or half of a compound, read as a classical word."""
    words = set(re.findall("[a-z]+", step.meaning))
    scrap = bool(words) and words <= _PARTICLES
    particle = not step.meaning and (family(step.language), plain(step.form)) in PREFIXES
    return (scrap or particle or step.is_affix) and family(step.language) in (
        "Latin",
        "Greek",
        "Romance",
    )


class Checker:
    def __init__(self, webster: Iterable[Ancestor], others: Iterable[Ancestor]) -> None:
        self._uses = Counter(map(_key, webster))
        self._attested = set(map(_key, others))

    def _is_seen(self, step: Ancestor) -> bool:
        """Whether its form is found somewhere else, and so is no misprint."""
        if step.form in _NOT_FORMS:
            return False
        exempt = not step.form or step.is_affix or step.language == "English"
        return exempt or _key(step) in self._attested or self._uses[_key(step)] > 1

    def checked(
        self, word: str, descent: Sequence[Ancestor], forms: Sequence[Ancestor]
    ) -> list[Ancestor]:
        """`forms` are Wiktionary's for the word."""
        kept: list[Ancestor] = []
        own = {_key(step) for step in forms}
        for level in levels(descent):
            step = level[0]
            if len(level) > 1:
                holds_its_part = level[1].form and plain(level[1].form) in plain(step.form)
                if (holds_its_part or _is_whole(word, step)) and self._is_seen(step):
                    return [*kept, step]
                parts = [
                    it for it in level if not it.form.startswith("-") or word.endswith(it.form[1:])
                ]
                explained = step.meaning or step.is_affix or step.language == "English"
                if not explained or not all(
                    self._is_seen(it) and (it.form or it.meaning) for it in parts
                ):
                    break
                kept += parts
            elif step.language == "Old English":
                native = _old_english(step, kept, forms)
                if native is None:
                    break
                kept.append(native)
            elif family(step.language) == "Germanic" and kept and _key(step) not in own:
                break
            elif step.language == "Middle English":
                kept += [step] if _key(step) in own else []
            elif _is_fragment(step):
                break
            elif self._is_seen(step):
                kept.append(step)
        return kept

"""Giving meanings to the older words that an entry leaves bare, and summing up a descent."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from wordlists.build.etymology.wiktionary import family, plain
from wordlists.origins.words import Ancestor
from wordlists.stems import stem
from wordlists.stop_words import FUNCTION_WORDS

_PREFIXES = {
    "Latin": "ab:away ad:to ante:before bi:two circum:around com:together con:together co:together "
    "col:together cor:together contra:against de:down,_away di:apart dis:apart e:out ex:out "
    "inter:between ob:against per:through post:after prae:before pre:before pro:forward "
    "re:back,_again red:back,_again se:aside sub:under super:over trans:across",
    "Greek": "ana:up anti:against apo:away dia:through ek:out en:in epi:upon eu:well hyper:over "
    "hypo:under kata:down meta:beyond para:beside peri:around pro:before syn:together",
    "Romance": "a:to de:down,_away des:apart en:in em:in entre:between re:back,_again sur:over",
}
PREFIXES = {
    (language, form): meaning.replace("_", " ")
    for language, listed in _PREFIXES.items()
    for form, meaning in (pair.split(":") for pair in listed.split())
}
AGREEMENT = 0.8  # of a form's glosses must share a word, or it is two words
SHORTEST_BRIDGED_FORM = 4


def stems(meaning: str) -> set[str]:
    return {stem(word) for word in re.findall("[a-z]+", meaning) if word not in FUNCTION_WORDS}


class Glossary:
    """The meanings that older words are given anywhere in the dictionary, or in our tables."""

    def __init__(self, dictionary: Iterable[Ancestor], ours: Iterable[Ancestor]) -> None:
        given: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self._greek: defaultdict[str, set[str]] = defaultdict(set)
        for step in dictionary:
            if step.form.isalpha() and step.meaning:
                given[family(step.language), plain(step.form)][step.meaning] += 1
        self._meanings = {}
        for key, meanings in given.items():
            usual = meanings.most_common(1)[0][0]
            agreeing = sum(n for meaning, n in meanings.items() if stems(meaning) & stems(usual))
            if agreeing >= AGREEMENT * meanings.total() and len(key[1]) >= SHORTEST_BRIDGED_FORM:
                self._meanings[key] = usual
        for step in ours:
            key = family(step.language), plain(step.form)
            if key in self._meanings or key not in given:
                self._meanings[key] = step.meaning
        for (language, form), meaning in self._meanings.items():
            for word in stems(meaning) if language == "Greek" else ():
                self._greek[word].add(form)

    def meaning(self, step: Ancestor) -> str:
        # The Germanic languages are one family, but do not share their spellings.
        bridged = family(step.language) in ("Latin", "Greek") and not step.is_affix
        return self._meanings.get((family(step.language), plain(step.form)), "") if bridged else ""

    def _lost_greek(self, meaning: str, word: str) -> str:
        """GCIDE lost most Greek letters. The word's own spelling tells which word was meant."""
        forms = {form for each in stems(meaning) for form in self._greek[each]}
        fitting = [
            form
            for form in forms
            if form[:-2].ljust(3, "\0").replace("k", "c") in word
            or form[:4].replace("k", "c") in word
        ]
        if len(fitting) != 1:
            return ""
        # Not a relative of the word meant: stasis is “a standing”, and never “to stand off”.
        known = self._meanings["Greek", fitting[0]]
        same_class = meaning.startswith("to ") == known.startswith("to ")
        return fitting[0] if same_class and stems(meaning.split(",")[0]) <= stems(known) else ""

    def filled(self, descent: Sequence[Ancestor], word: str) -> list[Ancestor]:
        steps = []
        for place, step in enumerate(descent):
            leads = place + 1 < len(descent) and descent[place + 1].joined
            key = family(step.language), plain(step.form)
            if leads and (key in PREFIXES or key[1] in ("in", "im")):
                given = (
                    "" if plain(step.meaning) in ("", key[1]) and key[1] != "in" else step.meaning
                )
                step = step._replace(form=f"{key[1]}-", meaning=given or PREFIXES.get(key, ""))
            elif not step.meaning and (leads or step.joined or place == len(descent) - 1):
                step = step._replace(meaning=self.meaning(step))
            elif step.language == "Greek" and not step.form:
                step = step._replace(form=self._lost_greek(step.meaning, word))
            steps.append(step)
        return [
            step for step in steps if step.form or step.meaning or step.language == "Old English"
        ]


def levels(descent: Sequence[Ancestor]) -> list[list[Ancestor]]:
    """Its words, with the parts of each compound together."""
    levels: list[list[Ancestor]] = []
    for step in descent:
        if step.joined and levels:
            levels[-1].append(step)
        else:
            levels.append([step])
    return levels


def summary(word: str, descent: Sequence[Ancestor]) -> str:
    """What a word first meant: its source's sense, then its root's if that says more.

    Blank if the descent has no meaning but the word itself.
    """
    senses = []
    for level in levels(descent):
        if any(step.meaning and not step.is_affix for step in level):
            glossed = [step.meaning for step in level if step.meaning]
            if len(level) > 1:
                glossed = [meaning.split(",")[0] for meaning in glossed if meaning != f"to {word}"]
            news = [
                piece
                for piece in " + ".join(glossed).split(", ")
                if re.sub("^(a|an|the|to) ", "", piece) != word
            ]
            if news:
                senses.append(", ".join(news))
    if len(senses) > 1 and stems(senses[-1]) - stems(senses[0]) and " + " not in senses[0]:
        if stems(senses[0]) & stems(senses[-1]) and " + " not in senses[-1]:
            return senses[0]
        return f"{senses[0]}, from {senses[-1]}"
    return senses[0] if senses else ""

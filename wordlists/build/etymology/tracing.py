"""Tracing each word to a root: by our tables, its own entry, a cross-reference, or its base."""

import os
from collections.abc import Iterator, Sequence

from rapidfuzz.fuzz import partial_ratio, ratio

from wordlists import wordnet
from wordlists.build.etymology import wiktionary
from wordlists.build.etymology.glossing import PREFIXES, Glossary, stems, summary
from wordlists.build.etymology.parsing import Etymology, parse
from wordlists.build.etymology.tables import Root, read_roots, read_words
from wordlists.build.etymology.webster import Article
from wordlists.build.etymology.wiktionary import family, plain
from wordlists.origins.words import Ancestor, History
from wordlists.text import fold, words_of

PROTO = "Proto-Indo-European"
MOST_SENSES = 3
LEAST_SHARE = 0.15  # of the chief article's length, for another sense to be worth listing
DOMINANT = 0.75  # of all its articles' length, for a cross-reference to mean the chief sense
SHORTEST_BASE = 4
LONGEST_ENDING = 3  # that a base may lose: terminat-e, terminat-ion
INSIDE_LIKENESS = 80
_AGES = ("English", "Romance", "Latin", "Greek")
_ENGLISH_PREFIXES = ("un", "non", "in", "im", "il", "ir", "dis", "mis", "re", "pre", "over", "under", "anti", "sub", "super", "inter", "en", "semi")  # fmt: skip
# Several unrelated roots are written as each of these, and the rest are prefixes.
_AMBIGUOUS = frozenset(
    "*(s)ker- *per- *bʰel- *men- *mey- *pel- *wer- *ser- *gel- *ḱel- *sel- *mer- *wel- *ker- *wes- "  # noqa: SIM905
    "*h₂el- *ǵʰer- *bʰer- *bʰeh₂- *mel- *ter- *ten- *der- *sek- *kel- *gew- *bʰew- *sekʷ- *h₂er- "
    "*ḱóm *swé *ne *né *h₁en *h₁én *pro *pró *h₂éd *upó *h₂epó *h₁eǵʰs *dwís *sem- in contra la man".split()
)


def _is_plain(history: History) -> bool:
    return history.meaning in ("", history.word)


class Tracer:
    def __init__(
        self,
        articles: dict[str, list[Article]],
        forms: dict[str, list[Ancestor]],
        english: set[str],
    ) -> None:
        self.articles, self.forms = articles, forms
        self.roots, self.words = read_roots(), read_words()
        self.parsed = {
            article.etymology: parse(article.etymology, english.__contains__)
            for each in articles.values()
            for article in each
        }
        self.glossary = Glossary(
            (step for etymology in self.parsed.values() for step in etymology.descent),
            (root.ancestor for roots in self.roots.values() for root in roots),
        )
        self._traced: dict[str, list[History]] = {}

    def histories(self, word: str) -> list[History]:
        if word not in self._traced:
            self._traced[word] = []  # entries refer to each other in circles
            self._traced[word] = self._trace(word)
        return self._traced[word]

    def _trace(self, word: str) -> list[History]:
        articles = self.articles.get(word, [])
        chief, *others = [
            article
            for article in articles[:MOST_SENSES]
            if article.size >= LEAST_SHARE * articles[0].size
        ] or [Article("", "", 0)]
        if word in self.words:
            source, certain = self.words[word]
            own = _rooted(
                History(word, "", "", certain, "t", (source,)),
                self.roots.get(word, []),
                deepen=True,
            )
            found = [own._replace(meaning=source.meaning)]
        else:
            found = [self._from_article(word, chief, alone=not others)]
            if found[0].meaning or word in self.roots:
                found += [
                    self._from_article(word, each, alone=False) for each in others if each.etymology
                ]
            found = _with_roots(found, self.roots.get(word, []))
        if not found[0].meaning and not others:
            found = [self._from_wiktionary(found[0])]
        distinct: dict[object, History] = {}
        for each in found:
            if each.descent and (each.meaning or each is found[0]):
                distinct.setdefault(plain(each.descent[-1].form)[:4] or each.meaning, each)
        alone = len(distinct) == 1
        return [self._finished(each, alone) for each in distinct.values()]

    def _from_article(self, word: str, article: Article, alone: bool) -> History:
        etymology = self.parsed.get(article.etymology, Etymology([], False, []))
        descent = self.glossary.filled(etymology.descent, word)
        if wiktionary.agrees(descent, self.forms.get(word, [])) is False:
            return History(word, "", "", True, "w", ())
        history = History(
            word, article.sense, summary(word, descent), not etymology.doubtful, "w", tuple(descent)
        )
        if history.meaning:
            return history
        for base in self._bases(word, etymology, alone):
            if not _is_plain(base) or not descent or descent[0].language == "English":
                return _derived(history, base)
        native = descent and descent[-1].language in ("Old English", "Old Norse")
        # Webster gives no meaning where it has not changed.
        return (
            history._replace(meaning=word)
            if native or any(s.meaning and not s.is_affix for s in descent)
            else history
        )

    def _bases(self, word: str, etymology: Etymology, alone: bool) -> Iterator[History]:
        """The histories of the simpler words that it comes from, or is plainly a twin of."""
        parts = [
            step.form
            for step in etymology.descent
            if step.language == "English" and not step.is_affix
        ]
        if len(parts) > 1 or len(etymology.see) > 1:  # a compound is not half of itself
            return
        pointed = [
            other
            for other in (*parts, *etymology.see)
            if len(other) >= SHORTEST_BASE and partial_ratio(other, word) >= INSIDE_LIKENESS
        ]
        for base in (*pointed, *(_wordnet_bases(word) if alone else ())):
            sizes = [article.size for article in self.articles.get(base, [])] or [1]
            found = self.histories(base)
            if (
                len(found) == 1
                and found[0].meaning
                and (sizes[0] >= DOMINANT * sum(sizes) or found[0].source == "t")
            ):
                yield found[0]

    def _from_wiktionary(self, history: History) -> History:
        """Its forms, as far as the first that has a known meaning."""
        forms = [
            each
            for each in self.forms.get(history.word, [])
            if each.form[:1].isalpha() and " " not in each.form
        ]
        for step in forms:
            meaning = self.glossary.meaning(step)
            # Only a form that spans the word: Wiktionary often lists half of a compound.
            spans = ratio(plain(step.form), history.word) >= wiktionary.SAME_WORD_LIKENESS
            if meaning and spans and not step.is_affix:
                descent = (Ancestor(step.language, plain(step.form), meaning),)
                return History(
                    history.word,
                    "",
                    summary(history.word, descent) or history.word,
                    True,
                    "k",
                    descent,
                )
        return history

    def _finished(self, history: History, alone: bool) -> History:
        steps = (
            [Ancestor("English", history.word), *history.descent]
            if alone
            else list(history.descent)
        )
        # Wiktionary's forms are of every sense, so they are of use only where there is one.
        if alone and len(self.articles.get(history.word, [])) <= MOST_SENSES:
            steps += self.forms.get(history.word, [])
        relatives = [
            f"{step.language}:{step.form}"
            for step in steps
            if len(step.form.strip(" ,")) > 2
            and step.form not in _AMBIGUOUS
            and (step.form[0] == "*" or not step.is_affix)
            and (family(step.language), plain(step.form)) not in PREFIXES
            and (step.language != "Middle English")
        ]
        ordered = sorted(
            dict.fromkeys((*relatives, *history.relatives)), key=lambda each: "Proto" in each
        )
        return history._replace(sense="" if alone else history.sense, relatives=tuple(ordered))


def _wordnet_bases(word: str) -> list[str]:
    """Shorter words that it is made from, by spelling and by sense: terminate for termination."""
    related = set()
    for sense in wordnet.senses(word)[:2]:
        linked = sense.related("derived", "pertains_to", "opposite")
        related |= {fold(other) for each in linked for other in each.words}
        related |= {
            base for each in words_of(sense.definition) for base in wordnet.base_forms(each)
        }
    bases = []
    for other in related:
        shared = len(os.path.commonprefix([word, other]))
        suffixed = shared >= max(SHORTEST_BASE, len(other) - LONGEST_ENDING) and len(other) < len(
            word
        )
        rest = word[shared:]
        is_compound = (
            len(rest) >= SHORTEST_BASE
            and rest not in ("less", "like", "ship", "able", "hood", "some")
            and wordnet.senses(rest, "n", known=1)
        )
        prefixed = len(other) >= SHORTEST_BASE and word.removesuffix(other) in _ENGLISH_PREFIXES
        if other.isalpha() and (prefixed or (suffixed and not is_compound)):
            bases.append((-shared, len(other), other))
    return [other for *_, other in sorted(bases)]


def _derived(history: History, base: History) -> History:
    """Its own descent carried on by its base's, or else that of its base."""
    own = [step for step in history.descent if step.language != "English"]
    older = [
        step for step in base.descent if own and _age(step) >= _age(own[-1]) >= _AGES.index("Latin")
    ]
    if older and summary(history.word, older) and not any(step.joined for step in own):
        descent = (
            *(step for step in own if step.form != older[0].form),
            older[0]._replace(joined=False),
            *older[1:],
        )
    else:
        descent = (Ancestor("English", base.word), *base.descent)
    certain = history.certain and base.certain
    source = "t" if base.source == "t" else history.source
    return History(
        history.word, history.sense, base.meaning, certain, source, descent, base.relatives
    )


def _age(step: Ancestor) -> int:
    return _AGES.index(family(step.language)) if family(step.language) in _AGES else -1


def _is_root(step: Ancestor, root: Ancestor) -> bool:
    if family(step.language) != family(root.language) or step.is_affix:
        return False
    return plain(step.form) == plain(root.form) or (
        plain(step.form)[:3] in ("", plain(root.form)[:3])
        and bool(stems(step.meaning) & stems(root.meaning))
        and len(step.form) <= len(root.form) + 1
    )


def _rooted(history: History, roots: Sequence[Root], deepen: bool) -> History:
    """With our roots in place of the dictionary's spellings of them, or after its last word."""
    descent, missing = list(history.descent), []
    for root, _ in roots:
        places = [place for place, step in enumerate(descent) if _is_root(step, root)]
        if places:
            descent[places[0]] = root._replace(
                joined=descent[places[0]].joined, meaning=root.meaning
            )
            descent = [
                step for place, step in enumerate(descent) if place not in places[1:] or step.joined
            ]
        else:
            missing.append(root)
    if missing:
        whole = deepen and len(missing) == len(roots)
        parts = [root._replace(joined=place > 0) for place, (root, _) in enumerate(roots)]
        descent = [*(descent if whole else ()), *parts]
    protos = tuple(f"{PROTO}:{root.proto}" for root in roots if root.proto)
    meaning = summary(history.word, descent) or history.word
    source = "t" if missing else history.source
    return history._replace(
        meaning=meaning,
        descent=tuple(descent),
        source=source,
        relatives=(*history.relatives, *protos),
    )


def _with_roots(found: list[History], roots: Sequence[Root]) -> list[History]:
    """The sense that has our roots comes first. If none has, ours replaces the chief one."""
    if not roots:
        return found
    for each in found:
        if any(_is_root(step, root) for step in each.descent for root, _ in roots):
            return [
                _rooted(each, roots, deepen=False),
                *(other for other in found if other is not each),
            ]
    chief = found[0]
    leads_there = (
        len(found) == 1
        and bool(chief.descent)
        and all(
            0 <= _age(step) <= _age(roots[0].ancestor) and not step.joined for step in chief.descent
        )
    )
    # A gloss that we cannot tie to our root may be of a rival origin, unless it is plainly built on it.
    glossed = [step for step in chief.descent if step.meaning]
    built_on = not glossed or (
        len(roots) == 1 and plain(roots[0].ancestor.form)[:3] in plain(glossed[-1].form)
    )
    return [
        _rooted(
            chief._replace(certain=True, sense="", relatives=()),
            roots,
            deepen=leads_there and built_on,
        )
    ]

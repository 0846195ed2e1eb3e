"""Tracing each word to a root: by our tables, its own entry, a cross-reference, or its base."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rapidfuzz.distance import Prefix
from rapidfuzz.fuzz import partial_ratio, ratio

from wordlists import wordnet
from wordlists.build.etymology import wiktionary
from wordlists.build.etymology.checking import Checker
from wordlists.build.etymology.glossing import PREFIXES, Glossary, stems, summary
from wordlists.build.etymology.parsing import Etymology, parse
from wordlists.build.etymology.tables import Root, read_roots, read_withheld, read_words
from wordlists.build.etymology.webster import Article
from wordlists.build.etymology.wiktionary import family, plain
from wordlists.origins.words import Ancestor, History
from wordlists.stop_words import FUNCTION_WORDS
from wordlists.text import fold, words_of

PROTO = "Proto-Indo-European"
MOST_SENSES = 3
LEAST_SHARE = 0.15  # of the chief article's length, for another sense to be worth listing
DOMINANT = 0.75  # of all its articles' length, for a cross-reference to mean the chief sense
SHORTEST_BASE = 4
TWIN_LETTERS = 7  # words that begin alike for so long, and are tied in sense, share a root
INSIDE_LIKENESS = 80
NATIVE_LIKENESS = 50  # less, and the older word is only a part of it
_AGES = ("English", "Romance", "Latin", "Greek")
_NEGATIVES = ("un", "non", "in", "im", "il", "ir", "dis")
_PREFIXES = (*_NEGATIVES, "mis", "re", "pre", "over", "under", "anti", "sub", "inter", "en", "semi")
_SUFFIXES = re.compile(
    "(?:less|like|ship|able|ably|ible|hood|some|ness|ful|ly|ling|ward|ment|ing|ed|er|or|est|ess|al"
    "|ial|ic|ist|ism|ize|ization|ion|ation|ate|ive|ative|ory|ary|ous|ious|ity|ance|ence|ant|ent|age"
    "|ure|ish|ian|ify|ery|ry|en|ee|let|dom|y){1,3}"
)
_AMBIGUOUS_ROOTS = """
    *(s)ker- *per- *bʰel- *men- *mey- *pel- *wer- *ser- *gel- *ḱel- *sel- *mer- *wel- *ker- *wes-
    *h₂el- *ǵʰer- *bʰer- *bʰeh₂- *mel- *ter- *ten- *der- *sek- *kel- *gew- *bʰew- *sekʷ- *h₂er-
    *ḱóm *swé *ne *né *h₁en *h₁én *pro *pró *h₂éd *upó *h₂epó *h₁eǵʰs *dwís *sem- contra man
"""
_AMBIGUOUS = frozenset(_AMBIGUOUS_ROOTS.split())
"""Several unrelated roots are written as each of these, or else it is a prefix."""


def _is_plain(history: History) -> bool:
    return history.meaning in ("", history.word)


class Tracer:
    def __init__(
        self,
        articles: dict[str, list[Article]],
        forms: dict[str, list[Ancestor]],
        english: set[str],
    ) -> None:
        self.articles, self.forms, self.english = articles, forms, english
        self.roots, self.words, self.withheld = read_roots(), read_words(), read_withheld()
        self.parsed = {
            article.etymology: parse(article.etymology, english.__contains__)
            for each in articles.values()
            for article in each
        }
        self.glossary = Glossary(
            (step for etymology in self.parsed.values() for step in etymology.descent),
            (root.ancestor for roots in self.roots.values() for root in roots),
        )
        self.checker = Checker(
            (step for etymology in self.parsed.values() for step in set(etymology.descent)),
            {step for steps in forms.values() for step in steps},
        )
        self._traced: dict[str, list[History]] = {}

    def histories(self, word: str) -> list[History]:
        if word not in self._traced:
            self._traced[word] = []  # entries refer to each other in circles
            self._traced[word] = self._trace(word)
        return self._traced[word]

    def _senses(self, word: str) -> list[Article]:
        """Its articles, longest first, with those of one descent (noun and verb) made one."""
        senses: list[Article] = []
        articles = self.articles.get(word, [])
        for article in sorted(articles, key=lambda each: not self.parsed[each.etymology].descent):
            twin = next((each for each in senses if self._are_twins(word, each, article)), None)
            if twin:
                twin.size += article.size
            else:
                senses.append(replace(article))
        return sorted(senses, key=lambda each: -each.size)

    def _are_twins(self, word: str, first: Article, other: Article) -> bool:
        ours, theirs = (self.parsed[each.etymology].descent for each in (first, other))
        if f"{{{word.capitalize()}}}" in first.etymology + other.etymology:
            return len(self.articles[word]) == 2
        if not theirs:
            french = other.etymology.startswith("Cf. F.")
            return french and any(family(step.language) == "Romance" for step in ours)
        return any(
            a.language == b.language != "Middle English"
            and ratio(plain(a.form), plain(b.form)) >= INSIDE_LIKENESS
            and ((a.form and not (a.meaning and b.meaning)) or stems(a.meaning) & stems(b.meaning))
            for a in ours[-1:]
            for b in theirs
        )

    def _trace(self, word: str) -> list[History]:
        articles = self._senses(word)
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
        elif word in self.withheld:
            found = _with_roots([History(word, "", "", True, "t", ())], self.roots.get(word, []))
        else:
            found = [self._from_article(word, chief, alone=not others)]
            if found[0].meaning or word in self.roots:
                found += [
                    self._from_article(word, each, alone=False) for each in others if each.etymology
                ]
            found = _with_roots(found, self.roots.get(word, []))
        if not found[0].meaning and not others and word not in self.withheld:
            found = [self._from_wiktionary(self._compound(found[0]))]
        distinct: dict[object, History] = {}
        for each in found:
            if each.descent and (each.meaning or each is found[0]):
                distinct.setdefault(plain(each.descent[-1].form)[:4] or each.meaning, each)
        alone = len(distinct) == 1
        # Where another word is spelled the same, say which is meant, even if only one is traced.
        labelled = not alone or any(each.etymology for each in others)
        finished = (
            self._finished(each if labelled else each._replace(sense=""), alone)
            for each in distinct.values()
        )
        traced = [each for each in finished if each.descent]
        if word in self.withheld and not traced:
            return [History(word, "", "", True, "t", ())]  # or stocking would be read as stock
        return traced

    def _from_article(self, word: str, article: Article, alone: bool) -> History:
        etymology = self.parsed.get(article.etymology, Etymology([], False, []))
        forms = self.forms.get(word, [])
        steps = [wiktionary.restored(step, forms) for step in etymology.descent]
        descent = self.glossary.filled(steps, word)
        roots = self.roots.get(word, [])
        rooted = any(_is_root(step, root) for step in descent for root, _ in roots)
        if not rooted and wiktionary.agrees(descent, forms) is False:
            return History(word, "", "", True, "w", ())
        descent = self.checker.checked(word, descent, forms)
        # The doubt is usually about a remoter root than the one that Wiktionary confirms.
        confirmed = descent and plain(descent[-1].form) in {plain(step.form) for step in forms}
        certain = not etymology.doubtful or bool(confirmed)
        history = History(word, article.sense, summary(word, descent), certain, "w", tuple(descent))
        if history.meaning:
            return history
        for base in self._bases(word, etymology, alone):
            derived = _derived(history, base)
            better = not _is_plain(base) or not descent or descent[0].language == "English"
            refuted = wiktionary.agrees(list(derived.descent), forms) is False
            if better and derived.meaning and not refuted:
                return derived
        native = descent and descent[-1].language in ("Old English", "Old Norse")
        native = native and any(ratio(plain(it.form), word) >= NATIVE_LIKENESS for it in descent)
        # Webster gives no meaning where it has not changed.
        return (
            history._replace(meaning=word)
            if native or any(s.meaning and not s.is_affix for s in descent)
            else history
        )

    def _bases(self, word: str, etymology: Etymology, alone: bool) -> Iterator[History]:
        """The histories of the simpler words that it comes from, or is plainly a twin of."""
        parts = _english_parts(etymology.descent)
        if len(parts) > 1:  # a compound is not half of itself
            return
        pointed = [
            other
            for other in (*parts, *(etymology.see if len(etymology.see) == 1 else ()))
            if len(other) >= SHORTEST_BASE and partial_ratio(other, word) >= INSIDE_LIKENESS
        ]
        for base in (*pointed, *(_wordnet_bases(word) if alone else ())):
            sizes = [article.size for article in self._senses(base)] or [1]
            found = self.histories(base)
            dominant = len(found) == 1 and sizes[0] >= DOMINANT * sum(sizes)
            if not found or not found[0].meaning:
                continue
            if not (dominant or base in self.words or base in self.roots):
                continue
            if _is_made_from(word, base):
                homographs = len(found) > 1 or wiktionary.has_homographs(self.forms.get(base, []))
                current = base in self.english or base in self.words
                if current and (not homographs or _is_of_chief_sense(word, base)):
                    yield found[0]
            elif family(found[0].descent[-1].language) in ("Latin", "Greek"):
                yield found[0]

    def _compound(self, history: History) -> History:
        """Two English words, if either dictionary divides it so: sun + flower."""
        for steps in (history.descent, self.forms.get(history.word, [])):
            parts = _english_parts(steps)
            whole_words = all(part in self.english and len(part) > 2 for part in parts)
            if len(parts) == 2 and "".join(parts) == history.word and whole_words:
                descent = Ancestor("English", parts[0]), Ancestor("English", parts[1], joined=True)
                source = "w" if steps is history.descent else "k"
                return History(history.word, "", " + ".join(parts), True, source, descent)
        return history

    def _from_wiktionary(self, history: History) -> History:
        """Its forms, as far as the first that has a known meaning."""
        word = history.word
        if wiktionary.has_homographs(self.forms.get(word, [])) or not wordnet.senses(word):
            return history
        forms = [
            each
            for each in self.forms.get(history.word, [])
            if each.form[:1].isalpha() and " " not in each.form
        ]
        for step in () if history.meaning else forms:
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
            older = wiktionary.first_line(self.forms.get(history.word, []))
            steps += [step for step in older if step.language != "English"]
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
        return history._replace(
            descent=_well_formed(history.descent),
            relatives=tuple(ordered),
        )


def _is_of_chief_sense(word: str, base: str) -> bool:
    """Whether it is made from the base's usual sense: angular is, but angler is not."""
    chief = [sense for pos in "nvar" for sense in wordnet.senses(base, pos)[:1]]
    linked = (
        each
        for sense in wordnet.senses(word)[:1]
        for each in (sense, *sense.related("derived", "pertains_to", "opposite"))
    )
    return any(each in chief for each in linked)


def _english_parts(steps: Sequence[Ancestor]) -> list[str]:
    return [step.form for step in steps if step.language == "English" and not step.is_affix]


def _is_made_from(word: str, base: str) -> bool:
    """By a prefix or by suffixes alone: termination from terminate, but not archaic from arch."""
    if len(base) < SHORTEST_BASE or len(base) >= len(word) or base in FUNCTION_WORDS:
        return False
    stems = {base, base.removesuffix("e"), base + base[-1], re.sub("y$", "i", base)}
    stems |= {re.sub("(?:le|y|ate)$", "", base), re.sub("ble$", "bil", base)}
    suffixed = any(word.startswith(it) and _SUFFIXES.fullmatch(word, len(it)) for it in stems)
    return suffixed or any(word == prefix + base for prefix in _PREFIXES)


def _wordnet_bases(word: str) -> list[str]:
    """The words that it is made from, or shares a long stem with, and that WordNet ties it to."""
    related = set()
    for sense in wordnet.senses(word)[:2]:
        linked = sense.related("derived", "pertains_to", "opposite")
        related |= {fold(other) for each in linked for other in each.words}
        related |= {it for each in words_of(sense.definition) for it in wordnet.base_forms(each)}
    if inflected := [base for base in wordnet.base_forms(word, "v") if base != word]:
        return inflected if len(inflected) == 1 and _is_made_from(word, inflected[0]) else []
    bases = [other for other in related if _is_made_from(word, other)]
    if any(f"{base}e" in bases for base in bases):  # singer may be from sing or from singe
        return []
    twins = [other for other in related if Prefix.similarity(word, other) >= TWIN_LETTERS]
    # Only the longest base: weariness is from weary, whatever is known of wear.
    return [*sorted(bases, key=lambda it: (-len(it), it))[:1], *sorted(set(twins) - {word, *bases})]


def _negation(word: str, base: str) -> str:
    """The prefix that makes a word the opposite of its base; blank if it is not."""
    prefix = word.removesuffix(base)
    opposites = (each for sense in wordnet.senses(word) for each in sense.related("opposite"))
    opposed = prefix in ("un", "non") or any(base in each.words for each in opposites)
    return prefix if prefix in _NEGATIVES and opposed else ""


def _derived(history: History, base: History) -> History:
    """Its own descent carried on by its base's, or else that of its base."""
    own = [step for step in history.descent if step.language != "English"]
    classical = own and _age(own[-1]) >= _AGES.index("Latin") and not any(s.joined for s in own)
    older = [step for step in base.descent if classical and _age(step) >= _age(own[-1])]
    meaning, stem = base.meaning, Ancestor("English", base.word)
    if prefix := _negation(history.word, base.word):
        rest = (step for step in base.descent if step.language != "English")
        descent = (Ancestor("English", f"{prefix}-", "not"), stem._replace(joined=True), *rest)
        meaning = f"not + {meaning}"
    elif older and summary(history.word, older):
        newer = (step for step in own if step.form != older[0].form)
        descent = (*newer, older[0]._replace(joined=False), *older[1:])
    elif not _is_made_from(history.word, base.word):
        descent = _deepest(base.descent)  # a twin shares its root, but does not come from it
        # Counteract and countervail share only a prefix, and translatio is no root of translate.
        forms = [plain(step.form) for step in descent]
        if not all(it and it[:3] in history.word and not it.endswith("io") for it in forms):
            descent = ()
        meaning = summary(history.word, descent)
    elif len(_english_parts(base.descent)) == 1 and base.descent[0].language == "English":
        descent = base.descent  # only the simplest of a string of derived words
    else:
        descent = (stem, *base.descent)
    certain = history.certain and base.certain
    source = "t" if base.source == "t" else history.source
    return History(history.word, history.sense, meaning, certain, source, descent, base.relatives)


def _deepest(descent: Sequence[Ancestor]) -> tuple[Ancestor, ...]:
    """From its oldest level that has a meaning."""
    place = max((n for n, it in enumerate(descent) if it.meaning and not it.is_affix), default=0)
    if descent[place].joined:
        return (descent[place]._replace(joined=False),) if descent[place - 1].is_affix else ()
    whole = place + 1 == len(descent) or not descent[place + 1].joined
    return (descent[place],) if whole and descent[place].meaning else ()


def _well_formed(descent: Sequence[Ancestor]) -> tuple[Ancestor, ...]:
    """Without stray letters, and with + after a prefix and nowhere at the start."""
    steps: list[Ancestor] = []
    for step in descent:
        if step.meaning or len(step.form) != 1:
            joined = bool(steps) and (step.joined or steps[-1].form.endswith("-"))
            steps.append(step._replace(joined=joined))
    return tuple(steps)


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
        places.sort(key=lambda place: not descent[place].joined)  # a part before its compound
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
    # A gloss that is not plainly built on our root may be of a rival origin.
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

"""Another word for the same thing, another form of the word, or a word of the same idea."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from rapidfuzz.distance import Prefix

from kabbalah import lexicon
from kabbalah.connect.links import Evidence, Explanation, Join, Link, Proof, StepKind, Trait
from kabbalah.connect.neighbours import neighbours
from kabbalah.connect.nodes import (
    Names,
    Node,
    foreign,
    in_context,
    key_of,
    senses_of,
    usual_sense,
    without_article,
)
from kabbalah.connect.steps.relation import SAME_MEANING, Relation, facts
from kabbalah.connect.steps.symbol import theme_sense
from kabbalah.hebrew import into_greek, into_hebrew
from kabbalah.metaphors.symbols import table, theme_called
from kabbalah.things.effects import Effect, effects
from wordlists.lexicons import entry
from wordlists.store import once
from wordlists.wordnet import Sense
from wordlists.wordnet.usages import is_name

_IDEA_COST = 1.2
_RELATED_COST, _PER_COSINE, _LEAST_COSINE, _MOST_RELATED = 7.0, 9.0, 0.51, 40
_INFLECTION_COST, _IN_PHRASE_COST = 0.2, 0.6
_TRAITS: tuple[Trait, ...] = ("dictionary", "same_meaning")
_FORM_TRAITS: tuple[Trait, ...] = ("same_meaning", "word_form")
_ENDING = re.compile(
    r"[ey]?|\w?(?:e?s|ed|ing|ness|ion|ation|ous|ful|ly|y|al|ity|th|dom|[ae]nce|ment|ive|en)"
)
Senses = tuple[Sense | None, Sense | None]


class Synonym(Relation):
    kind = "synonym"


class WordForm(Evidence):
    kind = "synonym"

    def explain(self, link: Link, name: Names) -> Explanation:
        why = f"{name(link.source)} and {name(link.target)} are forms of one word"
        return why, Proof(working="Their spelling and meaning")


@dataclass
class SameIdea(Evidence):
    kind = "synonym"
    idea: str

    def explain(self, link: Link, name: Names) -> Explanation:
        idea = lexicon.stem(key_of(without_article(self.idea)))
        ends = (link.source, link.target)
        words = [name(node) for node in ends if lexicon.stem(node.text) != idea] or [name(ends[0])]
        why = f"{' and '.join(words)} {'both have' if words[1:] else 'has'} to do with {self.idea}"
        return why, Proof(working="The lists of themes and effects")


class Related(Evidence):
    kind = "synonym"

    def explain(self, link: Link, name: Names) -> Explanation:
        why = f"{name(link.source)} is bound up with {name(link.target)}"
        return why, Proof(working="Words that are used alike")


class Inflection(Evidence):
    kind = "synonym"

    def explain(self, link: Link, name: Names) -> Explanation:
        typed, word = link.forward.source, link.forward.target
        verb = "has in it the word" if " " in typed.text else "is a form of"
        return f"{name(typed)} {verb} {name(word)}", Proof(working=entry(word.id).source)


def _link(one: Node, other: Node, cost: float, evidence: Evidence, senses: Senses) -> Link:
    """Between words of like meaning, which are free to pass between if only the ending differs."""
    shared = Prefix.similarity(one.text, other.text)
    if shared >= 3 and all(_ENDING.fullmatch(node.text[shared:]) for node in (one, other)):
        return Link(one, other, 0, WordForm(), senses, _FORM_TRAITS)
    return Link(one, other, cost, evidence, senses, _TRAITS)


def _synonyms(node: Node, sense: Sense) -> Iterator[Link]:
    for fact in facts(node, sense):
        other = Node(fact.target.word)
        # Wright is not "also known as" Wilbur Wright.
        if fact.relation in SAME_MEANING and set(other.text.split()).isdisjoint(node.text.split()):
            yield _link(node, other, fact.cost, Synonym(fact), (sense, fact.target.sense))


@once
def _effects_by_word() -> dict[str, Effect]:
    """A word that speaks of several has the one for which it is listed soonest."""
    listed = [
        pair
        for e in effects().values()
        for pair in enumerate((w, e) for w in (e.noun, *e.paraphrases))
    ]
    return {key_of(word): e for _, (word, e) in sorted(listed, key=lambda pair: -pair[0])}


@lru_cache(maxsize=4096)
def _ideas(node: Node) -> dict[str, Effect | str]:
    """The effect and the theme that a word speaks of, under their names."""
    if node.lang != "en":
        return {}
    forms = [
        node.text,
        node.base.text,
        *(lexicon.base_forms(node.text) if node.text.endswith("ing") else ()),
    ]
    found: dict[str, Effect | str] = {}
    for effect in [_effects_by_word()[form] for form in forms if form in _effects_by_word()][:1]:
        found[effect.noun] = effect
    if theme := theme_called(node.text):
        found[table().phrases[theme]] = theme
    return {} if found and is_name(node.text) else found


def _sense_in(node: Node, idea: str) -> Sense | None:
    match _ideas(node).get(idea):
        case str(theme):
            return theme_sense(node.text, theme)
        case Effect(paraphrases=paraphrases):
            return in_context(node.text, " ".join(paraphrases))[1]
    return None


def _same_idea(one: Node, other: Node, idea: str) -> Link:
    senses = _sense_in(one, idea), _sense_in(other, idea)
    return _link(one, other, _IDEA_COST, SameIdea(idea), senses)


def _to_ideas(node: Node) -> Iterator[Link]:
    for idea in _ideas(node):
        if (other := Node(key_of(without_article(idea)))).base != node.base:
            yield _same_idea(node, other, idea)


@once
def _words_by_idea() -> dict[str, list[str]]:
    found = {effect.noun: [*effect.paraphrases] for effect in effects().values()}
    for cue, theme in table().by_cue.items():
        found.setdefault(table().phrases[theme], []).append(cue)
    return found


def of_same_idea(node: Node) -> Iterator[Link]:
    for idea in _ideas(node):
        for other in map(Node, _words_by_idea().get(idea, ())):
            if other.base != node.base and other.text.isalpha() and idea in _ideas(other):
                yield _same_idea(node, other, idea)


def _effects(node: Node) -> list[str]:
    return [idea.id for idea in _ideas(node).values() if isinstance(idea, Effect)]


def related(node: Node, least: float = _LEAST_COSINE, most: int = _MOST_RELATED) -> Iterator[Link]:
    if (
        node.lang != "en"
        or is_name(node.text)
        or lexicon.familiarity(node.text) > lexicon.UBIQUITOUS
    ):
        return
    # Opposites are used alike too.
    opposed = (other for sense in senses_of(node) for other in sense.related("opposite"))
    opposites = {lexicon.stem(word) for sense in opposed for word in sense.words}
    against = {other for id in _effects(node) for other in effects()[id].opposites}
    for word, cosine in neighbours(node.text, least)[:most]:
        is_opposite = lexicon.stem(word) in opposites or not against.isdisjoint(
            _effects(Node(word))
        )
        if word not in node.text.split() and not is_opposite:
            senses = (None, usual_sense(Node(word)))
            link = _link(
                node,
                Node(word),
                max(_IDEA_COST, _RELATED_COST - _PER_COSINE * cosine),
                Related(),
                senses,
            )
            # The vectors take skim for a relative of ski, from its letters alone.
            if "word_form" in link.traits or not (word in node.text or node.text in word):
                yield link


def _dictionary_forms(node: Node) -> Iterator[Link]:
    """From Hebrew or Greek as it stands in a verse to its words as the lexicon has them."""
    read = into_hebrew if node.lang == "he" else into_greek
    cost = _IN_PHRASE_COST if " " in node.text else _INFLECTION_COST
    for typed in node.text.split() if node.said and not node.is_spelled else ():
        for word in (entry(each.id) for each in read(typed)[:1] if each.id):
            yield Link(node, foreign(word), cost, Inflection(), traits=_TRAITS)


KIND = StepKind(
    "synonym",
    from_word=_to_ideas,
    joins=(Join(_ideas, _same_idea, nearest=120),),
    from_typed=lambda node: chain(of_same_idea(node), related(node), _dictionary_forms(node)),
    from_sense=_synonyms,
)

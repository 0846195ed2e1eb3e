"""Another word for the same thing, or another form of the same word."""

from collections.abc import Iterator
from dataclasses import dataclass

from kabbalah.connect.links import Evidence, Explanation, Link, Proof, StepKind, Trait
from kabbalah.connect.nodes import Names, Node, foreign
from kabbalah.connect.steps.relation import SAME_MEANING, Relation
from kabbalah.connect.steps.symbol import theme_sense
from kabbalah.connect.steps.translation import source_of
from kabbalah.hebrew import into_greek, into_hebrew
from kabbalah.metaphors.symbols import table, theme_called
from kabbalah.senses.terms import same_root
from wordlists.lexicons import entry
from wordlists.wordnet import Sense
from wordlists.wordnet.facts import facts_of
from wordlists.wordnet.usages import Usage

_THEME_COST, _THEME_FORM_COST = 1.3, 0.6
_INFLECTION_COST, _IN_PHRASE_COST = 0.2, 0.6
_TRAITS: tuple[Trait, ...] = ("dictionary", "same_meaning")


class Synonym(Relation):
    kind = "synonym"


@dataclass
class ThemeWord(Evidence):
    kind = "synonym"
    theme: str

    def explain(self, link: Link, name: Names) -> Explanation:
        why = f"{name(link.forward.source)} has to do with {table().phrases[self.theme]}"
        return why, Proof(working="The table of symbols")


class Inflection(Evidence):
    kind = "synonym"

    def explain(self, link: Link, name: Names) -> Explanation:
        typed, word = link.forward.source, link.forward.target
        verb = "has in it the word" if " " in typed.text else "is a form of"
        return f"{name(typed)} {verb} {name(word)}", Proof(working=source_of(entry(word.id)))


def _synonyms(node: Node, sense: Sense) -> Iterator[Link]:
    for fact in facts_of(Usage(node.base.text, sense)):
        if fact.relation in SAME_MEANING:
            senses = (sense, fact.target.sense)
            yield Link(node, Node(fact.target.word), fact.cost, Synonym(fact), senses, _TRAITS)


def _theme(node: Node) -> Iterator[Link]:
    theme = theme_called(node.text) if node.lang == "en" else None
    if theme and Node(theme).base != node.base:
        senses = (theme_sense(node.text, theme), theme_sense(theme, theme))
        cost = _THEME_FORM_COST if same_root(node.text, theme) else _THEME_COST
        yield Link(node, Node(theme), cost, ThemeWord(theme), senses, _TRAITS)


def _dictionary_forms(node: Node) -> Iterator[Link]:
    """From Hebrew or Greek as it stands in a verse to its words as the lexicon has them."""
    read = into_hebrew if node.lang == "he" else into_greek
    cost = _IN_PHRASE_COST if " " in node.text else _INFLECTION_COST
    for typed in node.text.split() if node.said else ():
        for word in (entry(each.id) for each in read(typed)[:1] if each.id):
            yield Link(node, foreign(word), cost, Inflection(), traits=_TRAITS)


KIND = StepKind("synonym", from_word=_theme, from_typed=_dictionary_forms, from_sense=_synonyms)

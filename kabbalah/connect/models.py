"""The query and the result of Connect."""

from typing import TYPE_CHECKING, Literal

from pydantic import Field

from kabbalah.connect.links import Proof
from kabbalah.connect.steps import LABELS
from kabbalah.search import Offensive, PagedQuery, Result

MAX_STEPS = 5
MAX_STRUCK = 50
MAX_VIA = 6

if TYPE_CHECKING:
    Kind = str
else:
    Kind = Literal[tuple(LABELS)]


class ConnectQuery(PagedQuery):
    source: str = Field(alias="from", examples=["serpent"])
    """A word, a name or a short phrase, in English, Hebrew or Greek."""
    target: str = Field(alias="to", examples=["messiah"])
    """Another."""
    via: list[str] = Field([], max_length=MAX_VIA)
    """Your own words to go through, in order."""
    off: list[Kind] = Field([], max_length=2 * len(LABELS))
    """Kinds of step that may not be used."""
    without: list[str] = Field([], max_length=MAX_STRUCK)
    """Steps to strike out, each by its `id`."""
    offensive: Offensive = False
    limit: int = Field(5, ge=1, le=100, description="How many chains to return.")


class ChainWord(Result):
    text: str
    lang: Literal["en", "he", "el"]
    transliteration: str = ""
    gloss: str = ""
    """What a Hebrew or Greek word means, or the sense meant where an English word has several."""


class Step(Result):
    kind: Kind
    source: str = Field(alias="from")
    target: str = Field(alias="to")
    why: str
    """To be read aloud."""
    proof: Proof
    id: str
    """Pass this as `without` to find a way round the step."""

    @property
    def label(self) -> str:
        return LABELS[self.kind]


class Chain(Result):
    strength: float = Field(ge=0, le=1)
    """About how likely a sceptical GM is to accept it."""
    words: list[ChainWord]
    """Where the chain starts, then where each step arrives."""
    steps: list[Step]
    weak: bool = False
    """Whether a GM would more likely refuse it."""


class Hop(Result):
    """From one of the player's own words to the next."""

    source: str = Field(alias="from")
    target: str = Field(alias="to")
    holds: bool
    why: str
    chain: Chain | None = None
    """The best link, even a weak one; null where there is none."""


class ConnectResult(Result):
    chains: list[Chain]
    """Strongest first. The search looks at the likeliest ways, not at all of them."""
    hops: list[Hop] = Field([], description="With `via`: the verdict on each hop.")
    notes: list[str] = Field([], description="Says so when nothing good was found.")

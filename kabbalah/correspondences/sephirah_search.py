"""Looking up sephirot, by name or by what they stand for."""

from pydantic import Field

from kabbalah.correspondences.queries import check_words
from kabbalah.correspondences.sephirah_links import sephirot_for
from kabbalah.correspondences.tables import Sephirah, sephirot, worlds
from kabbalah.search import PagedQuery, Result
from kabbalah.themes import forgiving_theme
from wordlists.text import letters_of


class SephirahQuery(PagedQuery):
    q: str = Field("", examples=["a judge passed sentence", "Tiphereth", "Briah"])
    """An experience, or a sephirah's name, number, planet, archangel or world. Blank lists all."""
    about: str = Field("", examples=["mercy"])
    """Put sephirot near this meaning first."""


class SephirahCard(Result):
    number: int
    name: str
    hebrew: str
    meaning: str
    summary: str
    pillar: str
    world: str
    body: str
    planet: str
    archangel: str
    strength: float | None = None
    why: str | None = None


class WorldCard(Result):
    name: str
    hebrew: str
    meaning: str
    summary: str
    element: str
    sephirot: list[str]


class SephirahResult(Result):
    results: list[SephirahCard]
    worlds: list[WorldCard]
    """The four worlds, the highest first."""
    notes: list[str] = Field(default_factory=list)


def sephirah_card(each: Sephirah) -> SephirahCard:
    return SephirahCard.model_validate(each, from_attributes=True)


@forgiving_theme
def find_sephirot(query: SephirahQuery) -> SephirahResult:
    """List the ten sephirot and four worlds, or find the sephirah nearest to an experience."""
    check_words(query.q, query.about)
    named = (
        world.name for world in worlds() if letters_of(query.q) in (world.hebrew, *world.spellings)
    )
    links = sephirot_for(next(named, query.q or query.about))
    near = {link.sephirah: link.strength for link in sephirot_for(query.about)}
    links.sort(key=lambda link: -link.strength - near.get(link.sephirah, 0))
    cards = [
        sephirah_card(each).model_copy(update={"strength": round(strength, 2), "why": why})
        for each, strength, why in links
    ]
    return SephirahResult(
        results=query.page(
            cards if query.q or query.about else list(map(sephirah_card, sephirot()))
        ),
        worlds=[
            WorldCard(
                name=world.name,
                hebrew=world.hebrew,
                meaning=world.meaning,
                summary=world.summary,
                element=world.element,
                sephirot=[each.name for each in sephirot() if each.world == world.name],
            )
            for world in worlds()
        ],
    )

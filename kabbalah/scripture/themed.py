"""The few passages that best fit a theme, for other engines to quote."""

from kabbalah.scripture.models import Passage
from kabbalah.scripture.search import PassageQuery, find_passages
from wordlists.stems import stem, tokens_of


def best_passages(
    theme: str, naming: str = "", most: int = 1, within: str = "all"
) -> list[Passage]:
    if not tokens_of(theme):
        return []
    found = find_passages(PassageQuery(q=f"{theme} {naming}", within=within, limit=30)).results
    wanted = set(map(stem, tokens_of(naming)))
    return [each for each in found if wanted <= set(map(stem, tokens_of(each.text)))][:most]

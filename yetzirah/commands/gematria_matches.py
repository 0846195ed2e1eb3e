from kabbalah.gematria import MatchResult, find_gematria_matches
from kabbalah.gematria.hits import Match
from yetzirah.glosses import explained, glossed
from yetzirah.output import note, print_rows
from yetzirah.searching import search_command


def _shown(match: Match) -> str:
    """Part of a Hebrew or Greek verse comes with the English verse, its own words in brackets."""
    if not match.verse or match.lang == "en" or not match.marked:
        return glossed(match)
    verse = match.verse
    for start, end in reversed(match.marked):
        verse = f"{verse[:start]}[{verse[start:end]}]{verse[end:]}"
    return glossed(match.model_copy(update={"gloss": verse}))


def _render(result: MatchResult) -> None:
    if result.source:
        note(explained(result.source))
    note(f"{result.total:,} worth {result.value} in {result.cipher}.", *result.notes)
    cited = result.in_ != "words" and any(each.label for each in result.results)
    print_rows((each.value, *[each.label] * cited, _shown(each)) for each in result.results)


command = search_command(find_gematria_matches, _render)

"""`yetzirah hebrew`."""

from kabbalah.hebrew import HebrewResult, find_hebrew
from yetzirah.output import note, print_rows
from yetzirah.searching import search_command


def _render(result: HebrewResult) -> None:
    if result.ignored:
        note(f"Left out: {', '.join(result.ignored)}")
    print_rows(
        # A spelled name has no points, and may have a geresh.
        (each.text if each.id else each.pointed, each.transliteration, each.gloss, each.why)
        for each in result.results
    )


command = search_command(find_hebrew, _render)

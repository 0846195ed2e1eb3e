"""`yetzirah gloss`: what a word means in the living languages and Latin."""

from kabbalah.skeletons import GlossResult, find_glosses
from yetzirah.output import note, print_rows
from yetzirah.searching import search_command


def _render(result: GlossResult) -> None:
    note(*result.notes)
    print_rows(
        (
            word.text,
            word.transliteration,
            word.language,
            word.gloss or "(meaning unknown)",
            word.base and f"from {word.base}",
        )
        for word in result.results
    )


command = search_command(find_glosses, _render)

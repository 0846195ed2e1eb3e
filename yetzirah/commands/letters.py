from kabbalah.correspondences import LetterResult, find_letters
from yetzirah.output import note, print_rows
from yetzirah.searching import search_command


def _render(result: LetterResult) -> None:
    note(*result.notes)
    print_rows(
        (
            *(each.letter, each.name, each.value, each.picture, each.class_, each.sign),
            *(each.body, each.trump, "-".join(each.path), each.why),
        )
        for each in result.results
    )


command = search_command(find_letters, _render)

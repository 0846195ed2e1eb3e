from kabbalah.notarikon import TripletResult, find_triplets
from yetzirah.output import note, print_rows
from yetzirah.searching import search_command


def _render(result: TripletResult) -> None:
    note(*result.notes)
    print_rows(
        (each.number, each.text, each.spelled, each.value, each.word and each.word.gloss)
        for each in result.results
    )


command = search_command(find_triplets, _render)

from kabbalah.notarikon import AcrosticResult, find_acrostics
from yetzirah.glosses import explained, glossed
from yetzirah.output import note, print_rows
from yetzirah.searching import search_command


def _render(result: AcrosticResult) -> None:
    note(*result.notes, *(explained(each) for each in result.readings if each.script != "latin"))
    print_rows((each.label, glossed(each)) for each in result.results)


command = search_command(find_acrostics, _render)

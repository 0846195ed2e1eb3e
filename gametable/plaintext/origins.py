"""What names and words first meant."""

from gametable.plaintext import render as render
from gametable.plaintext.parts import Entry, Notes, Parts
from kabbalah.origins import OriginResult


@render.register
def _origins(result: OriginResult) -> Parts:
    if result.relation:
        yield result.relation.why
    for each in result.results:
        doubt = "" if each.certain or each.kind == "guess" else ", doubtful"
        kin = [("", f"Kin: {', '.join(kin.word for kin in each.kin)}")] if each.kin else []
        yield Entry(f"{each.word} ({each.kind}{doubt}): {each.meaning}", ("", each.why), *kin)
    if result.unknown:
        yield Notes(f"Nothing is known of {', '.join(result.unknown)}.")

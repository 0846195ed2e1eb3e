"""Characters: the list, the guided form, and the sheet that is rolled from."""

from flask import request
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from gametable.actions import characters
from gametable.actions.unsong.checks import PlannedCheck, check_of, with_ruling
from gametable.actions.uune.challenges import list_challenges
from gametable.records import Ask, Character, Settings
from gametable.searches import ritual_link
from gametable.transaction import Transaction
from rules import unsong, uune
from web.pages.table import blueprint
from web.problems import BAD_INPUT, explain
from web.table import sheet_forms
from web.table.access import download, tables
from web.table.device import token_for
from web.table.forms import parse_form
from web.table.rendering import Context, render

_USUAL_DCS = (5, 10, 15, 20, 25, 30)


@blueprint.get("/<table_id>/characters")
def cast(table_id: str) -> Response:
    return render(table_id, "cast", lambda _: {})


@blueprint.route("/<table_id>/characters/new", methods=["GET", "POST"])
@blueprint.route("/<table_id>/characters/<character_id>/edit", methods=["GET", "POST"])
def form(table_id: str, character_id: str = "") -> Response:
    """Posting here changes nothing: it previews the budget and the warnings."""

    def gather(tx: Transaction) -> Context:
        character = characters.controlled(tx, character_id) if character_id else None
        sheet = base = character.sheet if character else sheet_forms.blank_sheet(tx)
        error = ""
        if request.form:
            named = request.form.copy()
            named["name"] = named.get("name", "").strip() or base.name
            try:
                sheet = sheet_forms.sheet_from(tx, named, base, is_new=not character)
            except BAD_INPUT as problem:
                error, _ = explain(problem)
        return {
            "character": character,
            "sheet": sheet,
            "was": sheet_forms.edited_fields(base),
            "verdict": characters.verdict_of(tx, sheet),
            "error": error,
            "unsong": unsong,
        }

    return render(table_id, "character_form", gather)


@blueprint.route("/<table_id>/characters/<character_id>", methods=["GET", "POST"])
def sheet(table_id: str, character_id: str) -> Response:
    """Posting here changes nothing: it previews the odds of the roll being set up."""

    def gather(tx: Transaction) -> Context:
        character = characters.show_character(tx, character_id)
        context: Context = {"c": character, "unsong": unsong, "uune": uune}
        context["ritual"] = ritual_link(character.possessions)
        context["challenges"] = list_challenges(tx).results
        if "ability" in request.args and character.system == "unsong":
            context["roll"] = _roll_being_set_up(tx, character)
        return context

    return render(table_id, "sheet", gather)


@blueprint.get("/<table_id>/characters/<character_id>/file")
def file(table_id: str, character_id: str) -> Response:
    found = tables().read(table_id, token_for(table_id), characters.show_character, character_id)
    if isinstance(found.sheet, unsong.Character):
        return download(unsong.save_character(found.sheet), found.name, "json")
    return download(uune.save_character(found.sheet), found.name, "json")


def _roll_being_set_up(tx: Transaction, character: Character) -> Context | None:
    given = MultiDict([*request.args.items(), *request.form.items(multi=True)])
    if (ask := given.get("ask")) and ask not in [each.id for each in tx.every(Ask)]:
        return None  # It has just been rolled, perhaps from another device.
    query = with_ruling(tx, parse_form(PlannedCheck, given, character=character.id))
    check, house = check_of(tx, query), tx.single(Settings).house
    dcs = sorted({*_USUAL_DCS, *([] if query.dc is None else [query.dc])})
    return {
        "query": query,
        "dice": len(check.reasons),
        "chances": {dc: unsong.chance(check.but(dc=dc), house) for dc in dcs},
        "usual": _USUAL_DCS,
        "examples": unsong.search_dcs(ability=query.ability, house=house),
    }

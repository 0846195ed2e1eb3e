"""Characters: the list, the guided form, and the sheet that is rolled from."""

from collections.abc import Callable

from flask import request
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from gametable import running
from gametable.actions import characters, dice
from gametable.actions.unsong.checks import NewRoll, with_ruling
from gametable.actions.uune.challenges import list_challenges
from gametable.dice.unsong import ChecksPlan
from gametable.errors import MissingError
from gametable.records import Ask, Character
from gametable.searches import ritual_link
from gametable.transaction import Transaction
from rules import unsong, uune
from rules.unsong.using_names import name_on
from web.pages.table import blueprint
from web.problems import BAD_INPUT
from web.table import sheet_forms
from web.table.access import download, tables
from web.table.device import token_for
from web.table.forms import parse_form
from web.table.messages import for_player
from web.table.rendering import Context, render

_NO_ASK = "none"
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
                error, _ = for_player(problem)
        return {
            "character": character,
            "sheet": sheet,
            "was": sheet_forms.edited_fields(base),
            "verdict": characters.verdict_of(tx, sheet),
            "error": error,
            "unsong": unsong,
        }

    return _render_if_there(table_id, "character_form", gather)


@blueprint.route("/<table_id>/characters/<character_id>", methods=["GET", "POST"])
def sheet(table_id: str, character_id: str) -> Response:
    """Posting here changes nothing: it previews the odds of the roll being set up."""

    def gather(tx: Transaction) -> Context:
        character = characters.show_character(tx, character_id)
        context: Context = {"c": character, "unsong": unsong, "uune": uune, "name_on": name_on}
        context["ritual"] = ritual_link(character.possessions)
        context["challenges"] = list_challenges(tx).results
        may_roll = tx.is_gm or character.owner == tx.me.id
        if "ability" in request.args and character.system == "unsong" and may_roll:
            context["roll"] = _roll_being_set_up(tx, character)
        return context

    return _render_if_there(table_id, "sheet", gather)


@blueprint.get("/<table_id>/characters/<character_id>/file")
def file(table_id: str, character_id: str) -> Response:
    found = tables().read(table_id, token_for(table_id), characters.show_character, character_id)
    if isinstance(found.sheet, unsong.Character):
        return download(unsong.save_character(found.sheet), found.name, "json")
    return download(uune.save_character(found.sheet), found.name, "json")


def _render_if_there(
    table_id: str, template: str, gather: Callable[[Transaction], Context]
) -> Response:
    """A sheet that is removed or hidden leaves a live page, on which it can come back."""
    try:
        return render(table_id, template, gather)
    except MissingError:
        return render(table_id, "gone", lambda _: {}, 404)


def _roll_being_set_up(tx: Transaction, character: Character) -> Context | None:
    """The odds of the very request that the form would send."""
    given = MultiDict(request.args.items())
    ask = given.get("ask") or _accepted_ask(tx, character, given["ability"])
    if ask not in (_NO_ASK, *(each.id for each in tx.every(Ask) if each.ruling)):
        return None  # It has just been rolled, perhaps from another device.
    fixed = {"character": character.id, "ask": None if ask == _NO_ASK else ask, "faces": ()}
    blank, error = parse_form(NewRoll, given, secret=character.hidden, **fixed), ""
    try:
        given.update(request.form)
        query = parse_form(NewRoll, given, **fixed) if request.form else blank
        plan = running.plan_of(tx, dice.roll, query)
    except BAD_INPUT as problem:
        query, (error, _) = blank, for_player(problem)
        plan = running.plan_of(tx, dice.roll, query)
    assert isinstance(plan, ChecksPlan)
    (check,), (odds,) = plan.checks, plan.odds()
    return {
        "query": with_ruling(tx, query),
        "error": error,
        "dice": len(check.check.reasons),
        "odds": odds,
        "may_reroll": check.may_reroll,
        "chances": {dc: check.chance_at(dc) for dc in _USUAL_DCS},
        "examples": unsong.search_dcs(ability=query.ability, house=check.house),
    }


def _accepted_ask(tx: Transaction, character: Character, ability: str) -> str:
    """An ask that is waiting for this roll, which is then made for it unless the player says no."""
    waiting = (
        ask.id
        for ask in tx.every(Ask)
        if ask.ruling and ask.ability == ability and ask.character in (character.id, None)
        if ask.by == tx.me.id or (tx.is_gm and ask.character)
    )
    return _NO_ASK if character.hidden else next(waiting, _NO_ASK)

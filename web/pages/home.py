"""The one box: a name gets its dossier, and anything with a page of its own goes there."""

from collections.abc import Iterator
from typing import Any

from flask import Blueprint, current_app, redirect, render_template, request, stream_template
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import ServiceUnavailable

from kabbalah.dossier import DossierQuery, check_subject, in_english, sections_of
from kabbalah.gematria import reads_as_number
from kabbalah.scripture.shelf import find_cited
from kabbalah.themes import read_theme
from web.gate import search_turn
from web.navigation import link
from web.problems import BAD_INPUT, explain
from web.queries import parse_query
from wordlists.errors import InputError

blueprint = Blueprint("home", __name__)
blueprint.add_app_template_global(read_theme)


def _is_reference(text: str) -> bool:
    """To the Bible, the Talmud or an added text."""
    try:
        return find_cited(text, "all", False, current_app.config["DATA_FOLDER"]) is not None
    except InputError:
        return True  # the passages page says what is wrong with it


def _own_page(text: str, other: str) -> str | None:
    if other:
        return link("/connect", **{"from": text, "to": other})
    if reads_as_number(text):
        return link("/numbers", q=text, about=request.args.get("about"))
    return link("/passages", q=text) if _is_reference(text) else None


def _sections(query: DossierQuery) -> Iterator[tuple[str, Any]]:
    """A turn at the gate is held while a section is found, but not while it is sent."""
    sections = sections_of(query, current_app.config["DATA_FOLDER"])
    while True:
        try:
            with search_turn():
                section = next(sections, None)
        except ServiceUnavailable as busy:
            yield "stopped", f"{busy.description} Reload for the rest."
            return
        except Exception:
            # The status has been sent, and a page that breaks off leaves the browser waiting.
            current_app.logger.exception("A dossier stopped")
            yield "stopped", "A search failed, so the rest is missing. The server’s log says why."
            return
        if section is None:
            return
        if not isinstance(section[1], InputError):
            yield section


@blueprint.get("/")
def home() -> ResponseReturnValue:
    text = request.args.get("q", "").strip()
    if not text:
        return render_template("home.html")
    if page := _own_page(text, request.args.get("to", "").strip()):
        return redirect(page)
    try:
        query = parse_query(DossierQuery, request.args)
        check_subject(query)
    except BAD_INPUT as problem:
        error, status = explain(problem)
        return render_template("home.html", error=error), status
    found = {"query": query, "english": in_english(query.q), "found": _sections(query)}
    return stream_template("home.html", **found), {"X-Accel-Buffering": "no"}


@blueprint.get("/about")
def about() -> str:
    return render_template("about.html")

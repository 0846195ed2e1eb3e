"""The pages for passages, and for adding and removing texts."""

from collections.abc import Mapping

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from kabbalah.corpus import corpora
from kabbalah.scripture import list_texts, remove_text
from kabbalah.scripture.fetching import TERMS
from kabbalah.scripture.library import MAX_FILE_BYTES
from web import texts
from web.api.passages import find_passages, random_passage
from web.navigation import link
from web.pages import search_page
from web.problems import BAD_INPUT, explain
from wordlists.books import books

blueprint = Blueprint("passages", __name__)
_SCOPES = {
    "all": "The Bible, the Talmud and added texts",
    "bible": "The Bible",
    "tanakh": "Tanakh (the Hebrew Bible)",
    "torah": "Torah (its first five books)",
    "new": "The New Testament",
    "talmud": "The Talmud",
}


def _context() -> dict[str, object]:
    added = {text.id: text.title for text in list_texts(texts.folder())}
    others = {id: each.title for id, each in corpora().items() if not each.searched_by_default}
    scopes = _SCOPES | others | ({"added": "Added texts"} if added else {}) | added
    scopes |= {book.id: book.name for book in books().values()}
    given = request.args.get("within", "")
    return {"scopes": scopes | ({given: given} if given not in (*scopes, "") else {})}


search_page(blueprint, "/passages", find_passages, "scripture/passages.html", context=_context)
search_page(
    blueprint,
    "/passages/random",
    random_passage,
    "scripture/random.html",
    heavy=False,
    when_blank=True,
    context=_context,
)


def _texts_page(error: str | None = None, given: Mapping[str, str] | None = None) -> str:
    return render_template(
        "scripture/texts.html",
        texts=list_texts(texts.folder()),
        who=texts.who_may_edit(),
        most_megabytes=MAX_FILE_BYTES // 10**6,
        fetch=texts.fetch_status(),
        terms=TERMS,
        error=error,
        given=given or {},
    )


def _change(form: Mapping[str, str]) -> str:
    """Do what the form asks, and say where to see the result."""
    texts.require_editor(form.get("key", "").strip())
    if name := form.get("remove"):
        remove_text(texts.folder(), name)
        return link("/passages/texts", removed=1) + "#added"
    if form.get("fetch") == "stop":
        texts.stop_fetch()
    elif what := form.get("fetch"):
        texts.start_fetch("talmud" if what == "talmud" else form.get("book", ""))
    else:
        return link("/passages/texts", added=texts.add_uploaded_text().id) + "#added"
    return link("/passages/texts") + "#sefaria"


@blueprint.route("/passages/texts", methods=["GET", "POST"])
def added_texts() -> ResponseReturnValue:
    if request.method != "POST":
        return _texts_page()
    form: Mapping[str, str] = {}
    try:
        texts.receive_form()
        form = request.form
        return redirect(_change(form), 303)
    except (*BAD_INPUT, HTTPException) as problem:
        error, status = explain(problem)
        return _texts_page(error, form), 403 if status == 401 else status

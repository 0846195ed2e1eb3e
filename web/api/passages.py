"""The routes for passages, and for the texts that users add."""

from flask import Response, request
from pydantic import BaseModel, Field

from kabbalah import scripture
from kabbalah.scripture import AddedText, PassageQuery, PassageResult, RandomPassageQuery
from kabbalah.scripture.library import TextList
from web import texts
from web.api import api_blueprint, as_json, expose

blueprint = api_blueprint("Passages")
# On the server's own computer these need no key, until one is made.
_KEY_IF_ANY: list[dict[str, list[str]]] = [{}, {"token": []}]


def find_passages(query: PassageQuery) -> PassageResult:
    """Find the verses and stories that fit a situation, a phrase or a reference.

    Added texts are searched too, unless the request comes from a page of another web site.
    """
    return scripture.find_passages(query, texts.searchable_folder())


def random_passage(query: RandomPassageQuery) -> PassageResult:
    """Open the books at random."""
    return scripture.random_passage(query, texts.searchable_folder())


expose(blueprint, "/passages", find_passages)
expose(blueprint, "/passages/random", random_passage, heavy=False)


class TextForm(BaseModel):
    file: bytes = Field(description="Plain text, Markdown, or Sefaria's JSON export.")
    title: str = Field("", description="By default, the export's title or the file's name.")
    replace: bool = Field(False, description="Replace a text that has the same title.")


class TextPath(BaseModel):
    id: str = Field(description="The text's id, as listed.")


def _bearer() -> str:
    return (request.authorization.token if request.authorization else None) or ""


def list_texts() -> Response:
    """List the added texts."""
    added = scripture.list_texts(texts.folder())
    progress = texts.current_upload().progress
    return as_json(TextList(results=added, progress=progress, fetch=texts.fetch_status()))


def add_text() -> Response:
    """Add a text to search.

    Allowed from the server's own computer or, once `yetzirah texts key` has made a key, only with
    that key as the bearer token.
    """
    texts.require_editor(_bearer())
    return as_json(texts.add_uploaded_text(), 201)


def remove_text(id: str) -> Response:
    """Remove an added text.

    Allowed to those who may add one.
    """
    texts.require_editor(_bearer())
    return as_json(scripture.remove_text(texts.folder(), id))


blueprint.declare("GET", "/texts", list_texts, TextList)
blueprint.declare(
    "POST", "/texts", add_text, AddedText, status=201, security=_KEY_IF_ANY, form=TextForm
)
blueprint.declare(
    "DELETE", "/texts/<id>", remove_text, AddedText, security=_KEY_IF_ANY, path=TextPath
)


def warm_up() -> None:
    scripture.warm_up(texts.folder())

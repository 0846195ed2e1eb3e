"""What every reply of the API may add: text in place of JSON, and word of unknown parameters."""

import json
from itertools import chain
from typing import Literal
from urllib.parse import quote

from flask import Response, request
from pydantic import BaseModel, Field

from gametable.parameters import parameters_of, quoted, unknown_parameters
from gametable.plaintext import render
from gametable.plaintext.chat import MAX_CHAT_CHARACTERS, chat_text, defuse
from gametable.plaintext.parts import Notes
from web.openapi.operation import UNKNOWN_FIELD, Operation
from web.problems import PROBLEM_TYPE

UNKNOWN_HEADER = "Unknown-Parameters"
_LONGEST_HEADER = 500


class Format(BaseModel):
    format: Literal["json", "text"] = Field(
        "json",
        description=f"`text` is for a chat: at most {MAX_CHAT_CHARACTERS:,} characters of plain "
        "text, with no mentions or markup.",
    )


def as_json(result: BaseModel, status: int = 200) -> Response:
    return Response(result.model_dump_json(by_alias=True), status, mimetype="application/json")


def as_text(result: BaseModel, operation: Operation) -> Response:
    notes = Notes(*_sentences(operation))
    return Response(chat_text(chain([notes], render(result))), mimetype="text/plain")


def _known(operation: Operation) -> list[str]:
    models = (operation.inputs.get(place) for place in ("query", "format"))
    return [name for model in models if model for name in parameters_of(model)]


def _sentences(operation: Operation) -> list[str]:
    body = operation.inputs.get("body")
    in_body = parameters_of(body) if body else []
    misplaced = [name for name in in_body if name in request.args]
    return [
        *(f"Ignored {quoted(name)} in the URL: it belongs in the body." for name in misplaced),
        *unknown_parameters((n for n in request.args if n not in misplaced), _known(operation)),
    ]


def tell_of_unknown(response: Response, operation: Operation) -> Response:
    """Name what was ignored in a header, and in the body unless that is a file to be kept."""
    said = _sentences(operation)
    if said:
        known = _known(operation)
        listed = ", ".join(quote(name) for name in request.args if name not in known)
        response.headers[UNKNOWN_HEADER] = listed[:_LONGEST_HEADER]
    if response.mimetype == PROBLEM_TYPE:
        problem = json.loads(response.data)
        detail = " ".join([problem["detail"], *(said if response.status_code == 400 else ())])
        for_chat = "format" in operation.inputs and request.args.get("format") == "text"
        response.data = json.dumps(problem | {"detail": defuse(detail) if for_chat else detail})
    elif said and response.is_json and operation.tells_in_body:
        response.data = json.dumps(json.loads(response.data) | {UNKNOWN_FIELD: said})
    return response

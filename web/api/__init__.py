"""The JSON API. Each module here has a `blueprint`, and a `warm_up` if its engine loads data."""

import inspect
import re
from collections.abc import Callable
from typing import Any

from flask import Blueprint, Response, request
from pydantic import BaseModel

from gametable.plaintext import has_text
from kabbalah.signature import Search, models_of
from web.api.replies import Format, as_json, as_text, tell_of_unknown
from web.gate import search_turn
from web.openapi.operation import Operation, Reply, Security
from web.queries import parse_body, parse_query

__all__ = ["PREFIX", "Routes", "api_blueprint", "as_json", "expose"]

PREFIX = "/api/v1"


class Routes(Blueprint):
    """Routes that are also noted down, for `web.openapi` to describe."""

    def __init__(self, tag: str) -> None:
        super().__init__("api_" + tag.lower().replace(" ", "_"), __name__, url_prefix=PREFIX)
        self.tag = tag
        self.operations: list[Operation] = []
        self.after_request(self._tell_of_unknown)

    def _tell_of_unknown(self, response: Response) -> Response:
        if request.method == "OPTIONS" or not request.args:
            return response
        name = (request.endpoint or "").rpartition(".")[2]
        return tell_of_unknown(response, next(op for op in self.operations if op.id == name))

    def declare(
        self,
        method: str,
        rule: str,
        view: Callable[..., Response],
        reply: Reply,
        *,
        status: int = 200,
        name: str = "",
        security: Security = (),
        **inputs: type[BaseModel],
    ) -> Operation:
        """Serve a view that reads its own request. `inputs` and its docstring describe it."""
        summary, _, details = (inspect.getdoc(view) or "").partition("\n\n")
        operation = Operation(
            id=name or view.__name__,
            method=method,
            path=PREFIX + re.sub(r"<(\w+)>", r"{\1}", rule),
            tag=self.tag,
            summary=" ".join(summary.split()),
            details=details,
            inputs=inputs,
            replies={status: reply},
            security=security,
        )
        self.operations.append(operation)
        vars(view)["takes_files"] = "form" in inputs
        self.add_url_rule(rule, operation.id, view, methods=[method])
        return operation


def api_blueprint(tag: str) -> Routes:
    """Routes under `/api/v1`, listed under `tag` in the OpenAPI document."""
    return Routes(tag)


def expose(
    blueprint: Routes,
    rule: str,
    find: Search,
    *,
    post: bool = False,
    heavy: bool | Callable[[Any], bool] = True,
) -> None:
    """Serve a stateless function to any origin: from URL parameters, or a JSON body if `post`.

    `heavy` ones wait their turn among the searches. It may be a test of the query. A result
    that has a renderer in `gametable.plaintext` can also be had with `format=text`.
    """
    query_model, result_model = models_of(find)
    inputs = {"body" if post else "query": query_model}
    if has_text(result_model):
        inputs["format"] = Format

    def view() -> Response:
        wants_text = "format" in inputs and parse_query(Format, request.args).format == "text"
        query = parse_body(query_model) if post else parse_query(query_model, request.args)
        with search_turn(heavy(query) if callable(heavy) else heavy):
            result = find(query)
            return as_text(result, operation) if wants_text else as_json(result)

    view.__name__, view.__doc__ = find.__name__, find.__doc__
    vars(view)["cross_origin"] = True
    operation = blueprint.declare(
        "POST" if post else "GET",
        rule,
        view,
        result_model,
        status=200,
        name="",
        security=(),
        **inputs,
    )

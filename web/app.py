"""The application factory."""

import importlib
import pkgutil
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from flask import Flask, Response, current_app, request

from web import api, navigation, pages
from web.gate import Gate
from web.hosts import refuse_unknown_host
from web.openapi.reference import reference
from web.problems import handle_problems

MAX_REQUEST_BYTES = 64_000_000
MAX_JSON_BYTES = 5_000_000
CONTENT_POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'"
_CROSS_ORIGIN = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Expose-Headers": "Retry-After, Content-Disposition, Unknown-Parameters",
}
_PREFLIGHT = _CROSS_ORIGIN | {
    "Access-Control-Allow-Methods": "GET, POST, PATCH, DELETE",
    # A tool may well send its table's headers with every call.
    "Access-Control-Allow-Headers": "Authorization, Content-Type, Idempotency-Key, Last-Seen",
    "Access-Control-Max-Age": "86400",
}


def modules_in(package: ModuleType) -> Iterator[ModuleType]:
    for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        yield importlib.import_module(found.name)


def _blueprints_in(package: ModuleType) -> list[Any]:
    found = (getattr(module, "blueprint", None) for module in modules_in(package))
    return list(dict.fromkeys(filter(None, found)))


def _view() -> object:
    return current_app.view_functions.get(request.endpoint or "")


def _limit_body() -> None:
    """Parsed JSON takes many times its size in memory, so only uploaded files may be large."""
    if request.path.startswith(api.PREFIX) and not getattr(_view(), "takes_files", False):
        request.max_content_length = MAX_JSON_BYTES


def _is_open_to_other_sites() -> bool:
    """A table's API routes read only the bearer token, so a cookie gives another site nothing."""
    takes_token = request.path.startswith(api.PREFIX) and "table_id" in (request.view_args or ())
    return takes_token or getattr(_view(), "cross_origin", False)


def _add_headers(response: Response) -> Response:
    response.headers.setdefault("X-Content-Type-Options", "nosniff")
    response.headers.setdefault("Referrer-Policy", "same-origin")
    response.headers.setdefault("Content-Security-Policy", CONTENT_POLICY)
    if _is_open_to_other_sites():
        response.headers.update(_PREFLIGHT if request.method == "OPTIONS" else _CROSS_ORIGIN)
    return response


def create_app(data_folder: Path, **config: object) -> Flask:
    """The site and the API, storing tables and added texts in `data_folder`."""
    app = Flask("web")
    app.config.update(DATA_FOLDER=data_folder, LOADING=False, MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES)
    app.config.update(config)
    app.extensions["gate"] = Gate()
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(
        menus=navigation.menus,
        link=navigation.link,
        relink=navigation.relink,
        request=request,  # so that imported macros see it
    )
    handle_problems(app)
    app.before_request(refuse_unknown_host)
    app.before_request(_limit_body)
    app.after_request(_add_headers)
    routes = _blueprints_in(api)
    operations = [operation for blueprint in routes for operation in blueprint.operations]
    for blueprint in (*routes, reference(api.PREFIX, operations), *_blueprints_in(pages)):
        app.register_blueprint(blueprint)
    return app

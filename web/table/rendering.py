"""Drawing a table's page."""

from collections.abc import Callable
from typing import Any

import segno
from flask import make_response, render_template, request
from werkzeug import Response

from gametable.links import table_link
from gametable.transaction import Transaction
from web.table.access import LAST_SEEN, tables
from web.table.device import keep_seat, site_addresses, token_for
from web.table.page import Page

Context = dict[str, Any]


def render(
    table_id: str, template: str, gather: Callable[[Transaction], Context], status: int = 200
) -> Response:
    """Draw a page from one consistent view of the table, with what `gather` finds there."""
    return draw(table_id, template, gathered(table_id, gather), status)


def gathered(table_id: str, gather: Callable[[Transaction], Context]) -> Context:
    token = token_for(table_id)
    return tables().read(table_id, token, lambda tx: {"t": Page(tx, token), **gather(tx)})


def draw(table_id: str, template: str, context: Context, status: int = 200) -> Response:
    response = make_response(render_template(f"table/{template}.html", **context), status)
    # A refresh in the background could arrive late, and put a revoked token back.
    if LAST_SEEN in request.headers:
        return response
    return keep_seat(response, table_id, token_for(table_id))


def shareable(table_id: str, token: str) -> Context:
    """A link for another device, with its QR code."""
    addresses = site_addresses()
    links = [table_link(site, table_id, token) for site in addresses or [request.root_url[:-1]]]
    code = segno.make(links[0], error="m").svg_data_uri(border=3, light="#fff", omitsize=True)
    return {"links": links, "code": code, "reachable": bool(addresses)}

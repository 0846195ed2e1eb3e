from pathlib import Path

import click

from gametable.links import site_url
from yetzirah.searching import data_option


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets phones in.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))
@data_option
@click.option("--public-url", metavar="URL", help="The site's address behind a reverse proxy.")
@click.option("--owner-only", is_flag=True, help="Only `yetzirah tables` can create a table.")
@click.option("--allow-host", multiple=True, metavar="NAME", help="Another name to answer to.")
def command(
    host: str,
    port: int,
    data: Path,
    public_url: str | None,
    owner_only: bool,
    allow_host: tuple[str, ...],
) -> None:
    """Serve the site and the API."""
    from web.server import serve

    serve(host, port, data, site_url(public_url) if public_url else "", owner_only, allow_host)

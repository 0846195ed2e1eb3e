"""`yetzirah mcp`: the searches as an assistant's tools."""

from importlib.util import find_spec
from pathlib import Path

import click

from wordlists.errors import InputError
from yetzirah.searching import data_option


@click.command()
@data_option
def command(data: Path) -> None:
    """Serve the searches and dice to an assistant: MCP on standard input and output."""
    if not find_spec("mcp"):
        raise InputError("This needs the mcp extra. Add it with: pip install 'mcp>=2.4,<3'")
    from yetzirah.mcp_server import serve

    serve(data)

from typing import Literal

from flask import current_app
from werkzeug.exceptions import ServiceUnavailable

from kabbalah.search import Query, Result
from web.api import api_blueprint, expose

blueprint = api_blueprint("Server")


class Health(Result):
    status: Literal["ready"]


def check_health(query: Query) -> Health:
    """Whether searches are ready. While they load, or if one failed to, the answer is 503."""
    if current_app.config["LOADING"]:
        raise ServiceUnavailable("The searches are still loading.")
    if failed := current_app.config.get("FAILED"):
        raise ServiceUnavailable(
            f"These searches failed to load: {', '.join(failed)}. The server's output says why."
        )
    return Health(status="ready")


expose(blueprint, "/health", check_health, heavy=False)

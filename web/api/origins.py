"""The route for what names and words first meant."""

from kabbalah.origins import find_origins, warm_up
from web.api import api_blueprint, expose

__all__ = ["blueprint", "warm_up"]

blueprint = api_blueprint("Origins")
expose(blueprint, "/origins", find_origins, heavy=False)

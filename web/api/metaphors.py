"""The route for metaphors."""

from kabbalah.metaphors import find_metaphors, warm_up
from kabbalah.vanishing import find_destinations
from web.api import api_blueprint, expose

__all__ = ["blueprint", "warm_up"]

blueprint = api_blueprint("Metaphors")
expose(blueprint, "/metaphors", find_metaphors)
expose(blueprint, "/vanishing", find_destinations)

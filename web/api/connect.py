"""The routes for Connect, and for cases, which are made of its chains."""

from kabbalah.case import make_case
from kabbalah.connect import find_chains, warm_up
from web.api import api_blueprint, expose

__all__ = ["blueprint", "warm_up"]

blueprint = api_blueprint("Connect")
expose(blueprint, "/connect", find_chains)
expose(blueprint, "/case", make_case)

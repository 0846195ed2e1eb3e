"""The page for Connect."""

from flask import Blueprint

from kabbalah.connect import find_chains
from kabbalah.connect.steps import LABELS
from web.pages import search_page

blueprint = Blueprint("connect", __name__)
search_page(
    blueprint, "/connect", find_chains, "meaning/connect.html", context=lambda: {"kinds": LABELS}
)

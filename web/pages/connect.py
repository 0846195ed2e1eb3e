"""The pages for Connect, and for cases, which are made of its chains."""

from flask import Blueprint

from kabbalah.case import make_case
from kabbalah.connect import find_chains
from kabbalah.connect.steps import LABELS
from web.pages import search_page

blueprint = Blueprint("connect", __name__)
search_page(
    blueprint, "/connect", find_chains, "meaning/connect.html", context=lambda: {"kinds": LABELS}
)
search_page(blueprint, "/case", make_case, "case/page.html")

"""The page for what names and words first meant."""

from flask import Blueprint

from kabbalah.origins import find_origins
from web.pages import search_page

blueprint = Blueprint("origins", __name__)
search_page(blueprint, "/origins", find_origins, "origins/page.html", heavy=False)

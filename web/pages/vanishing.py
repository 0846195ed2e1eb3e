"""The page for the Vanishing Name."""

from flask import Blueprint

from kabbalah.vanishing import find_destinations
from web.pages import search_page

blueprint = Blueprint("vanishing", __name__)
search_page(blueprint, "/vanishing", find_destinations, "meaning/vanishing.html")

"""The page for rituals."""

from flask import Blueprint

from gametable.ritual import plan_ritual
from web.pages import search_page

blueprint = Blueprint("ritual", __name__)
search_page(blueprint, "/ritual", plan_ritual, "meaning/ritual.html")

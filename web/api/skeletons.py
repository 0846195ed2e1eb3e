"""Consonant skeletons and sound-alikes."""

from kabbalah import skeletons
from web.api import api_blueprint, expose

blueprint = api_blueprint("Skeletons")
warm_up = skeletons.warm_up

expose(blueprint, "/skeletons", skeletons.find_skeletons)
expose(blueprint, "/skeletons/splits", skeletons.find_splits)
expose(blueprint, "/skeletons/languages", skeletons.find_in_languages)
expose(blueprint, "/skeletons/sounds", skeletons.find_sound_alikes)
expose(blueprint, "/glosses", skeletons.find_glosses)

"""Playing the registry of actions, for the tests that must cover every action."""

import re

from web.openapi.document import example_requests
from web.table.routes import ROUTES

BY_NAME = {route.name: route for route in ROUTES}
WRITES = [route for route in ROUTES if route.method != "GET"]
_ID_FROM = {
    "join": "player_id",
    "create_character": "character_id",
    "roll": "entry_id",
    "reroll": "entry_id",
    "ask_table": "ask_id",
    "suggest": "pin",
    "add_note": "note_id",
    "start_challenge": "challenge_id",
}
_STAND_INS = {"alice": "player_id", "ana": "character_id", "pin": "pin"}


class Script:
    """The API's examples for one game. Every action that takes a request has to have one."""

    def __init__(self, gm, system):
        self.gm, self.system, self.ids = gm, system, {}

    def __iter__(self):
        """Each action's route and request, and whether the example is of its odds."""
        for operation, body in example_requests()[self.system].items():
            name = operation.removeprefix("table_")
            route = BY_NAME.get(name) or BY_NAME.get(name.removesuffix("_odds"))
            if route in WRITES and name != "delete_table":
                yield route, self._filled(body), name != route.name

    def path(self, route):
        return re.sub("<(.*)>", lambda found: str(self.ids[found[1]]), route.rule)

    def play(self, route, body):
        response = self.gm.call(route.method, self.path(route), body)
        if response.status_code == 200 and route.name in _ID_FROM:
            self.ids[_ID_FROM[route.name]] = response.json["id"]
        return response

    def _filled(self, value):
        if isinstance(value, dict):
            return {key: self._filled(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(self._filled, value))
        return self.ids.get(_STAND_INS.get(value), value) if isinstance(value, str) else value

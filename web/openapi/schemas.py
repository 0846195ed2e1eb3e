"""JSON Schemas of the API's models, each under a name of its own."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable

from pydantic import BaseModel
from pydantic.json_schema import JsonSchemaMode, models_json_schema

from gametable.schemas import PlainSchemas, Schema

Use = tuple[type[BaseModel], JsonSchemaMode]

_COMPONENT = "#/components/schemas/"


def components(uses: Iterable[Use]) -> tuple[dict[Use, Schema], dict[str, Schema]]:
    """A reference for each use of a model, and the schemas that those refer to."""
    uses = list(dict.fromkeys(uses))
    references, top = models_json_schema(
        uses,
        ref_template=_COMPONENT + "{model}",
        schema_generator=PlainSchemas,
    )
    names = _short_names(top["$defs"])

    def renamed(schema: Schema) -> Schema:
        text = re.sub(f'(?<="{_COMPONENT})[^"]+', lambda key: names[key[0]], json.dumps(schema))
        return dict(json.loads(text))

    schemas = {
        names[key]: renamed(each) | {"title": names[key]} for key, each in top["$defs"].items()
    }
    return {use: renamed(references[use]) for use in uses}, dict(sorted(schemas.items()))


def _short_names(keys: Iterable[str]) -> dict[str, str]:
    """pydantic tells twins apart by their whole paths: `rules__uune__chances__Odds` is UuneOdds."""
    names = {key: key for key in keys}
    for depth in (1, 2, 3):
        claims = defaultdict(list)
        for key, name in names.items():
            claims[_qualified(key, depth) if "__" in name else name].append(key)
        names |= {keys[0]: name for name, keys in claims.items() if len(keys) == 1}
    return names


def _qualified(key: str, depth: int) -> str:
    package, *modules, name = key.split("__")
    if package == "gametable":
        modules.insert(0, "table")
    return "".join(module.title().replace("_", "") for module in modules[:depth]) + name

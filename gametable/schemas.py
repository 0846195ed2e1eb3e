"""JSON Schemas in the plain form that other tools read best."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

Schema = dict[str, Any]


class PlainSchemas(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def tuple_schema(self, schema: Any) -> Schema:
        """A pair of one type as a list of two, since many tools misread `prefixItems`."""
        written = super().tuple_schema(schema)
        items = written.get("prefixItems", [])
        if items and "items" not in written and all(each == items[0] for each in items):
            written["items"] = written.pop("prefixItems")[0]
        return written


def fields_of(model: type[BaseModel]) -> Schema:
    """The schema of parameters or a form: whole in itself, and without null, which no URL holds."""
    schema = model.model_json_schema(schema_generator=PlainSchemas)
    definitions = schema.pop("$defs", {})

    def plain(part: Schema) -> Schema:
        part = {key: value for key, value in part.items() if value is not None}
        if "$ref" in part:
            return plain(definitions[part.pop("$ref").rpartition("/")[2]]) | part
        if choices := [plain(each) for each in part.pop("anyOf", ()) if each != {"type": "null"}]:
            return (choices[0] if len(choices) == 1 else {"anyOf": choices}) | part
        return part | ({"items": plain(part["items"])} if "items" in part else {})

    return schema | {"properties": {k: plain(each) for k, each in schema["properties"].items()}}

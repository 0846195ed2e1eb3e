"""One route of the API, as its view declares it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

Reply = type[BaseModel] | dict[str, Any]
Security = Sequence[dict[str, list[str]]]

UNKNOWN_FIELD = "unknown_parameters"
# Their replies are saved and read back, so nothing may be added to them.
_FILES = ("/export", "/schema", "/settings/check")


@dataclass(frozen=True)
class Operation:
    id: str
    method: str
    path: str
    tag: str
    summary: str
    details: str
    inputs: dict[str, type[BaseModel]]
    """The models of its `path`, `query`, `header`, `body` or `form`, and of its `format`."""
    replies: dict[int, Reply]
    """For each status of success, a model or a finished OpenAPI response."""
    security: Security

    @property
    def tells_in_body(self) -> bool:
        """Whether its JSON reply gains `UNKNOWN_FIELD` when a parameter was ignored."""
        return not self.path.endswith(_FILES)

    @property
    def refusals(self) -> list[int]:
        """The statuses of the problems that it can answer with."""
        at_table, writes = "/tables" in self.path, self.method != "GET"
        query = self.inputs.get("query")
        possible = {
            400: writes
            or at_table
            or "format" in self.inputs
            or bool(query and query.model_fields),
            401: self.security,
            403: self.security or at_table,
            404: "path" in self.inputs,
            409: writes and (at_table or self.security),
            413: writes,
            429: query and "wait" in query.model_fields,
            503: True,
            507: writes and at_table,
        }
        return [status for status, can in possible.items() if can]

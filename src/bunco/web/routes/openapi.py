"""Schemas for `/openapi.json`. FastAPI cannot infer them, since routes read their own bodies.

They do so in order to check the key first.
"""

from typing import Any

from pydantic import BaseModel

from bunco.live.requests import ADAPTERS, API_COMMANDS, LONGEST_ID
from bunco.web.statuses import STATUSES

Schema = dict[str, Any]


class Problem(BaseModel):
    code: str
    message: str


class Error(BaseModel):
    error: Problem


ERRORS: dict[int | str, dict[str, Any]] = {
    status: {"model": Error, "description": description}
    for status, description in STATUSES.values()
}


def json_body(schema: Schema) -> Schema:
    content = {"application/json": {"schema": _inlined(schema, schema.get("$defs", {}))}}
    return {"requestBody": {"required": True, "content": content}}


def command_schema() -> Schema:
    return {"oneOf": [_one_command(name) for name in API_COMMANDS]}


def _one_command(name: str) -> Schema:
    whole = ADAPTERS[name].json_schema()
    schema = _inlined(whole, whole.get("$defs", {}))
    sent = {
        "type": {"const": name},
        "id": {"type": "string", "minLength": 1, "maxLength": LONGEST_ID},
    }
    return {
        **schema,
        "title": name,
        "description": API_COMMANDS[name].__doc__,
        "properties": schema["properties"] | sent,
        "required": [*sent, *schema.get("required", [])],
        "additionalProperties": False,
    }


def _inlined(node: Any, definitions: Schema) -> Any:
    """Inline each `#/$defs/...` reference, which would not resolve inside the whole document."""
    if isinstance(node, list):
        return [_inlined(each, definitions) for each in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        return _inlined(definitions[node["$ref"].rpartition("/")[2]], definitions)
    return {key: _inlined(value, definitions) for key, value in node.items() if key != "$defs"}

"""The parts of the contract that are written by hand."""

from pathlib import Path

import yaml


def read(name):
    return yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text("utf-8"))


def ref(name, kind="schemas"):
    return {"$ref": f"#/components/{kind}/{name}"}


def described(entry):
    """An entry is a description, or a piece of schema that holds one."""
    return {"description": entry} if isinstance(entry, str) else dict(entry)


def nullable(schema):
    if "type" not in schema:
        return {"anyOf": [*schema.get("anyOf", [schema]), {"type": "null"}]}
    types = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
    return (
        schema | {"type": [*types, "null"]} | ({"enum": [*schema["enum"], None]} if "enum" in schema else {})
    )


def closed(description, properties, required=()):
    schema = {"description": description, "type": "object", "additionalProperties": False}
    return schema | ({"required": list(required)} if required else {}) | {"properties": properties}

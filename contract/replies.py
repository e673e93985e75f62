"""The schemas of what comes back, from the typed results."""

from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints, is_typeddict

from msgspec import UnsetType, structs

from contract.words import closed, described, nullable, read, ref

WORDS = read("replies")
_SCALARS = {str: "string", int: "integer", float: "number", bool: "boolean"}


class Replies(dict):
    """The named schemas, each added when a result's type first leads to it."""

    def of(self, kind):
        origin, parts = get_origin(kind) or kind, get_args(kind)
        if origin in (Union, UnionType):
            return self._union(parts)
        if origin is list:
            return {"type": "array", "items": self.of(parts[0])}
        if origin is tuple:
            return {
                "type": "array",
                "items": self.of(parts[0]),
                "minItems": len(parts),
                "maxItems": len(parts),
            }
        if origin is dict:
            return {"type": "object", "additionalProperties": parts[1] is Any or self.of(parts[1])}
        return {"type": _SCALARS[kind]} if kind in _SCALARS else self._named(kind, origin, parts)

    def _union(self, kinds):
        some = [self.of(kind) for kind in kinds if kind not in (NoneType, UnsetType)]
        if len(some) > 1:
            plain = all(list(each) == ["type"] for each in some)
            some = [{"type": [each["type"] for each in some]} if plain else {"anyOf": some}]
        return nullable(some[0]) if NoneType in kinds else some[0]

    def _named(self, kind, origin, parts):
        of = "".join(part.__name__.removesuffix("Report") for part in parts)
        name = of + origin.__name__.replace("BatchReport", "Results")
        if name not in self:
            self[name] = None  # holds its place ahead of its parts
            if is_typeddict(kind):
                hints = get_type_hints(kind).items()
                fields = [(key, hint, key in kind.__required_keys__, False) for key, hint in hints]
            else:
                fields = [
                    (each.name, each.type, each.required, each.default is None)
                    for each in structs.fields(kind)
                ]
            members = {key: self._field(origin, key, hint, left_out) for key, hint, _, left_out in fields}
            required = [key for key, _, needed, _ in fields if needed]
            self[name] = closed(WORDS.get(origin.__name__, {}).get("about", ""), members, required)
        return ref(name)

    def _field(self, owner, name, kind, none_is_left_out):
        """Its words are those under its class, a base class, or "any". They may replace its shape."""
        sections = [*(WORDS.get(each.__name__, {}) for each in owner.__mro__), WORDS["any"]]
        words = described(next((section[name] for section in sections if name in section), {}))
        if "$ref" in words or "type" in words:
            return words
        if none_is_left_out:
            return self._union([each for each in get_args(kind) if each is not NoneType]) | words
        return self.of(kind) | words

"""The schemas of what comes back, from the typed results."""

import typing

from msgspec import inspect

from contract.words import closed, described, nullable, read, ref

WORDS = read("replies")
_SCALARS = {
    inspect.StrType: "string",
    inspect.IntType: "integer",
    inspect.FloatType: "number",
    inspect.BoolType: "boolean",
}


class Replies(dict):
    """The named schemas, each added when a result's type first leads to it."""

    def of(self, result):
        return self._schema(inspect.type_info(result))

    def _schema(self, kind):
        match kind:
            case inspect.StructType() | inspect.TypedDictType():
                return self._named(kind)
            case inspect.ListType():
                return {"type": "array", "items": self._schema(kind.item_type)}
            case inspect.TupleType():
                # Of an interval's two limits, the lower is the one that may be null.
                size = len(kind.item_types)
                return {
                    "type": "array",
                    "items": self._schema(kind.item_types[0]),
                    "minItems": size,
                    "maxItems": size,
                }
            case inspect.DictType():
                return {"type": "object", "additionalProperties": self._schema(kind.value_type) or True}
            case inspect.UnionType():
                return self._union(kind.types)
            case inspect.AnyType():
                return {}
        return {"type": _SCALARS[type(kind)]}

    def _union(self, kinds):
        some = [self._schema(kind) for kind in kinds if not isinstance(kind, inspect.NoneType)]
        if len(some) > 1:
            plain = all(list(each) == ["type"] for each in some)
            some = [{"type": [each["type"] for each in some]} if plain else {"anyOf": some}]
        return nullable(some[0]) if any(isinstance(kind, inspect.NoneType) for kind in kinds) else some[0]

    def _named(self, kind):
        own, arguments = typing.get_origin(kind.cls) or kind.cls, typing.get_args(kind.cls)
        name = own.__name__
        if arguments:
            name = arguments[0].__name__.removesuffix("Report") + name.replace("BatchReport", "Results")
        if name not in self:
            self[name] = None  # holds its place ahead of its parts
            fields = {field.name: self._field(own, field) for field in kind.fields}
            required = [field.name for field in kind.fields if field.required]
            self[name] = closed(WORDS.get(own.__name__, {}).get("about", ""), fields, required)
        return ref(name)

    def _field(self, owner, field):
        """Its words are those under its class, a base class, or "any". They may replace its shape."""
        sections = [*(WORDS.get(each.__name__, {}) for each in owner.__mro__), WORDS["any"]]
        words = described(next((section[field.name] for section in sections if field.name in section), {}))
        if "$ref" in words or "type" in words:
            return words
        kind = field.type
        if field.default is None:  # left out when it is None, so never null
            kind = inspect.UnionType(
                tuple(each for each in kind.types if not isinstance(each, inspect.NoneType))
            )
        return self._schema(kind) | words

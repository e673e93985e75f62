"""From what Python users have to what a request holds. Frames are known by their methods, never imported."""

import os
from collections.abc import Iterable, Mapping, Set
from datetime import date
from decimal import Decimal
from types import NoneType
from typing import Any

from service.errors import invalid
from service.python.files import files_at
from service.text import label_text

_AS_THEY_ARE = {str, int, bool, NoneType}
_GAPS = ("NAType", "NaTType")
_LAYOUTS = {"table": "table", "counts": "counts", "records": "long"}


def as_request(data: Any, fields: dict[str, Any]) -> tuple[dict[str, Any], Any]:
    """The fields as JSON would hold them, and the data as files or a frame."""
    for form, layout in _LAYOUTS.items():
        if (
            data is None
            and _is_frame(frame := fields.get(form))
            and not (form == "table" and _is_pandas(frame))
        ):
            data, fields = frame, {"layout": layout, **fields, form: None}
    return _fields(fields), data if data is None or _is_frame(data) else files_at(_paths(data))


def _is_frame(value: Any) -> bool:
    return hasattr(type(value), "columns")


def _is_pandas(value: Any) -> bool:
    return hasattr(value, "iloc")


def _paths(data: Any) -> list[str | os.PathLike[str]]:
    several = isinstance(data, Iterable) and not isinstance(data, str | bytes | Mapping)
    paths = list(data) if several else [data]
    if not paths or not all(isinstance(path, str | os.PathLike) for path in paths):
        raise invalid(
            "The first argument is a frame, a path or a list of paths. Give other data by the name of its "
            "form: `table=`, `pairs=`, `ratings=`, `records=` or `counts=`."
        )
    return paths


def _fields(fields: Mapping[str, Any]) -> dict[str, Any]:
    fields = dict(fields)
    if _is_frame(fields.get("ratings")):
        fields["ratings"] = {name: fields["ratings"][name] for name in fields["ratings"].columns}
    if _is_frame(fields.get("table")) or _is_frame(fields.get("counts")):
        fields = _labels(fields) | fields
    _check_aligned(fields)
    for name, value in fields.items():
        if name == "analyses" and isinstance(value, list | tuple):
            fields[name] = [_fields(each) if isinstance(each, Mapping) else each for each in value]
        elif name == "defaults" and isinstance(value, Mapping):
            fields[name] = _fields(value)
        elif isinstance(value, Set) and name in ("categories", "raters", "scores"):
            raise invalid("A set has no order. Give a list.", name)
        elif name.endswith("_weights") and _is_frame(value):
            raise invalid(
                "A frame's labels would be ignored. Give an array, in the order of the scale.", name
            )
        else:
            fields[name] = _plain(value)
    return fields


def _labels(fields: Mapping[str, Any]) -> dict[str, Any]:
    """What a pandas.crosstab, or a frame of votes, says of its own counts."""
    if _is_frame(fields.get("counts")):
        votes = fields["counts"]
        if "categories" in fields and _plain(fields["categories"]) != _plain(votes.columns):
            raise invalid("List the frame's columns in their order, or leave this out.", "categories")
        return {"categories": votes.columns}
    if not _is_pandas(table := fields["table"]):
        raise invalid("Give this table as a list of rows, with `row_labels` and `column_labels`.", "table")
    if all(type(axis).__name__ == "RangeIndex" for axis in table.axes):
        return {}
    names = [axis.name for axis in table.axes]
    named = None not in names and names[0] != names[1] and names != ["row_0", "col_0"]
    return {"row_labels": table.index, "column_labels": table.columns, "raters": names if named else None}


def _check_aligned(fields: Mapping[str, Any]) -> None:
    """pandas would pair series by index, and scikit-learn by position. Where those differ, we do not pick."""
    ratings = fields.get("ratings")
    columns = [*(ratings.values() if isinstance(ratings, Mapping) else ())]
    columns += map(fields.get, ("pairs", "counts", "items", "frequencies", "clusters"))
    indexes = [column.index for column in columns if _is_pandas(column)]
    if any(not index.equals(indexes[0]) for index in indexes[1:]):
        raise invalid(
            "These series have different indexes. To pair them by index, join them in one frame; to pair "
            "them by position, give each one's `.to_numpy()`."
        )


def _plain(value: Any) -> Any:
    if type(value) in _AS_THEY_ARE:
        return value
    if isinstance(value, float | Decimal):
        return float(value) if value == value else None
    if type(value).__name__ in _GAPS:
        return None
    if isinstance(value, Mapping):
        return {key if type(key) is str else label_text(_plain(key)): _plain(value[key]) for key in value}
    if _is_frame(value):
        return _plain(value.itertuples(index=False) if _is_pandas(value) else value.rows())
    if as_list := getattr(value, "tolist", None) or getattr(value, "to_list", None):
        return _plain(as_list())
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        entries = list(value)
        return entries if set(map(type, entries)) <= _AS_THEY_ARE else list(map(_plain, entries))
    return value.isoformat() if isinstance(value, date) else value

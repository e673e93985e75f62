"""Label Studio's exports: JSON, with annotations inside tasks, and JSON-MIN and CSV, with a row for each."""

import ast
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec
import numpy as np

from service.errors import InputError
from service.formats import objects
from service.formats.coding import coded, merged
from service.formats.sheet import BLANK, Column, Sheet, check_size
from service.formats.values import as_cell

_KINDS = ("choices", "rating", "taxonomy")
_FLAT = {"id", "annotator", "annotation_id", "created_at", "lead_time"}
_BOOKKEEPING = {"annotation_id", "created_at", "updated_at", "lead_time", "agreement", "history"}
_UPLOAD = re.compile(r"\A(?:\w+://[^/\s]+)?\S*?\bupload/[0-9]+/[0-9a-f]{8}-")
_ANSWER = re.compile(r"""\[?\{["'](choices|rating|taxonomy)["']""")
_LONGEST_ANSWER = 10_000


class _Result(msgspec.Struct):
    from_name: str = ""
    type: str = ""
    value: Any = None
    item_index: int | None = None  # which of several images


class _Entry(msgspec.Struct):
    """An annotation or a prediction."""

    result: list[_Result] | None = None
    completed_by: Any = None
    model_version: Any = None
    was_cancelled: bool | None = False
    skipped: bool | None = False


class _Task(msgspec.Struct):
    data: dict[str, Any]
    id: Any = None
    annotations: list[_Entry] = []
    predictions: list[_Entry | int] = []


def read(rows: objects.Objects, frame: Sheet) -> Sheet | None:
    """The export that these objects are, if they are one. `frame` has their lines."""
    first = rows[0]
    if isinstance(first.get("data"), dict) and isinstance(first.get("annotations"), list):
        return _tasks(rows, frame)
    if not first.keys() >= _FLAT:
        return None
    columns = objects.columns(rows, lambda key: coded(key, objects.values_of(rows, key), _as_in_csv))
    # JSON-MIN puts the task's id between its data and the controls.
    keys = list(first)
    return _flat(frame.of(columns), data=keys[: keys.index("id")])


def from_csv(sheet: Sheet) -> Sheet | None:
    names = [column.values[column.codes[0]] if column.codes[0] != BLANK else "" for column in sheet.columns]
    if not set(names) >= _FLAT:
        return None
    columns = [replace(each, name=name) for each, name in zip(sheet.columns, names, strict=True)]
    return _flat(replace(sheet.of(columns), widths=None, raters_ordered=False).rows(slice(1, None)), data=[])


def _tasks(rows: objects.Objects, frame: Sheet) -> Sheet:
    tasks, positions, keys, answers = [], [], [], []
    for position, row in enumerate(rows):
        try:
            tasks.append(task := msgspec.convert(row, _Task))
        except msgspec.ValidationError as error:
            place = frame.locate(int(frame.lines[position]), 0)
            raise InputError("invalid_value", f"This is no Label Studio task. {error}.", place) from None
        for rater, answer in _entries(task):
            positions.append(position)
            keys.append({"id": position + 1 if task.id is None else task.id, "annotator": rater})
            answers.append(answer)
    if not (controls := objects.columns(answers)):
        raise InputError(
            "no_ratings", "No annotation has a result from a choice, rating or taxonomy control."
        )
    taken = {"id", "annotator", *(control.name for control in controls)}
    data = objects.columns([task.data for task in tasks])
    check_size(len(positions), len(data) + len(taken))
    data = [
        Column("data." * (each.name in taken) + each.name, each.codes[positions], each.values)
        for each in data
    ]
    return _export(replace(frame, lines=frame.lines[positions]), objects.columns(keys), controls, data)


def _entries(task: _Task) -> Iterator[tuple[Any, dict[str, Any]]]:
    for annotation in task.annotations:
        if not (annotation.was_cancelled or annotation.skipped):
            who = annotation.completed_by
            who = who.get("id", who.get("email")) if isinstance(who, dict) else who
            yield "annotator" if who is None else who, _answers(annotation)
    for prediction in task.predictions:
        if isinstance(prediction, _Entry) and (answers := _answers(prediction)):
            yield prediction.model_version or "model", answers


def _answers(entry: _Entry) -> dict[str, Any]:
    return {
        result.from_name + ("" if result.item_index is None else f" {result.item_index + 1}"): answer
        for result in entry.result or ()
        if result.type in _KINDS and (answer := _answer(result.value)) is not None
    }


def _answer(value: Any) -> Any:
    """None for other kinds of result, and for those on a region, which have its bounds too."""
    if not isinstance(value, dict) or len(value) != 1 or next(iter(value)) not in _KINDS:
        return None
    (answer,) = value.values()
    if not isinstance(answer, list):
        return answer
    return [" > ".join(map(as_cell, path)) if isinstance(path, list) else path for path in answer]


def _as_in_csv(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else as_cell(value)


def _flat(sheet: Sheet, data: Sequence[str]) -> Sheet:
    """Nothing marks the controls here, but they differ within a task or are written as objects."""
    names = [column.name for column in sheet.columns]
    sheet = sheet.rows(sheet.columns[names.index("annotation_id")].codes != BLANK)
    task, annotator = (sheet.columns[names.index(key)] for key in ("id", "annotator"))
    controls, others = [], []
    for column in (each for each in sheet.columns if each.name not in {"id", "annotator", *_BOOKKEEPING}):
        if any(map(_ANSWER.match, column.values)):
            controls.append(
                objects.unwrapped(merged(column.name, column.codes, list(map(_cell, column.values))))
            )
        elif column.name in data or not _is_control(column, task, placed=bool(data)):
            others.append(column)
        else:
            controls.append(column)
    return _export(sheet, [task, annotator], controls, others)


def _cell(text: str) -> str:
    if not text.startswith(("{", "[")):
        return text
    with suppress(ValueError, SyntaxError, TypeError, RecursionError):
        # Older versions write Python's notation.
        value = (
            ast.literal_eval(text) if "'" in text[:3] and len(text) < _LONGEST_ANSWER else json.loads(text)
        )
        if (
            answer := _answer(value[0] if isinstance(value, list) and len(value) == 1 else value)
        ) is not None:
            return as_cell(answer)
    return ""


def _is_control(column: Column, task: Column, *, placed: bool) -> bool:
    """Free text and regions also differ within a task, but they seldom recur."""
    filled = column.codes[column.codes != BLANK]
    one = np.zeros(len(task.values) + 1, np.int32)
    one[task.codes] = column.codes
    recurs = len(np.unique(filled)) < len(filled) and not any(each[0] in "[{" for each in column.values)
    return recurs and (placed or bool((one[task.codes] != column.codes).any()))


def _export(sheet: Sheet, keys: list[Column], controls: list[Column], data: list[Column]) -> Sheet:
    data = [merged(each.name, each.codes, list(map(_uploaded, each.values))) for each in data]
    roles = {"layout": "long", "item": ["id"], "rater": "annotator", **sheet.roles}
    if controls:
        roles["label"] = [control.name for control in controls]
    columns = [*keys, *controls, *data]
    return replace(sheet.of(columns), roles=roles, item_data=[each.name for each in data], typed=False)


def _uploaded(text: str) -> str:
    """A file's name, less the folder and random prefix that it gets in each project."""
    return _UPLOAD.sub("", text, 1) if "upload/" in text[:200] else text

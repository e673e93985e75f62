"""Exports in the shapes that Label Studio's task format and its converter's source give."""

import csv
import io
import json

import pytest

from service import agreement, batch
from tests.formats.support import (
    FIRST,
    KAPPA,
    SECOND,
    columns_of,
    first_suggestion,
    kappa_and_n,
    opened,
    saved,
)


def result(name, kind, value, **more):
    return {"from_name": name, "to_name": "image", "type": kind, "value": {kind: value, **more}}


def tasks(project, labels_by_annotator, order=range(6)):
    return [
        {
            "id": number,
            "data": {
                "image": f"/data/upload/{project}/{project * 1000 + item:08x}-pic{item}.jpg",
                "set": "a",
            },
            "annotations": [
                {"completed_by": who, "result": [result("tone", "choices", [labels[item]])]}
                for who, labels in labels_by_annotator.items()
            ],
        }
        for number, item in enumerate(order, 1)
    ]


def pretty(each):
    value = each["value"]
    if each["type"] != "choices":
        return [value]
    return value["choices"][0] if len(value["choices"]) == 1 else value


def json_min(export):
    blank = {"completed_by": "", "result": []}
    return [
        task["data"]
        | {"id": task["id"]}
        | {each["from_name"]: pretty(each) for each in annotation["result"]}
        | {
            "annotator": annotation["completed_by"],
            "annotation_id": annotation["completed_by"] and task["id"] * 9,
        }
        | {"created_at": "2026-01-01T10:00:00Z", "lead_time": 2.5}
        for task in export
        for annotation in task["annotations"] or [blank]
    ]


def as_csv(export, write=json.dumps):
    rows = json_min(export)
    writer = csv.DictWriter(output := io.StringIO(), sorted(set().union(*rows)), quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    writer.writerows(
        {key: write(v) if isinstance(v, list | dict) else v for key, v in row.items()} for row in rows
    )
    return output.getvalue()


FORMS = pytest.mark.parametrize(
    ("extension", "write"),
    [("json", list), ("json", json_min), ("csv", as_csv), ("csv", lambda export: as_csv(export, repr))],
)


@FORMS
def test_one_project(tmp_path, extension, write):
    export = [
        *tasks(1, {1: FIRST, 2: SECOND}),
        {"id": 9, "data": {"image": "u", "set": "a"}, "annotations": []},
    ]
    assert kappa_and_n(saved(tmp_path, {f"a.{extension}": write(export)})) == pytest.approx((KAPPA, 6))


@FORMS
@pytest.mark.parametrize("second", [1, 2])
def test_separate_projects_join_by_their_data(tmp_path, extension, write, second):
    exports = {"ann": tasks(1, {1: FIRST}), "bo": tasks(2, {second: SECOND}, [2, 0, 5, 1, 4, 3])}
    files = saved(tmp_path, {f"{name}.{extension}": write(export) for name, export in exports.items()})
    assert kappa_and_n(files) == pytest.approx((KAPPA, 6))


def test_one_projects_tasks_in_two_exports(tmp_path):
    export = tasks(1, {1: FIRST, 2: SECOND})
    assert kappa_and_n(saved(tmp_path, {"a.json": export[:4], "b.json": export[3:]})) == pytest.approx(
        (KAPPA, 6)
    )


def test_separate_projects_with_a_model_in_each(tmp_path):
    files = saved(
        tmp_path, {"a.json": tasks(1, {1: FIRST, "m": FIRST}), "b.json": tasks(2, {1: SECOND, "m": FIRST})}
    )
    assert kappa_and_n(files, **first_suggestion(agreement, files)["options"]) == pytest.approx((KAPPA, 6))


@FORMS
def test_controls_are_questions_and_choices_are_sets(tmp_path, extension, write):
    export = tasks(1, {1: FIRST, 2: SECOND})
    for task in export:
        for annotation in task["annotations"]:
            choices = ["p", "q"][:: annotation["completed_by"] * 2 - 3] if task["id"] % 2 else ["p"]
            annotation["result"] += [
                result("topics", "choices", choices),
                result("stars", "rating", 1 + task["id"] % 2),
                result("kind", "taxonomy", [["animal", "cat" if task["id"] < 3 else "dog"]]),
                result("spans", "labels", ["Name"], start=0, end=annotation["completed_by"]),
            ]
    study = batch(agreement, saved(tmp_path, {f"a.{extension}": write(export)}))
    reports = {each.id: each.report for each in study.results}
    kappas = {name: report.overall.cohen_kappa.estimate for name, report in reports.items()}
    assert kappas == pytest.approx({"tone": KAPPA, "topics": 1, "stars": 1, "kind": 1})
    assert reports["kind"].categories == ["animal > cat", "animal > dog"]


def test_the_rows_of_a_task():
    choice, on_region = result("tone", "choices", ["x"]), result("tone", "choices", ["y"], start=0, end=4)
    task = {
        "id": 5,
        "data": {"id": "p1"},
        "annotations": [
            {
                "completed_by": {"id": 7, "email": "a@example.org"},
                "result": [choice, on_region, {"type": "relation"}],
            },
            {"completed_by": 8, "was_cancelled": True, "result": [choice]},
        ],
        "predictions": [
            12,
            {"model_version": "v1", "result": []},
            {"model_version": "v2", "result": [choice]},
        ],
    }
    expected = {"id": ["5", "5"], "annotator": ["7", "v2"], "tone": ["x", "x"], "data.id": ["p1", "p1"]}
    assert columns_of(opened([task], "a.json")) == expected

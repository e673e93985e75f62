"""One data set gives one report, in whatever form it is sent."""

import csv
import io
from collections import Counter

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.cases import assert_same

SCALE = ["none", "mild, early", 'très "grave"', "2.5"]
OPTIONS = {"raters": ["Nurse", "Doctor"], "reference": "Doctor", "categories": SCALE, "weights": "linear"}
QUERY = "raters=Nurse&raters=Doctor&reference=Doctor&weights=linear&categories=" + "&categories=".join(SCALE)
OWN = {"notes": [], "n_dropped": 0, "input": None}  # what each form has of its own

labels = st.sampled_from([*SCALE, None])
data_sets = st.lists(st.tuples(labels, labels), min_size=1, max_size=25).filter(
    lambda pairs: any(map(all, pairs))
)


def sheet(rows, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


@settings(max_examples=30)
@given(data_sets, st.sampled_from(",;\t"), st.randoms(use_true_random=False))
def test_every_form_gives_the_same_report(post, pairs, separator, random):
    tally, (nurse, doctor) = Counter(pairs), zip(*pairs, strict=True)
    records = [
        (i, rater, label)
        for i, pair in enumerate(pairs)
        for rater, label in zip(OPTIONS["raters"], pair, strict=True)
    ]
    random.shuffle(records)
    rows, columns = random.sample(SCALE, 4), random.sample(SCALE, 4)
    shuffled = [[tally[row, column] for column in columns] for row in rows]
    bodies = [
        {"table": [[tally[row, column] for column in SCALE] for row in SCALE]},
        {"table": shuffled, "row_labels": rows, "column_labels": columns},
        {"pairs": list(tally), "frequencies": list(tally.values())},
        {"ratings": {"Doctor": doctor, "Model": [7] * len(pairs), "Nurse": nurse}},
        {
            "records": [
                {"item": item, "rater": rater, "label": label, "other": []} for item, rater, label in records
            ]
        },
    ]
    sheets = {
        "item=id": [
            ["Doctor", "id", "Nurse"],
            *([second, i, first] for i, (first, second) in enumerate(pairs)),
        ],
        "layout=long": [["item", "rater", "label"], *records],
        "layout=table": [
            ["", *columns],
            *([row, *counts] for row, counts in zip(rows, shuffled, strict=True)),
        ],
    }
    reports = [post("/v1/agreement", body | OPTIONS) for body in bodies]
    reports += [
        post(f"/v1/agreement?{QUERY}&{query}", sheet(each, separator)) for query, each in sheets.items()
    ]

    expected = post("/v1/agreement", {"pairs": pairs} | OPTIONS)
    assert expected["table"] == bodies[0]["table"]
    for report in reports:
        assert_same(report | OWN, expected | OWN, 0)
    assert [report["n_dropped"] for report in reports[2:7]] == [sum(not all(pair) for pair in pairs)] * 5


FRAME = pd.DataFrame({"a": [1, 1, 2, 2, 2, 1], "b": [1, 2, 2, 2, None, 1]})


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("", FRAME.to_csv(index=False)),
        ("item=1", FRAME.to_csv()),
        ("", FRAME.to_csv()),
        ("layout=table", pd.crosstab(FRAME.a, FRAME.b).to_csv()),
        ("layout=table", pd.crosstab(FRAME.a, FRAME.b, margins=True).to_csv()),
        (
            "layout=long&item=index&rater=variable&label=value",
            FRAME.astype("Int64").reset_index().melt("index").to_csv(),
        ),
        # R's write.csv, of a data frame and of addmargins(table(a, b)).
        (
            "raters=a&raters=b&missing=NA",
            '"","a","b"\n"1",1,1\n"2",1,2\n"3",2,2\n"4",2,2\n"5",2,NA\n"6",1,1\n',
        ),
        ("layout=table", '"","1","2","Sum"\n"1",2,1,3\n"2",0,2,2\n"Sum",2,3,5\n'),
        # An Excel pivot table, which leaves zeros blank.
        (
            "layout=table",
            "Count,Column Labels,,\nRow Labels,1,2,Grand Total\n1,2,1,3\n2,,2,2\nGrand Total,2,3,5\n",
        ),
    ],
)
def test_files_as_programs_save_them(post, query, text):
    report = post(f"/v1/agreement?{query}", text)
    assert (report["categories"], report["table"]) == (["1", "2"], [[2, 1], [0, 2]])


def records(*triples):
    return {"records": [dict(zip(("item", "rater", "label"), triple, strict=True)) for triple in triples]}


def test_ids_and_names_are_trimmed_text(post):
    report = post("/v1/agreement", records((7, 1, "x"), (" 7 ", "2", "x"), (8.0, "1 ", "y"), ("8", 2, "y")))
    assert (report["raters"], report["table"]) == (["1", "2"], [[1, 0], [0, 1]])


@pytest.mark.parametrize(("rule", "table"), [("first", [[1, 0], [0, 1]]), ("last", [[0, 0], [1, 1]])])
def test_duplicates(post, rule, table):
    body = records((1, "a", "x"), (1, "b", "x"), (2, "a", "y"), (2, "b", "y"), (1, "a", "y"), (1, "a", None))
    report = post("/v1/agreement", body | {"duplicates": rule})
    assert (report["table"], report["notes"][0]["code"]) == (table, "duplicates_merged")


def test_repeats_are_compared_after_the_label_rules(post):
    assert post("/v1/agreement", records((1, "a", "yes"), (1, "b", "yes"), (1, "a", "Yes")))["n"] == 1


def test_a_repeated_id_is_one_item(post, refusal):
    body = {"ratings": {"a": ["x", "x", "y"], "b": ["x", None, "y"]}, "items": [1, 1, 2]}
    assert [post("/v1/agreement", body)[key] for key in ("n", "n_dropped")] == [2, 0]
    assert (
        refusal("/v1/agreement", body | {"items": [1, 2, 2]}, "duplicate_rating")["pointer"] == "/ratings/a/2"
    )


def test_raters_that_look_alike_must_all_be_named(post, refusal):
    body = records((1, "Ann", "x"), (1, "Bo", "x"), (2, "ann", "x"), (2, "Bo", "x"))
    refusal("/v1/panel", body, "ambiguous_labels")
    refusal("/v1/agreement", body | {"raters": ["Ann", "Bo"]}, "ambiguous_labels")
    assert post("/v1/panel", body | {"raters": ["Ann", "ann", "Bo"]})["n"] == 2


def test_disagreements_are_listed_in_order_up_to_the_most_asked_for(post):
    body = {"pairs": [["x", None], ["x", "x"], ["x", "y"], ["y", "x"], ["y", "x"]], "max_disagreements": 2}
    assert post("/v1/agreement", body)["disagreements"] == [
        {"item": 2, "labels": {"first": "x", "second": "y"}},
        {"item": 3, "labels": {"first": "y", "second": "x"}},
    ]
    body = {"counts": [[1, 0], [2, 0], [2, 1]], "items": ["p", "q", "r"], "max_disagreements": 9}
    assert post("/v1/panel", body)["disagreements"] == [{"item": "r", "counts": {"1": 2, "2": 1}}]


def test_a_pair_that_never_occurs_adds_no_category(post):
    report = post("/v1/agreement", {"pairs": [["x", "x"], ["y", "y"], ["z", "z"]], "frequencies": [2, 3, 0]})
    assert (report["categories"], report["n"], report["n_dropped"]) == (["x", "y"], 5, 0)

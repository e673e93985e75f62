"""The ways in which a study is saved. Each gives a file, or None where it does not suit the study."""

import csv
import io
from collections import Counter
from dataclasses import dataclass, replace

from benchmarks.messy.studies import cohen, fleiss, icc

COMMENTS = ["blurred", "second look", "see note, page 2", "bitte prüfen", "poor quality", "discussed"]
CLEAN, MESSY = [], []


@dataclass(frozen=True)
class Saved:
    path: str
    body: bytes
    right: float


def _way(ways):
    return lambda save: ways.append(save) or save


def _saved(study, lines, *, path=None, right=None, separator=",", encoding="utf-8"):
    text, path = io.StringIO(), path or study.path
    csv.writer(text, delimiter=separator).writerows(lines)
    if right is None:
        right = (cohen if path == "/v1/agreement" else fleiss)(study.rows)
    return Saved(path, text.getvalue().encode(encoding), right)


def _wide(study, rows=None):
    rows = zip(study.ids, rows or study.rows, strict=True)
    return [[study.id_heading, *study.raters], *([item, *row] for item, row in rows)]


def _either(study, random, rows=None):
    """With its ids or without."""
    start = random.choice([0, 1])
    return [line[start:] for line in _wide(study, rows)]


def _long(study):
    for item, row in zip(study.ids, study.rows, strict=True):
        yield from ([item, rater, label] for rater, label in zip(study.raters, row, strict=True) if label)


def _respelled(study, random, spell, cells):
    """A few uses of labels that are common enough to be recognised by."""
    uses, rows = Counter(label for row in study.rows for label in row), [list(row) for row in study.rows]
    places = [(row, i) for row in rows for i, label in enumerate(row) if len(label) > 2 and uses[label] > 5]
    for row, i in random.sample(places, min(cells, len(places))):
        if (spelled := spell(row[i])) not in study.scale:
            row[i] = spelled
    return _saved(study, _either(study, random, rows)) if places and study.kind == "words" else None


def _table(study, order=None):
    cells = Counter(map(tuple, study.rows))
    used = order or [label for label in study.scale if any(label in row for row in study.rows)]
    return [["", *used], *([first, *(cells[first, second] for second in used)] for first in used)]


def _with_totals(study, word):
    head, *rows = _table(study)
    rows = [[*row, sum(row[1:])] for row in rows]
    return [[*head, word], *rows, [word, *(sum(column) for column in list(zip(*rows, strict=True))[1:])]]


@_way(CLEAN)
def clean_with_ids(study, random):
    return _saved(study, _wide(study))


@_way(CLEAN)
def clean_without_ids(study, random):
    return _saved(study, [study.raters, *study.rows])


@_way(MESSY)
def everyday_sheet(study, random):
    head, *rows = _wide(study)
    lines = [[head[0], random.choice(["Date", "Datum"]), *head[1:], random.choice(["Comment", "Remarques"])]]
    for item, *labels in rows:
        remark = random.choice(COMMENTS) if random.random() < 0.15 else ""
        lines.append([item, f"2026-03-{random.randint(10, 19)}", *labels, remark])
    return _saved(study, lines, separator=random.choice(",;\t"))


@_way(MESSY)
def long_with_usual_headings(study, random):
    return _saved(study, [["item", "rater", "label"], *_long(study)])


@_way(MESSY)
def long_with_own_headings(study, random):
    head = random.choice([["doc", "annotator", "verdict", "time"], ["Fall", "Prüfer", "Urteil", "Zeit"]])
    rows = [
        [*row, f"2026-05-01 {9 + i // 3600}:{i // 60 % 60:02d}:{i % 60:02d}"]
        for i, row in enumerate(_long(study))
    ]
    order = random.sample(range(4), 4)
    return _saved(study, [[line[i] for i in order] for line in [head, *random.sample(rows, len(rows))]])


@_way(MESSY)
def screening_log(study, random):
    lines = [["item", "rater", "field", "label"]]
    for item, rater, label in _long(study):
        lines.append([item, rater, "decision", label])
        if random.random() < 0.3:
            lines.append([item, rater, "reason", random.choice(study.scale)])
    return _saved(study, lines)


@_way(MESSY)
def votes_per_category(study, random):
    rows = [[row.count(label) for label in study.scale] for row in study.rows]
    return _saved(study, _either(replace(study, raters=study.scale), random, rows), path="/v1/panel")


@_way(MESSY)
def frequency_column(study, random):
    rows = [[*labels, count] for labels, count in sorted(Counter(map(tuple, study.rows)).items())]
    return _saved(
        study, [[*study.raters, random.choice(["Freq", "n", "count", "Anzahl", "effectif"])], *rows]
    )


@_way(MESSY)
def row_per_rater(study, random):
    head = [
        random.choice(["respondent", "Name", "évaluateur"]),
        *(f"Q{i + 1}" for i in range(len(study.rows))),
    ]
    return _saved(study, [head, *zip(study.raters, *study.rows, strict=True)])


@_way(MESSY)
def cross_tab(study, random):
    word = random.choice([None, "Total", "Summe", "Grand Total", ""])
    if len(study.raters) == 2:
        return _saved(study, _table(study) if word is None else _with_totals(study, word))
    return None


@_way(MESSY)
def totals_off_by_one(study, random):
    if len(study.raters) > 2 or len(study.rows) < 21:
        return None
    lines = _with_totals(study, random.choice(["Total", "Gesamt"]))
    lines[-1][random.randrange(1, len(lines[-1]))] += 1
    return _saved(study, lines)


@_way(MESSY)
def table_in_sorted_order(study, random):
    """Only the user knows the order, so a refusal is the best that can come of it."""
    if len(study.raters) > 2 or study.kind != "words" or not 2 < len(study.scale) < 6:
        return None
    right = cohen(study.rows, lambda first, second: abs(study.scale.index(first) - study.scale.index(second)))
    return _saved(study, _table(study, sorted(study.scale)), path="/v1/agreement?weights=linear", right=right)


@_way(MESSY)
def placeholders(study, random):
    mark = random.choice(
        ["-", "None", "?", "NA", "#N/A", "n/a", "999", "k.A."] if study.kind == "numbers" else ["-", "NA"]
    )
    rows = [list(row) for row in study.rows]
    for row in random.sample(rows, max(1, len(rows) // 15)):
        for i in random.sample(range(len(row)), random.choice([1, 1, 2])):
            row[i] = ""
    marked = [[label or mark for label in row] for row in rows]
    return _saved(replace(study, rows=rows), _either(study, random, marked))


@_way(MESSY)
def typos(study, random):
    def mistyped(word):
        i = random.randrange(1, len(word) - 1)
        swapped, doubled = word[:i] + word[i + 1] + word[i] + word[i + 2 :], word[:i] + word[i] + word[i:]
        return random.choice([swapped, doubled, word[:i] + word[i + 1 :] if len(word) > 4 else doubled])

    return _respelled(study, random, mistyped, random.choice([1, 2]))


@_way(MESSY)
def initials(study, random):
    distinct = len({label[0] for label in study.scale}) == len(study.scale)
    return _respelled(study, random, lambda word: word[0].upper(), 2) if distinct else None


@_way(MESSY)
def letter_case_and_spaces(study, random):
    return _respelled(study, random, lambda word: random.choice([word.upper(), word.title(), f" {word} "]), 5)


@_way(MESSY)
def survey_header_rows(study, random):
    head, *rows = _wide(study)
    questions = ["Response ID", *(f"What did {rater} say?" for rater in study.raters)]
    return _saved(study, [head, questions, [f'{{"ImportId":"QID{i}"}}' for i in range(len(head))], *rows])


@_way(MESSY)
def title_and_footnote(study, random):
    title = random.choice([["Reader study"], ["Reader study", " March"], ["Tabelle 1: Befunde"]])
    return _saved(study, [title, [], *_wide(study), [], ["Source: the second round of reading"]])


@_way(MESSY)
def summary_rows(study, random):
    columns = [[label for label in column if label] for column in zip(*study.rows, strict=True)]
    if study.kind == "numbers":
        last = [random.choice(["Mean", "Mittelwert"]), *(f"{sum(map(int, c)) / len(c):.2f}" for c in columns)]
    else:
        last = [f"Total {study.scale[0]}", *(column.count(study.scale[0]) for column in columns)]
    return _saved(study, [*_wide(study), last])


@_way(MESSY)
def no_header(study, random):
    return _saved(study, _either(study, random)[1:])


@_way(MESSY)
def patient_numbers(study, random):
    """Two items a patient, so the numbers repeat and overlap a numeric scale."""
    rows = [[i // 2 + 1, *row] for i, row in enumerate(study.rows)]
    return _saved(study, [[random.choice(["patient_id", "Patient", "Proband"]), *study.raters], *rows])


@_way(MESSY)
def sum_column(study, random):
    if study.kind != "numbers":
        return None
    head, *lines = _either(study, random)
    sums = [[*line, sum(map(int, filter(None, row)))] for line, row in zip(lines, study.rows, strict=True)]
    return _saved(study, [[*head, random.choice(["Total", "Summe", "score"])], *sums])


@_way(MESSY)
def semicolons_in_a_cell(study, random):
    head, *rows = _wide(study)
    return _saved(study, [[*head, "tags"], *([*row, random.choice(["p;q", "p;q;r", "q;r"])] for row in rows)])


@_way(MESSY)
def rare_disagreement_at_an_end(study, random):
    rare = {"words": ["atypical", "suspicious"], "codes": ["Z98", "Z71"]}.get(study.kind)
    if not rare:
        return None
    rows = [list(row) for row in study.rows]
    rows[random.choice([0, -1])] = (rare * 3)[: len(study.raters)]
    return _saved(replace(study, rows=rows), _wide(study, rows))


@_way(MESSY)
def another_encoding(study, random):
    latin = all(ord(letter) < 256 for letter in "".join(study.scale))
    encoding = random.choice(["utf-8-sig", "utf-16", *["cp1252"] * latin])
    return _saved(study, _wide(study), separator=";", encoding=encoding)


@_way(MESSY)
def measurements(study, random):
    digits, truths = random.choice([0, 1, 2]), [random.gauss(120, 25) for _ in study.rows]
    rows = [[round(random.gauss(true, 4), digits) for _ in study.raters] for true in truths]
    cells = [[f"{score:.{digits}f}" for score in row] for row in rows]
    return _saved(study, _either(study, random, cells), right=icc(rows))

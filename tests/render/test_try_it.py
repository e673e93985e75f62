"""The try-it page in Chromium, against gunicorn."""

import json
import os
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.render.gateway import KEY

# 20, 5, 10 and 15 items: observed agreement is 0.7 and chance 0.5, so kappa is 0.4.
PAIRS = [("yes", "yes")] * 20 + [("yes", "no")] * 5 + [("no", "yes")] * 10 + [("no", "no")] * 15
SHEET = "Ann\tBo\n" + "".join(f"{first}\t{second}\n" for first, second in PAIRS)
WITH_IDS = "id,Ann,Bo\n" + "".join(f"p{i},{first},{second}\n" for i, (first, second) in enumerate(PAIRS))
KAPPA = "Cohen's kappa is 0.400 "
MARKUP = "<img src=x onerror=alert(1)>"
SHELL = "it's $(touch made) `touch made` \\n %s !é"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def submit(page, cells=None):
    if cells:
        page.locator("#cells").fill(cells)
    press(page, "Make the report")


def choose_file(page, path):
    page.get_by_label("CSV file").check()
    page.locator("#file").set_input_files(path)


def in_report(page, selector="#answer"):
    expect(page.locator("#result")).to_be_visible()
    return page.frame_locator("#report").locator(selector)


def problem_beside(page, control):
    return page.locator(f".field:has({control}) > .problem")


def download(page, name="Download"):
    with page.expect_download() as started:
        press(page, name)
    return started.value.path().read_text("utf-8")


def run_curl(page, folder, **environment):
    """The copied command, and the report that a shell gets with it."""
    if not shutil.which("curl"):
        pytest.skip("this test needs `curl` on PATH")
    press(page, "Copy as curl")
    expect(page.locator("#copied")).to_have_text("Copied.")
    command = page.evaluate("navigator.clipboard.readText()")
    settings = os.environ | {"no_proxy": "127.0.0.1"} | environment
    subprocess.run(["sh", "-c", command], cwd=folder, env=settings, check=True, capture_output=True)
    return command, (folder / "report.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("example", "selector", "words"),
    [
        ("Four diagnoses", "#answer", "Cohen's kappa is 0.432 "),  # Warrens (2014), section 6
        ("An ordered scale", "#methods", "in order: “none”, “mild”, “moderate”, “severe”"),
        ("A panel with gaps", "#beside", "alpha, nominal level, is 0.743 "),  # Krippendorff (2011)
    ],
)
def test_example_to_report(page, example, selector, words):
    press(page, example)
    expect(in_report(page, selector)).to_contain_text(words)
    expect(in_report(page, "html")).to_have_css("font-size", "15px")  # its style passed both policies


def test_paste_to_report_and_its_downloads(page, server):
    submit(page, SHEET)
    expect(in_report(page)).to_contain_text(KAPPA)
    headers = {"Content-Type": "text/csv", "Accept": "text/html"}
    assert download(page) == server.send("/v1/agreement", SHEET.encode(), headers).body.decode()
    assert json.loads(download(page, "Download JSON"))["table"] == [[15, 10], [5, 20]]
    assert "Ann" not in server.log


def test_file_to_report_in_another_encoding(page, tmp_path):
    (path := tmp_path / "-it's $HOME.csv").write_bytes(SHEET.replace("Ann", "Zoë").encode("cp1252"))
    choose_file(page, path)
    submit(page)
    expect(problem_beside(page, "#file")).to_contain_text("encoding")
    page.get_by_label("Encoding").select_option("windows-1252")
    submit(page)
    expect(in_report(page)).to_contain_text(KAPPA)
    expect(in_report(page, ".subject")).to_contain_text("Zoë and Bo")
    assert run_curl(page, tmp_path)[1] == download(page)


def test_a_file_that_changed_is_asked_for_again(page, tmp_path):
    (path := tmp_path / "ratings.csv").write_text(SHEET)
    choose_file(page, path)
    submit(page)
    expect(in_report(page)).to_contain_text(KAPPA)
    path.unlink()
    submit(page)
    expect(problem_beside(page, "#file")).to_contain_text("Choose it again")


def test_typed_counts_by_keyboard_with_an_error_and_its_fix(page, tmp_path):
    page.get_by_label("Paste cells").press("ArrowLeft")
    page.get_by_label("Name of category 1").focus()
    page.keyboard.type("yes")
    for text in ("20", "5", "no", "1,0", "15"):
        page.keyboard.press("Tab")
        page.keyboard.type(text)
    page.keyboard.press("Enter")
    expect(problem_beside(page, "#counts")).to_contain_text("row 2, column 1")
    expect(problem_beside(page, "#counts")).to_be_focused()
    cell = page.get_by_label("Row 2, column 1")
    expect(cell).to_have_attribute("aria-invalid", "true")
    expect(cell).to_have_value("1,0")
    cell.fill("10")
    cell.press("Enter")
    expect(in_report(page)).to_contain_text(KAPPA)
    expect(page.locator(".problem, [aria-invalid]")).to_have_count(0)
    assert run_curl(page, tmp_path)[1] == download(page)


def test_ambiguous_columns_are_offered(page):
    submit(page, WITH_IDS)
    expect(problem_beside(page, "#raters")).to_contain_text('Column "id"')
    expect(page.locator("#cells")).to_have_value(WITH_IDS)
    page.get_by_role("checkbox", name="Ann").check()
    page.get_by_role("checkbox", name="Bo").check()
    submit(page)
    expect(in_report(page)).to_contain_text(KAPPA)


def test_columns_can_be_chosen_unprompted_and_a_new_sheet_forgets_them(page):
    page.locator("#cells").fill(WITH_IDS)
    press(page, "Choose columns…")
    page.locator("#itemColumn").select_option("id")
    submit(page)
    expect(in_report(page)).to_contain_text(KAPPA)
    submit(page, SHEET.replace("Bo", "Cy"))
    expect(in_report(page, ".subject")).to_contain_text("Ann and Cy")


def test_a_long_file_offers_its_columns_and_then_its_raters(page):
    rows = [
        f"{i},{who},{label}"
        for i, (first, second) in enumerate(PAIRS)
        for who, label in (("Ann", first), ("Bo", second), ("Cy", first))
    ]
    page.get_by_label("Layout").select_option("long")
    submit(page, "\n".join(["case,reader,call", *rows]))
    for role, column in (("item", "case"), ("rater", "reader"), ("label", "call")):
        page.locator(f"#{role}Column").select_option(column)
    submit(page)
    page.get_by_role("checkbox", name="Bo").check()
    page.get_by_role("checkbox", name="Cy").check()
    submit(page)
    expect(in_report(page)).to_contain_text(KAPPA)


def test_the_order_is_asked_for_and_used(page):
    page.get_by_label("Weights", exact=True).select_option("linear")
    submit(page, "a,b\nlow,low\nmid,high\nhigh,high\nlow,mid\nmid,mid")
    expect(problem_beside(page, "#order")).to_contain_text("lowest first")
    page.get_by_role("button", name="Move high down").press("Enter")
    page.keyboard.press("Enter")
    page.get_by_label("A category to add").fill("top")
    submit(page)
    expect(in_report(page, "#methods")).to_contain_text("in order: “low”, “mid”, “high”, “top”")


def test_an_error_in_a_line_points_to_it_and_hides_the_old_report(page):
    submit(page, SHEET)
    expect(in_report(page)).to_contain_text(KAPPA)
    submit(page, SHEET + "NA\tyes")
    expect(problem_beside(page, "#cells")).to_contain_text("line 52, column “Ann”")
    expect(page.locator("#result")).to_be_hidden()
    press(page, "Show the line")
    assert (
        page.locator("#cells").evaluate("e => e.value.slice(e.selectionStart, e.selectionEnd)") == "NA\tyes"
    )
    page.get_by_label("No rating").fill("NA")
    submit(page)
    expect(in_report(page, "#notes")).to_contain_text("left out: 1")


def test_a_report_says_when_the_form_has_moved_on(page):
    submit(page, SHEET)
    expect(in_report(page)).to_contain_text(KAPPA)
    expect(page.locator("#stale")).to_be_hidden()
    page.get_by_label("Weights", exact=True).select_option("linear")
    expect(page.locator("#stale")).to_be_visible()


def test_markup_and_shell_syntax_stay_text(page, tmp_path):
    rows = [("@" + MARKUP, SHELL, "id"), (MARKUP, SHELL, "1"), (SHELL, SHELL, "2"), (MARKUP, "x\x1by", "3")]
    page.get_by_label("Weights", exact=True).select_option("linear")
    submit(page, "\n".join(map("\t".join, [*rows, (MARKUP, MARKUP, "4")])))
    page.get_by_role("checkbox", name=MARKUP).check()
    page.get_by_role("checkbox", name=SHELL).check()
    submit(page)
    expect(page.locator("#order")).to_contain_text(MARKUP)
    submit(page)
    expect(in_report(page, "#forest")).to_contain_text(MARKUP)
    assert page.locator("img").count() == in_report(page, "img").count() == 0
    assert run_curl(page, tmp_path)[1] == download(page)
    assert [path.name for path in tmp_path.iterdir()] == ["report.html"]


def test_under_a_prefix_the_key_is_asked_for_and_kept_nowhere(visit, gateway, tmp_path):
    page = visit(gateway.url)
    key = page.get_by_label("API key")
    expect(key).to_be_hidden()
    submit(page, SHEET)
    expect(key).to_be_focused()
    key.fill("wrong")
    key.press("Enter")
    expect(problem_beside(page, "#key")).to_contain_text("not accepted")
    key.fill(KEY)
    key.press("Enter")
    expect(in_report(page)).to_contain_text(KAPPA)
    press(page, "Four diagnoses")
    expect(in_report(page)).to_contain_text("223 items")

    command, report = run_curl(page, tmp_path, API_KEY=KEY)
    assert report == download(page)
    assert KEY not in command + report + page.content()
    assert page.context.storage_state(indexed_db=True) == {"cookies": [], "origins": []}
    assert (page.url, page.evaluate("sessionStorage.length")) == (gateway.url, 0)

    for gateway.failing_with, words in ((429, "too many requests"), (502, "status 502")):
        submit(page)
        expect(problem_beside(page, "#submit")).to_contain_text(words)
    gateway.failing_with = None
    page.reload()
    assert page.locator("#key").input_value() == page.locator("#cells").input_value() == ""


@pytest.mark.parametrize("example", ["Four diagnoses", "An ordered scale"])
def test_the_page_fits_a_phone_and_the_frame_fits_the_report(page, example):
    page.set_viewport_size({"width": 360, "height": 740})
    press(page, example)
    page.get_by_text("More options").click()
    in_report(page, "footer").scroll_into_view_if_needed()
    expect(in_report(page, "footer")).to_be_in_viewport()
    assert in_report(page, "html").evaluate("e => e.scrollHeight <= innerHeight")
    assert page.evaluate("document.documentElement.scrollWidth") == 360

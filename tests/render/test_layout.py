"""A saved report in Chromium: under its own policy, on a phone and on paper."""

import hashlib
import re
import shutil
import subprocess

import pytest

from service.render.page import for_notebook
from tests.render.examples import EXAMPLES, raters, readings, rivals, scores

LABELS = ["W" * 300, "浸潤性小葉癌の疑い" * 9, "سرطان الأقنية الموضعي", "Neurodevelopmental disorder", "x"]
PHONE, A4_LESS_MARGINS = 360, 680
SMALLEST_TYPE = """() => Math.min(...[...document.querySelectorAll('main :not(sup, svg, svg *)')]
  .map(each => parseFloat(getComputedStyle(each).fontSize)))"""


def table(k, labels=None, times=1):
    cells = [[times * (90 if i == j else (i * j) % 4) for j in range(k)] for i in range(k)]
    categories = labels or [f"Diagnosis group {index}" for index in range(k)]
    return {"table": cells, "categories": categories, "weights": "linear"}


REQUESTS = EXAMPLES | {
    "long-names": ("/v1/agreement", table(5, LABELS) | {"raters": LABELS[:2], "title": LABELS[0]}),
    **{f"{k}-categories": ("/v1/agreement", table(k)) for k in (10, 12, 25, 40)},
    "long-counts": ("/v1/agreement", table(15, times=1000)),
    "undefined": ("/v1/agreement", {"table": [[5, 0], [0, 0]]}),
    "long-panel": (
        "/v1/panel",
        {
            "ratings": {name: LABELS[shift:] + LABELS[:shift] for shift, name in enumerate(LABELS)},
            "include_pairwise": True,
            "max_disagreements": 9,
        },
    ),
    "long-study": ("/v1/agreement/batch", readings([*LABELS, *"abcd"], [*LABELS, *"abc"])),
    "long-comparison": ("/v1/agreement/compare", rivals(LABELS[:3])),
    "long-measurements": (
        "/v1/measurements",
        {"ratings": scores(LABELS[:2], unit=1e9), "reference": LABELS[0]},
    ),
}


@pytest.mark.parametrize("name", REQUESTS)
def test_it_fits_a_phone_and_a_sheet_in_legible_type(reply, opened, name):
    page = opened(reply(*REQUESTS[name], "text/html"))
    for media, width in (("screen", PHONE), ("print", A4_LESS_MARGINS)):
        page.emulate_media(media=media)
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") == width, media
    assert page.evaluate(SMALLEST_TYPE) * 72 / 96 >= 8  # points


def test_a_saved_report_keeps_its_style_and_its_policy(browser, both):
    html = both("/v1/agreement", table(2))[1].html
    page = browser.new_page()
    page.set_content(html.replace("<main>", "<main><script>document.title = 'ran'</script>"))
    assert page.title() == "Inter-rater agreement report"
    assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "15px"
    page.close()


@pytest.mark.parametrize("name", ["classification", "overall", "category-agreement"])
def test_row_names_stay_while_a_table_scrolls(both, opened, name):
    page = opened(both("/v1/agreement", table(8))[1].html)
    page.set_viewport_size({"width": 390, "height": 800})
    heading = page.locator(f"#{name} tbody th").first
    before = heading.bounding_box()
    assert (
        page.locator(f"#{name}").evaluate("t => (t.parentNode.scrollLeft = 999, t.parentNode.scrollLeft)")
        > 50
    )
    assert heading.bounding_box()["x"] == pytest.approx(before["x"], abs=2)
    assert before["width"] < 390 / 2


@pytest.mark.parametrize("where", ["#notes li:last-child", "#methods"])
def test_right_to_left_labels_stay_in_order(both, opened, where):
    labels = ["سليم", "خبيث", "حميد", "مجهول"]
    body = {"table": [[5, 1, 0, 0], [1, 5, 0, 0], [0] * 4, [0] * 4], "categories": labels}
    page = opened(both("/v1/agreement", body)[1].html)
    place = """(root, word) => {
      const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = new Range();
      while (!texts.nextNode().data.includes(word));
      const start = texts.currentNode.data.indexOf(word);
      range.setStart(texts.currentNode, start);
      range.setEnd(texts.currentNode, start + word.length);
      const box = range.getBoundingClientRect();
      return [Math.round(box.y), box.x];
    }"""
    third, fourth = (page.locator(where).evaluate(place, label) for label in labels[2:])
    assert third < fourth


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="reading a PDF needs poppler's `pdftotext`")
def test_every_printed_sheet_names_the_study_and_its_data(both, opened):
    columns = raters({"a": 0.9, "b": 0.7})
    text = "a,b\n" + "".join(f"{a},{b}\n" for a, b in zip(*columns.values(), strict=True))
    _, page = both("/v1/agreement?title=Second+reading&weights=linear&max_disagreements=99", text)
    pdf = opened(page.html).pdf(format="A4")
    sheets = subprocess.check_output(["pdftotext", "-", "-"], input=pdf).decode().split("\f")[:-1]
    checksum = hashlib.sha256(text.encode()).hexdigest()
    assert len(sheets) > 2
    assert all("Second reading" in sheet and checksum[:12] in sheet for sheet in sheets)
    printed = re.sub(r"\s+", " ", " ".join(sheets))
    assert checksum in printed
    assert 'in order: "1", "2", "3", "4" and "5"' in printed


def test_in_a_notebook_the_styles_stay_inside(browser, both):
    page = browser.new_page()
    page.set_content(f"<h1>Notebook</h1>{for_notebook(both(*EXAMPLES['panel'])[0])}")
    size = "heading => getComputedStyle(heading).fontSize"
    assert page.locator("h1").evaluate(size) == "32px"  # the browser's own 2em
    assert page.frame_locator("iframe").locator("h1").evaluate(size) == f"{1.65 * 15}px"
    page.close()

"""A saved report in Chromium: under its own policy, on a phone and on paper."""

import pytest

LABELS = ["W" * 300, "浸潤性小葉癌の疑い" * 9, "سرطان الأقنية الموضعي", "Neurodevelopmental disorder", "x"]
PHONE, A4_LESS_MARGINS = 360, 680


def table(k, labels=None, times=1):
    cells = [[times * (90 if i == j else (i * j) % 4) for j in range(k)] for i in range(k)]
    categories = labels or [f"Diagnosis group {index}" for index in range(k)]
    return {"table": cells, "categories": categories, "weights": "linear"}


REQUESTS = {
    "two": ("agreement", table(2)),
    "long-names": ("agreement", table(5, LABELS) | {"raters": LABELS[:2]}),
    "ten": ("agreement", table(10)),
    "largest-weight-matrix": ("agreement", table(12)),
    "long-counts": ("agreement", table(15, times=1000)),
    "thirty": ("agreement", table(30)),
    "forty": ("agreement", table(40)),
    "undefined": ("agreement", {"table": [[5, 0], [0, 0]]}),
    "panel": (
        "panel",
        {
            "ratings": {name: LABELS[shift:] + LABELS[:shift] for shift, name in enumerate(LABELS)},
            "include_pairwise": True,
            "max_disagreements": 9,
        },
    ),
}


@pytest.mark.parametrize("name", REQUESTS)
def test_nothing_runs_off_a_phone_or_a_sheet(both, visit, tmp_path, name):
    route, body = REQUESTS[name]
    (saved := tmp_path / "report.html").write_text(both(f"/v1/{route}", body)[1].html, "utf-8")
    page = visit(saved.as_uri())
    for media, width in (("screen", PHONE), ("print", A4_LESS_MARGINS)):
        page.emulate_media(media=media)
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") == width, media


def test_a_saved_report_keeps_its_style_and_its_policy(browser, both):
    html = both("/v1/agreement", table(2))[1].html
    page = browser.new_page()
    page.set_content(html.replace("<main>", "<main><script>document.title = 'ran'</script>"))
    assert page.title() == "Inter-rater agreement report"
    assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "15px"
    page.close()

"""Typing and pasting a table of counts."""

import pytest
from playwright.sync_api import expect

from tests.page import steps as do
from tests.page.steps import KAPPA, LINEAR_KAPPA


@pytest.fixture
def grid(page):
    do.tick(page, "Type counts")
    page.get_by_label("Row 1, column 1").focus()
    return page


def test_enter_goes_to_the_next_cell_and_sends_nothing(grid, tmp_path):
    sent = []
    grid.on("request", sent.append)
    grid.get_by_label("Name of category 1").focus()
    grid.keyboard.type("yes\nno\n20\n5\n1,0\n15\n")
    expect(grid.locator("#submit")).to_be_focused()
    assert sent == []

    grid.keyboard.press("Enter")
    expect(grid.locator("#question")).to_contain_text("Row 2, column 1")
    expect(grid.locator("#question")).to_be_focused()
    expect(grid.locator("[aria-invalid]")).to_have_value("1,0")
    grid.get_by_label("Row 2, column 1").fill("10")
    expect(do.report(grid)).to_contain_text(KAPPA)
    expect(grid.locator("[aria-invalid]")).to_have_count(0)
    assert do.run_curl(grid, tmp_path)[1] == do.saved(grid, "Save HTML")


@pytest.mark.parametrize(
    "block", ["8\t2\t\r\n2\t6\t2\r\n\t2\t8\r\n", " 8  2  0\n 2  6  2\n 0  2  8", "8,2,0\n2,6,2\n0,2,8\n"]
)
def test_a_pasted_block_fills_the_grid_and_grows_it(grid, block):
    do.paste_from_clipboard(grid, block)
    do.choose(grid, "Weights", "linear")
    expect(do.report(grid)).to_contain_text(LINEAR_KAPPA)


def test_a_smaller_block_leaves_no_old_count_and_can_be_undone(grid):
    do.paste_from_clipboard(grid, "8\t2\t0\n2\t6\t2\n0\t2\t8")
    do.paste_from_clipboard(grid, "20\t5\n10\t15")
    expect(do.report(grid)).to_contain_text(KAPPA)
    do.press(grid, "typed counts")
    expect(grid.get_by_label("Row 3, column 3")).to_have_value("8")


def test_headings_in_a_block_are_not_taken_for_counts(grid):
    do.paste_from_clipboard(grid, "\t1\t2\n1\t20\t5\n2\t10\t15\n")
    expect(do.report(grid)).to_contain_text(KAPPA)

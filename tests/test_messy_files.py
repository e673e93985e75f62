"""A quick share of `make messy`."""

from benchmarks.messy.trial import trials


def test_saved_studies_end_at_the_right_number_or_at_a_refusal(client):
    outcomes = list(trials(client, range(40)))
    clean, messy = ([each for each in outcomes if each.clean == kind] for kind in (True, False))
    assert [(each.seed, each.way) for each in outcomes if each.verdict == "wrong"] == []
    assert sum(each.verdict == "right" for each in messy) >= 0.95 * len(messy) > 500
    assert sum(each.questions > 0 for each in clean) <= 0.02 * len(clean)

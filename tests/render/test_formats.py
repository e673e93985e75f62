import pytest

from service.render import formats

MINUS = "\N{MINUS SIGN}"


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0.3125, "0.313"),
        (-0.0625, f"{MINUS}0.063"),
        (0.99961, "0.9996"),
        (0.9999999999999998, "1.000"),
        (-0.00004, f"{MINUS}0.00004"),
        (-1e-17, "0.000"),
        (1234.5, "1,234.500"),
        (-1e300, f"{MINUS}1.000e+300"),
    ],
)
def test_decimals(value, text):
    assert formats.decimal(value) == text


def test_an_estimate_never_reads_as_the_bound_of_another_strength():
    assert formats.estimate({"estimate": 0.60004, "strength": "good"}) == "0.60004"
    assert formats.estimate({"estimate": 0.4000000000000001, "strength": "fair"}) == "0.400"
    assert formats.estimate({"estimate": 0.60004}) == "0.600"


def test_a_p_value_stays_on_its_side_of_the_usual_levels():
    assert [formats.p_value(p) for p in (0, 0.00099, 0.0496, 0.05, 1)] == [
        "<0.001",
        "<0.001",
        "0.0496",
        "0.050",
        "1.000",
    ]


def test_a_percentage_reads_as_none_or_all_only_when_it_is():
    shares = [formats.percent(count, 2**53) for count in (0, 1, 2**49, 2**53 - 1, 2**53)]
    assert shares == ["0.0%", "<0.1%", "6.3%", ">99.9%", "100.0%"]


def test_the_confidence_level_is_exact():
    assert [formats.level(level) for level in (0.5, 0.57, 0.9999)] == ["50%", "57%", "99.99%"]

"""Every option. `openapi.yaml` describes the same fields, and a test holds the two together."""

from typing import Any

from service.errors import invalid
from service.limits import EXACT_INTEGERS
from service.options import fields as f
from service.options.bulk import WeightMatrix
from service.options.schema import Declared, an_object
from service.routes import ANALYSES, INSPECT, JOBS
from service.stats import Family
from service.stats.strength import SCALES

WEIGHT_OPTIONS = ("weights", "agreement_weights", "disagreement_weights")
LAYOUTS = ("wide", "long", "table", "counts", "transposed")
_KEY_COLUMNS = 8


def paths(*jobs: str, modes: tuple[str, ...] = ("", "batch", "compare")) -> frozenset[str]:
    """Inspection takes whatever any analysis takes."""
    own = (path for path, route in ANALYSES.items() if route.job in jobs and route.mode in modes)
    return frozenset([*own, INSPECT.path])


ANY, TWO, PANEL, CATEGORICAL = paths(*JOBS), paths("agreement"), paths("panel"), paths("agreement", "panel")
STUDY, COMPARE = paths(*JOBS, modes=("batch", "compare")), paths(*JOBS, modes=("compare",))


class FamilyOptions(Declared):
    r = f.Number[float](0, 1)
    s = f.Number[float](0, 1)
    chance = f.Choice[str](("none", "independent", "pooled"))


class FamilyField(f.Field[Family]):
    as_text = False

    def check(self, value: Any) -> Family:
        family = FamilyOptions.load(an_object(value, FamilyOptions.fields()))
        if "r" not in family.given:
            raise invalid("Give this number.", "r")
        return Family(**family.given)


def _names(about: str, limit: str | int = _KEY_COLUMNS, on: frozenset[str] = ANY) -> f.OneOrMore:
    return f.OneOrMore(f.Name(), about, limit=limit, unique=True, on=on)


class Options(Declared):
    # How a file becomes columns, and columns become ratings. What is absent is proposed.
    separator = f.Mark(1, "what parts the cells of a text file", on=ANY)
    charset = f.Name[str]("the encoding of a text file", default="utf-8", on=ANY)
    sheet = _names("a workbook's sheet; repeated, each is like a file", "max_files")
    skip_lines = f.ListOf(f.Whole(1, EXACT_INTEGERS), "a line to leave out, counted from 1", on=ANY)
    header = f.Flag[bool | None]("whether a row names the columns", on=ANY)
    layout = f.Choice[str | None](LAYOUTS, "what a row is", on=ANY)
    item = _names("the column of ids; repeated for a compound id")
    rater = f.Name[str | None]("the column of raters' names", on=ANY)
    label = _names("the column of labels; repeated, each is a question", "max_analyses")
    raters = f.ListOf(f.Name[str](), "a rater to include, in order", limit="max_raters", unique=True, on=ANY)
    headings = f.Name[str | None]("the pattern of the headings, such as {question}_{rater}", on=STUDY)
    frequency = f.Name[str | None]("the column that counts each row", on=CATEGORICAL)
    # Measurements take it in order to refuse it with the reason.
    cluster = _names("the column of the patient, document or site that items share")
    by = _names("a column whose values each get an analysis", on=STUDY)
    where = f.OneOrMore(f.Condition(), "column:value, to keep only those rows", on=ANY)
    duplicates = f.Choice[str](
        ("error", "first", "last"),
        "which of two differing labels stands",
        default="error",
        on=ANY,
    )

    # The label rules.
    label_separator = f.Mark(8, "what parts several labels in one cell", on=CATEGORICAL)
    missing = f.Missing(f.Label[str](), "a label that means no rating", on=ANY)
    recode = f.Recode("from:to, to read one label as another", default={}, on=ANY)
    categories = f.Categories(
        f.Label[str](),
        "the scale, from low to high",
        limit="max_categories",
        unique=True,
        on=CATEGORICAL,
    )

    # The analysis.
    title = f.Name[str | None]("the study's name")
    confidence = f.Number[float](0.5, 0.9999, "the level of the intervals", default=0.95)
    reference = f.Name[str | None](
        "the rater who is the standard, or majority", on=paths("agreement", "measurements")
    )
    weights = f.Choice[str | None](
        ("none", "linear", "quadratic", "masi", "jaccard"), "the credit for near misses", on=CATEGORICAL
    )
    agreement_weights = WeightMatrix("a matrix of credit", diagonal=1, most=1, on=CATEGORICAL)
    disagreement_weights = WeightMatrix("a matrix of costs", diagonal=0, most=1e300, on=CATEGORICAL)
    scores = f.ListOf(
        f.Number[float](-1e300, 1e300), "each category's position", limit="max_categories", on=CATEGORICAL
    )
    alpha_level = f.Choice[str | None](
        ("nominal", "ordinal", "interval", "ratio"), "the distance for Krippendorff's alpha", on=PANEL
    )
    r = f.ListOf(f.Number[float](0, 1), "a weight of false negatives", default=(0, 0.5, 1), on=TWO)
    families = f.ListOf(FamilyField(), "more of Warrens's category coefficients", on=TWO)
    null_kappa = f.Number[float](-1, 1, "the value that kappa is tested against", default=0, on=TWO)
    strength_scale = f.Choice[str](SCALES, "whose words describe a kappa", default="altman", on=CATEGORICAL)
    include_per_category = f.Flag[bool]("whether to report each category", default=True, on=CATEGORICAL)
    include_pairwise = f.Flag[bool]("whether to report each pair of raters", default=False, on=PANEL)
    max_disagreements = f.Whole(0, EXACT_INTEGERS, "disputed items to list", default=0, on=CATEGORICAL)

    # Comparing.
    coefficient = f.Name[str | None]("the coefficient to compare", on=COMPARE)
    category = f.Label[str | None]("the category whose coefficient is compared", on=COMPARE)
    baseline = f.Name[str | None]("the one analysis to compare the others with", on=COMPARE)

    # Inspecting.
    path = f.Choice[str | None](ANALYSES, "the route that the data are meant for", on=[INSPECT.path])


class Plan(Declared):
    """What a sample size is planned from."""

    kappa = f.Number[float | None](0, 1, "the kappa that you expect")
    shares = f.ListOf(f.Number[float](0, 1), "each category's expected share", limit="max_categories")
    raters = f.Whole(2, 1_000, "how many will rate each item", default=2)
    rate = f.Number[float | None](0, 1, "the sensitivity or other proportion that you expect")
    lower = f.Number[float | None](0, 1, "the value that the interval must clear")
    upper = f.Number[float | None](0, 1, "a value that it must stay under")
    power = f.Number[float](0.5, 0.9999, "the chance of clearing each limit", default=0.8)
    design_effect = f.Number[float](1, 1e6, "how much clusters inflate the variance", default=1)
    confidence = Options.confidence
    title = Options.title

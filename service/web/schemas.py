"""The requests' schemas. `openapi.yaml` describes the same fields, and a test holds the two together."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, ClassVar

from marshmallow import Schema, ValidationError

from service.analysis.options import WEIGHT_OPTIONS
from service.errors import Fault, InputError, at, quoted
from service.limits import EXACT_INTEGERS, Limits
from service.stats import Family
from service.stats.strength import SCALES
from service.web import bulk_fields as bulk
from service.web import fields as f

_KEY_COLUMNS = 8
_COMPANIONS = {
    "row_labels": ("table",),
    "column_labels": ("table",),
    "frequencies": ("pairs",),
    "items": ("ratings", "counts"),
}


def is_given(value: Any) -> bool:
    """Null and empty are absent, since generated clients send them."""
    return value not in (None, [], {})


class StrictSchema(Schema):
    forms: ClassVar[tuple[str, ...]] = ()  # the fields that hold data, of which a request has one

    @classmethod
    def names(cls) -> Mapping[str, Any]:
        return cls._declared_fields

    @classmethod
    def read(cls, document: Any, limits: Limits) -> dict[str, Any]:
        """The fields present, validated."""
        if not isinstance(document, dict):
            raise f.invalid(f"Use a JSON object here, not {quoted(document)}.")
        refuse_unknown(document, cls.names())
        present = {name: value for name, value in document.items() if is_given(value)}
        cls._check_together(present)
        try:
            with f.LimitsContext(limits):
                loaded: dict[str, Any] = _instance(cls, tuple(present)).load(present)
        except ValidationError as error:
            name, (detail, *_) = next(iter(error.messages_dict.items()))
            raise f.invalid(detail, name) from None
        return loaded

    @classmethod
    def _check_together(cls, present: Mapping[str, Any]) -> None:
        forms = [form for form in cls.forms if form in present]
        if cls.forms and len(forms) != 1:
            raise f.invalid(f"Send the data in exactly one of {_names(cls.forms)}.", *forms[1:2])
        for name, owners in _COMPANIONS.items():
            if name in present and forms[0] not in owners:
                raise f.invalid(f"`{name}` does not go with `{forms[0]}`. Leave it out.", name)
        if len(weights := [name for name in WEIGHT_OPTIONS if name in present]) > 1:
            raise f.invalid(f"Give only one of {_names(weights)}.", weights[1])


@lru_cache(maxsize=256)
def _instance(schema: type[StrictSchema], present: tuple[str, ...]) -> Schema:
    """Loading takes time for each field of a schema, given or not, and a batch loads a thousand."""
    return schema(only=[*present, *(name for name, field in schema.names().items() if field.required)])


def _names(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def refuse_unknown(names: Iterable[str], known: Mapping[str, Any]) -> None:
    def fault(name: str) -> Fault:
        near = get_close_matches(name[:40].lower(), list(known), n=1, cutoff=0.7)
        advice = f"Did you mean `{near[0]}`?" if near else f"The fields here are {_names(known)}."
        return Fault("unknown_field", f"{quoted(name)} is not a field here. {advice}", at(name))

    InputError.raise_any(fault(name) for name in names if name not in known)


class FamilySchema(StrictSchema):
    r = f.Number(0, 1, required=True)
    s = f.Number(0, 1)
    chance = f.Choice("none", "independent", "pooled")


class FamilyField(f.Checked[Family]):
    def check(self, value: Any, limits: Limits) -> Family:
        return Family(**FamilySchema.read(value, limits))


class SharedOptions(StrictSchema):
    categories = f.Categories()
    raters = f.ListOf(f.Name(), limit="max_raters", unique=True)
    weights = f.Choice("none", "linear", "quadratic")
    agreement_weights = bulk.WeightMatrix(diagonal=1, most=1)
    disagreement_weights = bulk.WeightMatrix(diagonal=0, most=1e300)
    scores = f.ListOf(f.Number(-1e300, 1e300), limit="max_categories")
    confidence = f.Number(0.5, 0.9999)
    strength_scale = f.Choice(*SCALES)
    missing = f.Missing()
    recode = f.RecodeMap()
    duplicates = f.Choice("error", "first", "last")
    include_per_category = f.Flag()
    max_disagreements = f.Number(0, EXACT_INTEGERS, whole=True)


class AgreementOptions(SharedOptions):
    reference = f.Name()
    r = f.ListOf(f.Number(0, 1))
    families = f.ListOf(FamilyField())
    null_kappa = f.Number(-1, 1)


class PanelOptions(SharedOptions):
    alpha_level = f.Choice("nominal", "ordinal", "interval", "ratio")
    include_pairwise = f.Flag()


class SharedData(StrictSchema):
    ratings = bulk.Columns()
    items = bulk.Column()
    records = bulk.Records()


class AgreementRequest(SharedData, AgreementOptions):
    forms = ("table", "pairs", "ratings", "records")
    table = bulk.CrossTab()
    row_labels = f.ListOf(f.Label(), unique=True)
    column_labels = f.ListOf(f.Label(), unique=True)
    pairs = bulk.Pairs()
    frequencies = bulk.Counts()


class PanelRequest(SharedData, PanelOptions):
    forms = ("ratings", "records", "counts")
    counts = bulk.CountRows()


class AgreementAnalysis(AgreementRequest):
    id = f.Name()


class PanelAnalysis(PanelRequest):
    id = f.Name()


class Unchecked(f.Checked[Any]):
    """A part that is read later with its own schema, so that its faults stay its own."""

    def check(self, value: Any, limits: Limits) -> Any:
        return value


class BatchRequest(StrictSchema):
    defaults = Unchecked()
    analyses = f.ListOf(Unchecked(), limit="max_analyses", required=True)


class CsvOptions(StrictSchema):
    layout = f.Choice("wide", "long", "table")
    header = f.Flag()
    item = f.ListOf(f.Name(), limit=_KEY_COLUMNS, unique=True)
    rater = f.Name()
    label = f.Name()
    by = f.ListOf(f.Name(), limit=_KEY_COLUMNS, unique=True)

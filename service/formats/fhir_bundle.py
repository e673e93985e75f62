"""The Observations in one FHIR Bundle, R4 or R5."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, NamedTuple

import msgspec

from service.errors import InputError, Place, at
from service.formats.values import as_cell

STANDING = ("final", "amended", "corrected")
_LITERAL = re.compile(r"(?:^|/)([A-Z][A-Za-z]+/[^/]+)(?:/_history/[^/]+)?$")
KEYS = ("subject", "specimen", "focus", "encounter", "performer")
Codes = dict[
    str, str
]  # one value in each system that it is coded in, or in its unit; under "", as plain text


class _Coding(msgspec.Struct):
    system: str = "no system"
    code: str = ""


class _Concept(msgspec.Struct):
    coding: list[_Coding] = []
    text: str = ""


class _Identifier(msgspec.Struct):
    system: str = ""
    value: str = ""


class _Reference(msgspec.Struct):
    reference: str = ""
    identifier: _Identifier | None = None
    display: str = ""


class _Quantity(msgspec.Struct):
    value: float | None = None
    comparator: str = ""
    unit: str = ""
    code: str = ""


class _Resource(msgspec.Struct, rename="camel"):
    resource_type: Annotated[str, msgspec.Meta(pattern="^([A-Z][a-z]+)+$")]


class _Status(msgspec.Struct):
    status: Annotated[str, msgspec.Meta(pattern="^[a-z-]+$")]


class _Observation(msgspec.Struct, rename="camel"):
    code: _Concept | None = None
    subject: _Reference | None = None
    specimen: _Reference | None = None
    focus: list[_Reference] = []
    encounter: _Reference | None = None
    performer: list[_Reference] = []
    device: _Reference | None = None
    contained: list[dict[str, Any]] = []
    value_codeable_concept: _Concept | None = None
    value_quantity: _Quantity | None = None


class _Link(msgspec.Struct):
    relation: str = ""
    url: str = ""


class _Entry(msgspec.Struct, rename="camel"):
    full_url: str = ""
    resource: dict[str, Any] = {}


class _Bundle(msgspec.Struct):
    link: list[_Link] = []
    entry: list[_Entry] = []


class Row(NamedTuple):
    entry: int
    keys: tuple[str, ...]
    code: Codes
    value: Codes


class Page(NamedTuple):
    rows: list[Row]
    links: dict[str, str]


def is_bundle(document: Any) -> bool:
    return isinstance(document, dict) and document.get("resourceType") == "Bundle"


def page(document: Any) -> Page:
    if not is_bundle(document):
        raise InputError("invalid_value", "This is no FHIR Bundle. Send a search's result, with its entries.")
    bundle = _checked(document, _Bundle, Place())
    urls = {
        each.full_url: f"{each.resource.get('resourceType')}/{each.resource['id']}"
        for each in bundle.entry
        if each.full_url and "id" in each.resource
    }
    return Page(list(_rows(bundle, urls)), {link.relation: link.url for link in bundle.link})


def _checked(document: Any, kind: type[msgspec.Struct], place: Place) -> Any:
    try:
        return msgspec.convert(document, kind)
    except msgspec.ValidationError as error:
        raise InputError("invalid_value", f"This is not valid FHIR. {error}.", place) from None


def _is_standing_observation(resource: dict[str, Any], place: Place) -> bool:
    """A type or status in a spelling that FHIR forbids is an error, or its rating would be lost unseen."""
    is_observation = _checked(resource, _Resource, place).resource_type == "Observation"
    return bool(is_observation and _checked(resource, _Status, place).status in STANDING)


def _rows(bundle: _Bundle, urls: dict[str, str]) -> Iterator[Row]:
    for index, entry in enumerate(bundle.entry):
        resource, place = entry.resource, at("entry", index, "resource")
        if resource and _is_standing_observation(resource, place):
            each: _Observation = _checked(resource, _Observation, place)
            local = {f"#{inner.get('id')}": as_cell({**inner, "id": None}) for inner in each.contained}
            lists: tuple[Sequence[_Reference | None], ...] = (
                [each.subject],
                [each.specimen],
                each.focus,
                [each.encounter],
                each.performer or [each.device],
            )
            keys = tuple(_named([_target(one, local, urls) for one in several if one]) for several in lists)
            yield Row(index, keys, _codes(each.code), _value(each, resource))


def _target(reference: _Reference, local: dict[str, str], urls: dict[str, str]) -> str:
    """The same for every way to refer to one resource. A contained one is known by its content."""
    if url := reference.reference:
        return local.get(url) or (literal[1] if (literal := _LITERAL.search(url)) else urls.get(url, url))
    known = reference.identifier
    return f"{known.system}|{known.value}".lstrip("|") if known and known.value else reference.display


def _named(targets: list[str]) -> str:
    """A reader is the same with or without their laboratory beside them."""
    people = [target for target in targets if not target.startswith("Organization/")]
    return " + ".join(sorted(people or targets))


def _codes(concept: _Concept | None) -> Codes:
    if not concept:
        return {}
    codes = {coding.system: coding.code for coding in concept.coding if coding.code}
    return codes | {"": concept.text} if concept.text else codes


def _value(observation: _Observation, resource: dict[str, Any]) -> Codes:
    if "dataAbsentReason" in resource:
        return {}
    if amount := observation.value_quantity:
        units = list(filter(None, (amount.code, amount.unit))) or [""]
        return {} if amount.value is None else dict.fromkeys(units, amount.comparator + as_cell(amount.value))
    if observation.value_codeable_concept:
        return _codes(observation.value_codeable_concept)
    others = [value for key, value in resource.items() if key.startswith("value")]
    return {"": as_cell(others[0])} if others else {}

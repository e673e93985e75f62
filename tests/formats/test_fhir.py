"""Bundles in the shapes that the FHIR pages on Observation, references and paging allow."""

import pytest

from service import InputError, agreement, batch
from tests.formats.support import (
    FIRST,
    KAPPA,
    SECOND,
    columns_of,
    first_suggestion,
    kappa_and_n,
    opened,
    saved,
)


def concept(**codes):
    return {"coding": [{"system": system, "code": code} for system, code in codes.items()]}


def observation(item=0, reader="a", **more):
    return {
        "resourceType": "Observation",
        "status": "final",
        "code": concept(loinc="grade"),
        "subject": {"reference": f"Patient/{item // 2}"},
        "specimen": {"reference": f"Specimen/{item}"},
        "performer": [{"reference": f"Practitioner/{reader}"}],
    } | more


def readings(**more):
    return [
        observation(
            item, reader, valueCodeableConcept=concept(**{reader: reader + label}, common=label), **more
        )
        for reader, labels in (("a", FIRST), ("b", SECOND))
        for item, label in enumerate(labels)
    ]


def bundle(resources, **links):
    entries = [{"fullUrl": f"urn:uuid:{each.get('id')}", "resource": each} for each in resources]
    links = [{"relation": relation, "url": url} for relation, url in links.items()]
    return {"resourceType": "Bundle", "entry": entries, "link": links}


def column(name, *resources):
    return columns_of(opened(bundle(resources), "a.json"))[name]


def test_a_bundle_needs_no_option(tmp_path):
    others = [observation(status=status, valueString="z") for status in ("preliminary", "entered-in-error")]
    files = saved(tmp_path, {"a.json": bundle([*readings(), *others, {"resourceType": "Patient"}])})
    assert kappa_and_n(files) == pytest.approx((KAPPA, 6))


@pytest.mark.parametrize(
    "slip",
    [
        {"resourceType": "OBSERVATION"},
        {"resourceType": "Observation "},
        {"status": "Final"},
        {"status": None},
    ],
)
def test_a_misspelled_type_or_status_loses_no_rating(tmp_path, slip):
    first, *rest = readings()
    with pytest.raises(InputError, match=f"not valid FHIR.*{next(iter(slip))}"):
        agreement(saved(tmp_path, {"a.json": bundle([first | slip, *rest])}))


def test_every_way_to_refer_to_one_specimen():
    urls = ["Specimen/s1", "https://example.org/fhir/Specimen/s1", "Specimen/s1/_history/2", "urn:uuid:s1"]
    resources = [observation(specimen={"reference": url}) for url in urls]
    assert set(column("specimen", *resources, {"resourceType": "Specimen", "id": "s1"})) == {"Specimen/s1"}


def test_performers():
    reader, lab = {"reference": "Practitioner/a"}, {"reference": "Organization/lab"}
    known = {"identifier": {"system": "npi", "value": "7"}}
    resources = [
        observation(performer=each, device={"display": "Model"}) for each in ([lab, reader], [known], [])
    ]
    assert column("performer", *resources) == ["Practitioner/a", "npi|7", "Model"]
    contained = [
        observation(performer=[{"reference": "#p"}], contained=[{"id": "p", "name": n}]) for n in "ab"
    ]
    assert len(set(column("performer", *contained))) == 2


def test_values():
    values = [{"valueBoolean": False}, {"valueInteger": 0}, {"valueString": "x"}, {"dataAbsentReason": {}}]
    assert column("value", *(observation(**each) for each in values)) == ["false", "0", "x", ""]
    amounts = [{"value": 2.0, "code": "mm"}, {"value": 0.5, "unit": "mm", "comparator": "<"}]
    assert column("value", *(observation(valueQuantity=each) for each in amounts)) == ["2", "<0.5"]


@pytest.mark.parametrize(
    "values",
    [
        [{"valueCodeableConcept": concept(one="1")}, {"valueCodeableConcept": concept(other="1")}],
        [{"valueQuantity": {"value": 1, "code": unit}} for unit in ("mm", "cm")],
    ],
)
def test_values_need_one_system_or_unit(values):
    with pytest.raises(InputError, match="no coding system or unit in common"):
        column("value", *(observation(**each) for each in values))


def test_each_code_is_a_question(tmp_path):
    files = saved(tmp_path, {"a.json": bundle(readings() + readings(code={"text": "margin"}))})
    assert first_suggestion(agreement, files)["path"] == "/v1/agreement/batch"
    assert [(each.id, each.report.n) for each in batch(agreement, files).results] == [
        ("grade", 6),
        ("margin", 6),
    ]
    assert kappa_and_n(files, where=["code:margin"]) == pytest.approx((KAPPA, 6))


def test_the_pages_of_a_search(tmp_path):
    resources = readings()
    first, second, third = saved(
        tmp_path,
        {
            "1.json": bundle(resources[:6], self="search", next="2"),
            "2.json": bundle(resources[6:9], self="2", next="3", previous="1"),
            "3.json": bundle(resources[9:], self="3", previous="2"),
        },
    )
    assert kappa_and_n([third, first, second]) == pytest.approx((KAPPA, 6))
    for pages in ([first], [first, third], [second, third]):
        with pytest.raises(InputError) as raised:
            agreement(pages)
        assert raised.value.code == "incomplete_bundle"


def test_a_malformed_observation_is_placed():
    with pytest.raises(InputError, match="performer") as raised:
        column("value", observation(), observation(performer="a"))
    assert raised.value.errors[0]["pointer"] == "/entry/1/resource"

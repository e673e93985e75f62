import pytest

from tests.support.cases import CASES, assert_same, body_of, find, following
from tests.support.contract import check_reply


def send(server, case):
    body, content_type = body_of(case)
    reply = server.send(case["path"], body, {"Content-Type": content_type})
    check_reply(case["path"], reply.status, reply.headers.get_content_type(), reply.json)
    return reply


@pytest.mark.parametrize("case", CASES, ids=[case["id"] for case in CASES])
def test_case_holds_under_gunicorn(server, case):
    reply = send(server, case)
    for _ in range(4 * case.get("may_ask", False)):
        if reply.status >= 400 and reply.json.get("suggestions"):
            case = following(case, reply.json["suggestions"][0])
            reply = send(server, case)
    if reply.status == 422 and case.get("may_refuse"):
        return
    document = reply.json

    assert reply.status == case.get("status", 200), document
    if "error" in case:
        assert case["error"] in [error["code"] for error in document["errors"]]
    assert set(case.get("notes", [])) <= {note["code"] for note in document.get("notes", [])}
    for pointer, expected in case.get("expect", {}).items():
        got = find(document, pointer)
        if expected == "*":
            assert got, pointer
        else:
            tolerance = max(case.get("tolerance", 1e-9), 1e-6 if pointer.endswith("/ci") else 0)
            assert_same({pointer: got}, {pointer: expected}, tolerance)

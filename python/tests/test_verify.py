import asyncio
import json
import pickle
from concurrent.futures import ThreadPoolExecutor

import anthropic
import pytest
from calls import (
    ANSWER,
    CITED,
    EXAMPLES,
    LEASE,
    PDF,
    QUOTES,
    REQUEST,
    SCRIPT,
    TEXT,
    asking,
    assert_whole,
    positions,
    problems,
)

import citetrail
from citetrail.testing import assert_cited

SOUND, FAULTY = (json.loads((EXAMPLES / name).read_bytes()) for name in ("lease.json", "faulty.json"))


def test_takes_every_form_of_the_sdks_response(simulate):
    simulate(script=SCRIPT)
    messages = anthropic.Anthropic().messages
    request = {**REQUEST, "system": anthropic.omit}
    message = messages.create(**request)
    with messages.stream(**request) as stream:
        events = list(stream)
    raw = messages.with_raw_response.create(**request)
    for response in (
        message,
        message.to_dict(),
        messages.create(**request, stream=True),
        stream,
        events,
        raw,
    ):
        assert_whole(citetrail.verify(request, response))


def test_takes_the_async_clients_too(simulate):
    simulate(script=SCRIPT)

    async def reports():
        messages = anthropic.AsyncAnthropic().messages
        responses = [
            await messages.create(**REQUEST),
            await messages.create(**REQUEST, stream=True),
            await messages.with_raw_response.create(**REQUEST),
        ]
        with pytest.raises(citetrail.CitetrailError, match="averify"):
            citetrail.verify(REQUEST, responses[1])
        async with messages.stream(**REQUEST) as stream:
            return await asyncio.gather(*(citetrail.averify(REQUEST, each) for each in [*responses, stream]))

    for report in asyncio.run(reports()):
        assert_whole(report)


def test_spans_slice_python_strings(simulate):
    simulate(script=SCRIPT)
    report = citetrail.verify(REQUEST, anthropic.Anthropic().messages.create(**REQUEST))
    for spanned in (report.claims, report.citations):
        assert [report.answer[each.span.start : each.span.end] for each in spanned] == QUOTES
    place = report.citations[1].passage.range
    assert LEASE[place.start : place.end] == "Rent is 900."
    assert report.to_dict()["claims"][1]["span"]["start"] == report.claims[1].span.start + 2


def test_a_follow_up_may_hold_the_sdks_blocks_and_a_path(simulate):
    simulate()
    create = anthropic.Anthropic().messages.create
    request = asking({**PDF, "source": {**PDF["source"], "data": EXAMPLES / "lease.pdf"}})
    request["messages"] += [
        {"role": "assistant", "content": create(**request).content},
        {"role": "user", "content": "What is the notice?"},
    ]
    assert [each.rule for each in citetrail.lint(request) if each.severity == "error"] == ["replayed-file-id"]
    with pytest.raises(anthropic.BadRequestError, match="file_id"):
        create(**request)
    request["messages"][1]["content"] = "It is in the lease."
    assert set(positions(citetrail.verify(request, create(**request)))) == {"exact"}


def test_a_stream_that_was_cut_off_fails(simulate):
    simulate(script=SCRIPT, faults=["cut-off"])
    with anthropic.Anthropic().messages.stream(**REQUEST) as stream:
        report = citetrail.verify(REQUEST, stream)
    assert (report.complete, report.outcome) == (False, "failed")


@pytest.mark.parametrize("copy", [LEASE, LEASE.encode()])
def test_a_local_copy_stands_in_for_a_file(simulate, copy):
    simulate()
    message = anthropic.Anthropic().messages.create(**asking(TEXT))
    request = asking({"type": "document", "source": {"type": "file", "file_id": "file_1"}, **CITED})
    assert positions(citetrail.verify(request, message)) == ["unchecked"]
    assert positions(citetrail.verify(request, message, sources={0: copy})) == ["exact"]


def test_options_apply_and_ids_come_back():
    errors = {each.rule: "note" for each in citetrail.verify(FAULTY).findings}
    report = citetrail.verify(FAULTY, rules=errors, ids={"trace_id": "t", "row": 3})
    assert (report.ok, problems(report), report.ids) == (True, [], {"trace_id": "t", "row": 3})
    assert "ids" not in FAULTY


@pytest.mark.parametrize(
    ("arguments", "options", "words"),
    [
        (({"messages": []},), {}, "unknown shape"),
        (("text",), {}, "not a call"),
        (({"messages": iter([])}, SOUND["response"]), {}, "used up"),
        ((SOUND,), {"stric": True}, "options.stric is not known"),
    ],
)
def test_misuse_is_explained(arguments, options, words):
    with pytest.raises(citetrail.CitetrailError, match=words):
        citetrail.verify(*arguments, **options)


def test_each_thread_gets_its_own_report():
    with ThreadPoolExecutor(16) as threads:
        reports = threads.map(
            lambda row: citetrail.verify([SOUND, FAULTY][row % 2], ids={"row": row}), range(64)
        )
    assert [(each.ids["row"], each.ok) for each in reports] == [(row, row % 2 == 0) for row in range(64)]


def test_a_report_survives_pickling_and_shows_text_as_text():
    response = {**SOUND["response"], "content": [{"type": "text", "text": "<img src=x onerror=alert(1)>"}]}
    report = citetrail.verify(SOUND["request"], response)
    copy = pickle.loads(pickle.dumps(report))
    assert copy == report
    assert "&lt;img" in copy._repr_html_()
    assert "<img" not in copy._repr_html_()


def test_the_assertion_passes_only_what_was_shown(simulate):
    simulate(script=[ANSWER, [*ANSWER, " The flat has a large garden."]])
    create = anthropic.Anthropic().messages.create
    assert assert_cited(REQUEST, create(**REQUEST))
    with pytest.raises(AssertionError, match="quantity-conflict"):
        assert_cited(FAULTY, allow_review=True)
    doubtful = citetrail.verify(REQUEST, create(**REQUEST))
    assert not assert_cited(doubtful, allow_review=True)
    with pytest.raises(AssertionError, match="uncited-claim"):
        assert_cited(doubtful)

import asyncio
import io
import json
import subprocess
import sys
import threading

import anthropic
import httpx2
import pytest
from calls import REQUEST, SCRIPT, asking, assert_whole, problems
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

import citetrail
from citetrail import _background


def watched(client=None, **options):
    reports = []
    client = client or anthropic.Anthropic()
    citetrail.watch(client, on_report=reports.append, **options)

    def settled():
        assert citetrail.flush(30)
        return reports

    return client, settled


def test_checks_and_logs_each_call_once_streamed_or_not(simulate):
    simulate(script=SCRIPT, faults=[{"type": 529, "first": 1}])
    log = io.StringIO()
    client, settled = watched(watched()[0], log=log, ids={"app": "test"})
    message = client.messages.create(**REQUEST)
    list(client.with_options(timeout=30).messages.create(**REQUEST, stream=True))
    with client.beta.messages.stream(**REQUEST) as stream:
        assert "".join(stream.text_stream) == "".join(
            each.text for each in message.content if each.type == "text"
        )
    client.messages.count_tokens(model=REQUEST["model"], messages=REQUEST["messages"])

    reports = settled()
    assert len(reports) == 3
    for report in reports:
        assert_whole(report)
    assert reports[0].ids == {"request_id": message._request_id, "app": "test"}
    assert [citetrail.verify(json.loads(line)) for line in log.getvalue().splitlines()] == reports
    assert "dummy-key" not in log.getvalue()


def test_an_async_client_with_an_async_callback(simulate):
    simulate(script=SCRIPT)

    async def reports():
        queue = asyncio.Queue()
        client = citetrail.watch(anthropic.AsyncAnthropic(), on_report=queue.put)
        await client.messages.create(**REQUEST)
        async with client.messages.stream(**REQUEST) as stream:
            await stream.until_done()
        async with client.messages.stream(**REQUEST) as stream:
            await anext(stream)
        return [await asyncio.wait_for(queue.get(), 30) for _ in range(3)]

    whole, streamed, _left_early = asyncio.run(reports())
    assert_whole(whole)
    assert_whole(streamed)


def test_a_stream_that_is_left_early_is_incomplete(simulate):
    simulate(script=SCRIPT, delay=200)
    client, settled = watched()
    with client.messages.stream(**REQUEST) as stream:
        next(stream)
    assert [problems(report) for report in settled()] == [["stream-cut-off"]]


def test_the_calls_own_errors_still_reach_the_caller(simulate):
    simulate(script=SCRIPT, faults=["disconnect"], delay=5)
    client, settled = watched()
    with pytest.raises(anthropic.APIConnectionError):
        list(client.messages.create(**REQUEST, stream=True))
    with pytest.raises(anthropic.BadRequestError):
        client.messages.create(**REQUEST, extra_body={"temperature": 0})
    assert [report.findings[0].rule for report in settled()] == ["stream-cut-off", "api-error"]


def test_by_default_it_warns_and_is_silent_about_calls_with_no_sources(simulate, caplog):
    simulate(faults=["drop-citations"])
    client = citetrail.watch(anthropic.Anthropic())
    client.messages.create(**asking(question="Hello"))
    citetrail.flush()
    assert "citetrail:" not in caplog.text
    client.messages.create(**REQUEST)
    citetrail.flush()
    assert "citetrail: error no-citations" in caplog.text


def test_a_slow_check_never_holds_a_call_up_and_the_backlog_is_bounded(simulate, monkeypatch):
    simulate(script=SCRIPT)
    monkeypatch.setattr(_background, "MOST_BYTES", 1)
    release, errors = threading.Event(), []
    client = citetrail.watch(
        anthropic.Anthropic(), on_report=lambda _: release.wait(30), on_error=errors.append
    )
    for _ in range(2):
        assert client.messages.create(**REQUEST).stop_reason == "end_turn"
    assert not citetrail.flush(0)
    release.set()
    assert (citetrail.flush(30), [error.code for error in errors]) == (True, ["busy"])


def test_no_failure_of_its_own_reaches_the_call(simulate, monkeypatch, caplog):
    simulate(script=SCRIPT)
    monkeypatch.setenv("PATH", "")
    log = io.StringIO()
    log.close()
    client, settled = watched(verifier=citetrail.Verifier(), log=log, on_error=lambda _: 1 / 0)
    assert client.messages.create(**REQUEST).stop_reason == "end_turn"
    assert settled() == []
    assert "closed file" in caplog.text
    assert "`node` is not on the PATH" in caplog.text


def test_a_script_that_ends_at_once_still_gets_its_report(simulate):
    simulate(script=SCRIPT)
    script = f"""
import anthropic, citetrail
client = citetrail.watch(anthropic.Anthropic(), on_report=lambda report: print(report.outcome))
client.messages.create(**{REQUEST!a})
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "passed\n"


def test_a_span_started_by_the_callback_is_a_child_of_the_call(simulate):
    simulate(script=SCRIPT)
    exporter, provider = InMemorySpanExporter(), TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(exporter))

    def record(report):
        provider.get_tracer("app").start_span("check", attributes=report.ids).end()

    client = anthropic.Anthropic(open_telemetry={"tracer_provider": provider})
    citetrail.watch(client, on_report=record).messages.create(**REQUEST)
    citetrail.flush()
    check, call = sorted(exporter.get_finished_spans(), key=lambda span: span.name != "check")
    assert check.parent.span_id == call.context.span_id
    assert check.attributes["trace_id"] == f"{call.context.trace_id:032x}"


@pytest.mark.parametrize(
    ("platform", "credentials"),
    [
        (anthropic.AnthropicBedrock, {"api_key": "dummy-key", "aws_region": "us-east-1"}),
        (anthropic.AnthropicVertex, {"access_token": "dummy-key", "region": "global", "project_id": "test"}),
    ],
)
def test_the_clients_of_other_platforms(simulate, platform, credentials):
    url = simulate(script=SCRIPT)
    message = anthropic.Anthropic().messages.create(**REQUEST).to_dict()
    http = httpx2.Client(transport=httpx2.MockTransport(lambda _: httpx2.Response(200, json=message)))
    client, settled = watched(platform(base_url=url, http_client=http, **credentials))
    client.messages.create(**REQUEST)
    (report,) = settled()
    assert_whole(report)

"""The real libraries call the simulator, and what they log is given to `citetrail verify`."""

import asyncio
import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from queue import Queue

import anthropic
import langsmith
import litellm
import pytest
from calls import (
    ANSWER,
    CITED,
    DOCUMENTS,
    EXAMPLES,
    LEASE,
    MODEL,
    PDF,
    PDF_DATA,
    REQUEST,
    SCRIPT,
    asking,
    assert_whole,
    positions,
    problems,
)
from langchain_anthropic import ChatAnthropic
from langchain_core.load import dumpd
from langchain_core.messages import HumanMessage
from langchain_core.tracers.langchain import wait_for_all_tracers
from langsmith.wrappers import wrap_anthropic
from litellm.integrations.custom_logger import CustomLogger
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

import citetrail

litellm.telemetry = False
streamed_or_not = pytest.mark.parametrize("stream", [False, True], ids=["whole", "streamed"])


def checked(record):
    """The library's Report, once the command has agreed with it."""
    line = json.dumps(record, default=str)
    command = [sys.executable, "-m", "citetrail", "verify", "-", "--format", "jsonl"]
    printed = json.loads(subprocess.run(command, input=line, capture_output=True, text=True).stdout)
    report = citetrail.verify(record)
    assert printed | {"origin": None} == report.to_dict() | {"origin": None}
    return report


class TestLiteLLM:
    @pytest.fixture(scope="class")
    @classmethod
    def payloads(cls):
        queue = Queue()

        class Logger(CustomLogger):
            def log_success_event(self, kwargs, *_, **__):
                queue.put(kwargs["standard_logging_object"])

            async def async_log_success_event(self, kwargs, *_, **__):
                self.log_success_event(kwargs)

            log_failure_event = log_success_event

        litellm.callbacks = [Logger()]
        return queue

    def complete(self, request, stream=False):
        response = litellm.completion(**request | {"model": f"anthropic/{MODEL}"}, stream=stream)
        return list(response) if stream else response

    def test_a_completion_keeps_everything(self, simulate, payloads):
        simulate(script=SCRIPT)
        assert_whole(citetrail.verify(DOCUMENTS, self.complete(DOCUMENTS)))
        payload = payloads.get(timeout=30)
        report = checked(payload)
        assert_whole(report)
        assert report.ids["trace_id"] == payload["trace_id"]

    def test_a_stream_keeps_its_citations_but_not_their_words(self, simulate, payloads):
        simulate(script=SCRIPT)
        chunks = self.complete(DOCUMENTS, stream=True)
        for report in (citetrail.verify(DOCUMENTS, chunks), checked(payloads.get(timeout=30))):
            assert (positions(report), problems(report)) == (["exact"] * 4, ["client-lost-spans"])

    @streamed_or_not
    def test_its_messages_endpoint(self, simulate, payloads, stream):
        simulate(script=SCRIPT)

        async def logged():
            request = REQUEST | {"model": f"anthropic/{MODEL}", "stream": stream}
            response = await litellm.anthropic.messages.acreate(**request)
            body = b"".join([chunk async for chunk in response]) if stream else response
            assert_whole(await citetrail.averify(REQUEST, body))
            return await asyncio.to_thread(payloads.get, timeout=30)

        assert positions(checked(asyncio.run(logged()))) == ["exact"] * 4

    def test_a_pdf_that_it_left_out_needs_a_local_copy(self, simulate, payloads):
        simulate()
        self.complete(asking(PDF))
        payload = payloads.get(timeout=30)
        report = checked(payload)
        assert (report.ok, report.findings[0].rule) == (False, "log-lost-document")
        assert positions(citetrail.verify(payload, sources={0: EXAMPLES / "lease.pdf"})) == ["exact"]

    def test_a_failed_call(self, simulate, payloads):
        simulate(faults=[400])
        with pytest.raises(litellm.BadRequestError):
            self.complete(DOCUMENTS)
        assert problems(checked(payloads.get(timeout=30))) == ["api-error"]


class TestLangChain:
    @streamed_or_not
    @pytest.mark.parametrize("version", ["v0", "v1"])
    def test_native_and_standard_blocks(self, simulate, version, stream):
        simulate(script=SCRIPT)
        chat = ChatAnthropic(model=MODEL, output_version=version)
        messages = [HumanMessage(REQUEST["messages"][0]["content"])]
        pieces = list(chat.stream(messages)) if stream else [chat.invoke(messages)]
        answer = sum(pieces[1:], pieces[0])
        standard = [{"role": "user", "content": messages[0].content_blocks}]
        assert_whole(citetrail.verify(messages, pieces))
        assert_whole(citetrail.verify(standard, answer.content_blocks))
        assert_whole(checked({"request": dumpd(messages), "response": dumpd(answer)}))

    @pytest.mark.parametrize(
        "block",
        [
            {"type": "file", "base64": PDF_DATA, "mime_type": "application/pdf"},
            {"type": "text-plain", "text": LEASE, "mime_type": "text/plain"},
        ],
        ids=["pdf", "text"],
    )
    def test_standard_files(self, simulate, block):
        simulate()
        messages = [HumanMessage([block | {"extras": CITED | {"title": "Lease"}}, "What is the rent?"])]
        report = citetrail.verify(messages, ChatAnthropic(model=MODEL, output_version="v1").invoke(messages))
        assert (positions(report), problems(report)) == (["exact"], [])


class TestLangSmith:
    @pytest.fixture
    def runs(self):
        """The runs that LangSmith's client sends, to a server of our own."""
        runs = {}

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                run = json.loads(self.rfile.read(int(self.headers["content-length"])))
                runs.setdefault(run["id"], {}).update({key: value for key, value in run.items() if value})
                self.send_response(202)
                self.end_headers()

            do_PATCH = do_POST

        with HTTPServer(("127.0.0.1", 0), Handler) as server:
            threading.Thread(target=server.serve_forever, args=[0.01]).start()
            url = f"http://127.0.0.1:{server.server_port}"
            client = langsmith.Client(
                url, api_key="dummy-key", auto_batch_tracing=False, info={"version": "0"}
            )
            with langsmith.tracing_context(enabled=True, client=client):
                yield runs.values()
            server.shutdown()

    def test_its_wrapper_streamed_or_not(self, simulate, runs):
        simulate(script=SCRIPT)
        messages = wrap_anthropic(anthropic.Anthropic()).messages
        messages.create(**REQUEST, system="Be brief.")
        list(messages.create(**REQUEST, stream=True))
        with messages.stream(**REQUEST) as stream:
            list(stream.text_stream)
        assert len(runs) == 3
        for run in runs:
            report = checked(run)
            assert_whole(report)
            assert report.ids["trace_id"] == run["trace_id"]

    def test_its_wrapper_drops_the_citations_beside_a_tool_call(self, simulate, runs):
        call = {"type": "tool_use", "id": "toolu_1", "name": "note", "input": {}}
        simulate(script=[{"content": [*ANSWER, call], "stop_reason": "tool_use"}])
        wrap_anthropic(anthropic.Anthropic()).messages.create(**REQUEST)
        (run,) = runs
        assert "client-lost-citations" in problems(checked(run))

    @streamed_or_not
    def test_a_langchain_model(self, simulate, runs, stream):
        simulate(script=SCRIPT)
        chat = ChatAnthropic(model=MODEL, output_version="v1")
        list(chat.stream(REQUEST["messages"])) if stream else chat.invoke(REQUEST["messages"])
        wait_for_all_tracers()
        (run,) = runs
        assert_whole(checked(run))


@streamed_or_not
def test_the_sdks_spans_are_refused_by_name(simulate, stream):
    simulate(script=SCRIPT)
    exporter, provider = InMemorySpanExporter(), TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    tracing = {"tracer_provider": provider, "traces": {"content_mode": "content"}}
    list(anthropic.Anthropic(open_telemetry=tracing).messages.create(**REQUEST, stream=stream))
    (span,) = exporter.get_finished_spans()
    assert "What is the rent?" in span.attributes["gen_ai.input.messages"]
    assert not any(word in span.to_json() for word in ("cited_text", "Notice is 30 days"))
    with pytest.raises(citetrail.CitetrailError, match="OpenTelemetry span"):
        citetrail.verify(json.loads(span.to_json()))

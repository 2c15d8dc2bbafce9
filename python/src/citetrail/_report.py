import json
from collections.abc import Callable
from typing import Any, Literal, Self

from ._decode import decode
from .types import ReportFields

Format = Literal["html", "page", "markdown", "text"]
Language = Literal["en", "zh"]
Renderer = Callable[[dict[str, Any]], str]


class Report(ReportFields):
    """The result of checking one call. `outcome` is `passed`, `review` or `failed`."""

    @classmethod
    def _load(cls, raw: bytes, renderer: Renderer | None = None) -> Self:
        data = json.loads(raw)
        report = decode(cls, data, data["answer"])
        vars(report).update(_raw=raw, _renderer=renderer)
        return report

    def to_dict(self) -> dict[str, Any]:
        """The Report as the command and the viewer read it. Its spans count UTF-16 units."""
        data: dict[str, Any] = json.loads(vars(self)["_raw"])
        return data

    def render(self, format: Format = "html", *, language: Language | None = None) -> str:
        """`html` is a fragment that needs no script, and `page` a whole file with the viewer."""
        from ._verifier import default_verifier

        renderer: Renderer = vars(self)["_renderer"] or default_verifier._render
        return renderer(
            {"report": self.to_dict(), "format": format} | ({"language": language} if language else {})
        )

    def _repr_html_(self) -> str:
        return self.render()

    def __bool__(self) -> bool:
        """So that `assert verify(...)` cannot pass by accident."""
        return self.outcome == "passed"

    def __reduce__(self) -> tuple[Callable[[bytes], Self], tuple[bytes]]:
        return self._load, (vars(self)["_raw"],)

import re
import subprocess
import sys
from pathlib import Path

README = Path(__file__).parents[1] / "README.md"


def test_the_examples_run_in_order(simulate):
    simulate()
    blocks = re.findall(
        r"^```python\n(.*?)^```", README.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
    )
    script = "\n".join([*blocks, "test_the_rent_is_cited()"])
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.startswith("passed\nconsistent The rent is 900 a month.\n")
    assert "passed {'request_id': 'req_" in printed
    assert "{'trace_id': '4bf92f35'} []" in printed

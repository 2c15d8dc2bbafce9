import re
import shutil
import subprocess
from pathlib import Path

from ._error import CitetrailError

_OLDEST = (20, 19)
_NEXT = "Install it from https://nodejs.org, or set CITETRAIL_URL to the address of `citetrail serve --api`."


def command() -> list[str]:
    """What starts the `citetrail` command."""
    needs = f"citetrail needs Node {_OLDEST[0]}.{_OLDEST[1]} or later"
    node = shutil.which("node")
    if not node:
        raise CitetrailError("node-missing", f"{needs}, and `node` is not on the PATH.", _NEXT)
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    if tuple(map(int, re.findall(r"\d+", version))) < _OLDEST:
        raise CitetrailError("node-too-old", f"{needs}, and {node} is {version or 'broken'}.", _NEXT)
    here = Path(__file__).parent
    # An editable install has no copy of its own, and uses the checkout's.
    package = here / "_npm" if (here / "_npm").is_dir() else here.parents[2]
    return [node, str(package / "dist" / "cli.js")]

"""The `citetrail` command."""

import os
import subprocess
import sys

from ._error import CitetrailError
from ._node import command


def main() -> int:
    try:
        arguments = [*command(), *sys.argv[1:]]
    except CitetrailError as error:
        print(f"citetrail: {error}", file=sys.stderr)
        return 2
    # Where it can, Node takes this process over, so that signals reach it.
    if os.name == "posix":
        os.execv(arguments[0], arguments)
    return subprocess.call(arguments)


if __name__ == "__main__":
    sys.exit(main())

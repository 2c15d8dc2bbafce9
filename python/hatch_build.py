"""Puts the built npm package and its dependencies into the wheel, so that it needs only Node."""

import json
import platform
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

CHECKOUT = Path(__file__).resolve().parent.parent
NEVER_RUN = (".map", ".ts", ".mts", ".cts")


class NodePackage(BuildHookInterface):
    def initialize(self, version, build_data):
        node = shutil.which("node")
        if not node:
            raise SystemExit("citetrail needs Node 20.19 or later, and `node` is not on the PATH.")
        subprocess.run([node, "scripts/ready.mjs"], cwd=CHECKOUT, check=True)
        if version == "editable":
            return
        for path in files():
            build_data["force_include"][str(CHECKOUT / path)] = f"citetrail/_npm/{path.as_posix()}"
        build_data["pure_python"] = False
        build_data["tag"] = "py3-none-" + sysconfig.get_platform().replace("-", "_").replace(".", "_")


def files() -> Iterator[Path]:
    """What `npm install` would leave, without types and other platforms' binaries."""
    manifest = json.loads((CHECKOUT / "package.json").read_bytes())
    locked = json.loads((CHECKOUT / "package-lock.json").read_bytes())["packages"]
    needed = [name for name, entry in locked.items() if name and not entry.keys() & {"dev", "devOptional"}]
    yield from map(Path, ["package.json", "LICENSE"])
    for root in (CHECKOUT / name for name in manifest["files"] + needed):
        for file in root.rglob("*") if root.is_dir() else [root]:
            # A package inside another has an entry of its own.
            is_nested = "node_modules" in file.relative_to(root).parts
            if file.is_file() and not (is_nested or file.name.endswith(NEVER_RUN) or is_foreign(file)):
                yield file.relative_to(CHECKOUT)


def is_foreign(file: Path) -> bool:
    """The reader's runtime comes with a binary for each platform, as napi-v3/PLATFORM/ARCHITECTURE/FILE."""
    architecture = "arm64" if platform.machine().lower() in ("arm64", "aarch64") else "x64"
    return file.parts[-4].startswith("napi-") and file.parts[-3:-1] != (sys.platform, architecture)

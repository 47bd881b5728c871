"""Runs clang-tidy on the named source files, or on all, skipping those that passed unchanged before.

Usage, after a build: tidy.py BUILD_FOLDER [FILE...]
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "boxwright-tidy"
# Clang can read neither GCC's precompiled headers nor all of its flags.
GCC_ONLY = re.compile(r"-Winvalid-pch|-include \S+cmake_pch\.hxx|-mno-direct-extern-access|-Wshadow=local")
OWN_INCLUDE = re.compile(r'^#include "(.+\.h)"', re.MULTILINE)


def with_own_headers(source: Path) -> set[Path]:
    found = {source}
    waiting = [source]
    while waiting:
        new = {ROOT / name for name in OWN_INCLUDE.findall(waiting.pop().read_text())} - found
        found |= new
        waiting += new
    return found


def check(source: Path, command: str, version: str) -> bool:
    compiler, *flags = shlex.split(GCC_ONLY.sub("", command))
    flags = flags[: flags.index("-o")]
    inputs = [*sorted(with_own_headers(source)), ROOT / ".clang-tidy", ROOT / "pixi.toml"]
    key = version + " ".join(flags).replace(str(ROOT), "") + "".join(path.read_text() for path in inputs)
    stamp = PASSED / hashlib.sha256(key.encode()).hexdigest()
    if stamp.exists():
        return True

    # The standard library must be the one that the compiler of the build uses.
    gcc = Path(subprocess.check_output([compiler, "-print-libgcc-file-name"], text=True)).parent
    sysroot = subprocess.check_output([compiler, "-print-sysroot"], text=True).strip()
    toolchain = [f"--gcc-install-dir={gcc}", f"--target={gcc.parent.name}", f"--sysroot={sysroot}"]
    toolchain.append(f"-idirafter{Path(compiler).parent.parent / 'include'}")
    result = subprocess.run(
        ["clang-tidy", "--quiet", source, "--", *toolchain, *flags],
        capture_output=True,
        text=True,
        check=False,
    )
    if result.returncode != 0:
        print(result.stdout + result.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main() -> int:
    build = Path(sys.argv[1])
    commands = {
        Path(entry["file"]): entry["command"]
        for entry in json.loads((build / "compile_commands.json").read_text())
    }
    names = sys.argv[2:] or subprocess.check_output(["git", "ls-files", "*.cpp"], cwd=ROOT, text=True).split()
    sources = [ROOT / name for name in names]
    version = subprocess.check_output(["clang-tidy", "--version"], text=True)
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda source: check(source, commands[source], version), sources))
    print(f"clang-tidy: {sum(results)} of {len(results)} files are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())

"""Runs the snippets of the pages on installing in the current folder.

A block with a file name after its language is written to that file, a `sh` block is run, and a
`text` block is how the output of the one before it has to end. A `pycon` block is a doctest.
"""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def blocks(page: str) -> list[tuple[str, str, str]]:
    return re.findall(
        r"^```(\w+) ?(\S*)\n(.*?)^```", (ROOT / page).read_text(), re.MULTILINE | re.DOTALL
    )


def main() -> None:
    Path("main.c").write_text(next(body for kind, _, body in blocks("README.md") if kind == "c"))
    output = ""
    for kind, name, body in blocks("docs/install.md") + blocks("docs/python.md"):
        if name:
            Path(name).write_text(body)
        elif kind == "sh":
            print(body, end="", flush=True)
            output = subprocess.check_output(["bash", "-ec", body], text=True)
        elif kind == "pycon":
            Path("session.txt").write_text(body)
            subprocess.run(["venv/bin/python", "-m", "doctest", "session.txt"], check=True)
        elif kind != "text" or not output.endswith(body):
            sys.exit(f"expected:\n{body}got:\n{output}")


if __name__ == "__main__":
    main()

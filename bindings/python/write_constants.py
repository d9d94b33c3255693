"""Writes the package's constants from the C header, as plain assignments that mypy can read.

write_constants.py           writes src/stonegames/_constants.py, as `make header` does
write_constants.py --check   fails if that file is stale
"""

import re
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
HEADER = HERE.parent.parent / "include" / "stonegames.h"
CONSTANTS = HERE / "src" / "stonegames" / "_constants.py"

OPENING = '''\
"""The numbers of stonegames.h, which describes each. `make header` writes this file: do not edit."""

from typing import Final as _Final

'''


def source() -> str:
    # The package has `__version__` in place of the version's numbers.
    definition = r"^#define STONEGAMES_(?!VERSION)(\w+) (-?\d+)\b"
    found = re.findall(definition, HEADER.read_text(encoding="utf-8"), re.MULTILINE)
    # In order of name, so that rearranging the header changes nothing here.
    return OPENING + "".join(f"{name}: _Final[int] = {number}\n" for name, number in sorted(found))


def main() -> None:
    if not sys.argv[1:]:
        CONSTANTS.write_text(source(), encoding="utf-8", newline="\n")
    elif sys.argv[1:] != ["--check"]:
        sys.exit(__doc__)
    elif CONSTANTS.read_text(encoding="utf-8") != source():
        sys.exit(f"{CONSTANTS} is stale: run `make header`")


if __name__ == "__main__":
    main()

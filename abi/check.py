#!/usr/bin/env python3
"""Fails if the header removes or changes anything in baseline.txt. Additions pass.

A test keeps the header true to the Rust source and to the library's exports, so the header stands
for the ABI. Unlike debug information, it also holds the status numbers.

    abi/check.py            check, and prove that the check catches deliberate breaks
    abi/check.py --update   check, and then add what is new to the baseline
"""

import re
import sys
from pathlib import Path

BASELINE = Path(__file__).with_name("baseline.txt")
HEADER = BASELINE.parent.parent / "include" / "stonegames.h"

BREAKS = [
    ("stonegames_game_undo(", "stonegames_game_back("),
    ("int32_t *winner", "int64_t *winner"),
    ("guess_cost(int64_t low, int64_t high", "guess_cost(int64_t high, int64_t low"),
    ("STONEGAMES_ERR_OVERLAP 3", "STONEGAMES_ERR_OVERLAP 99"),
    ("typedef int32_t stonegames_status", "typedef int64_t stonegames_status"),
    ("uint64_t done", "uint32_t done"),
    ("int32_t objective;", "int32_t objective; int32_t inserted;"),
    ("} stonegames_node;", "int64_t appended; } stonegames_node;"),
    ("} stonegames_stone;", "} __attribute__((packed)) stonegames_stone;"),
]
ADDITIONS = [
    ("} stonegames_plan_options;", "int64_t appended; } stonegames_plan_options;"),
    ("#define STONEGAMES_OK 0", "#define STONEGAMES_OK 0\n#define STONEGAMES_ERR_NEW 99"),
    ("#ifdef __cplusplus\nextern", "void stonegames_new(void);\n#ifdef __cplusplus\nextern"),
]


def facts(header: str) -> list[str]:
    """One line for each constant, type, field and function."""
    text = re.sub(r"//.*", "", header)
    found = re.findall(r"^#define STONEGAMES_(?!VERSION|API)\w+ .*", text, re.MULTILINE)
    text = re.sub(r"#ifdef __cplusplus.*?#endif", "", text, flags=re.DOTALL)
    text = re.sub(r"^#.*|STONEGAMES_API", "", text, flags=re.MULTILINE)
    struct = r"typedef struct (\w+) \{(.*?);\s*\} \1;"
    for name, body in re.findall(struct, text, re.DOTALL):
        fields = [field.strip() for field in body.split(";")]
        found += [f"{name} field {place}: {field}" for place, field in enumerate(fields)]
        # Only a struct that starts with its own size may grow.
        if fields[0] != "size_t size":
            found.append(f"{name} has {len(fields)} fields")
    found += re.sub(struct, "", text, flags=re.DOTALL).split(";")
    return [" ".join(fact.split()) for fact in found if fact.strip()]


def broken(header: str) -> list[str]:
    present = set(facts(header))
    lines = BASELINE.read_text().splitlines()
    return [fact for fact in lines if fact not in present]


def update(header: str) -> None:
    """Appends what is new."""
    lines = BASELINE.read_text().splitlines()
    lines += [fact for fact in facts(header) if fact not in lines]
    BASELINE.write_text("".join(f"{line}\n" for line in lines))


def main() -> None:
    header = HEADER.read_text()
    if missing := broken(header):
        sys.exit("The header removes or changes:\n  " + "\n  ".join(missing))
    if sys.argv[1:] == ["--update"]:
        update(header)
    for edits, is_break in [(BREAKS, True), (ADDITIONS, False)]:
        for old, new in edits:
            if old not in header or bool(broken(header.replace(old, new))) != is_break:
                sys.exit(f"The check misjudges this edit: {new}")
    print(f"The ABI holds, and the check caught all {len(BREAKS)} deliberate breaks.")


if __name__ == "__main__":
    main()

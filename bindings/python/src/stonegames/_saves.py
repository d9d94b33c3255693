"""Saves of a defined game that starts from positions which are not their own numbers.

The library's format would hold their tickets, which mean nothing to another process. This one holds
the positions themselves. docs/python.md describes it.
"""

import json
import zlib
from typing import Any, NamedTuple

from ._constants import (
    ERR_OTHER_RULES,
    ERR_SAVE_CHECKSUM,
    ERR_SAVE_CUT_OFF,
    ERR_SAVE_SYNTAX,
    ERR_SAVE_TOO_NEW,
)
from ._errors import InputError, LoadError
from ._kinds import about
from ._rules import Rules

_MARK = b"stonegames-python"
_VERSION = b"1"
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"


class Record(NamedTuple):
    """A defined game in the caller's own terms. `positions` is where the moves have to lead."""

    rules: Rules
    setup: list[Any]
    moves: list[int]
    positions: list[Any]


def other_rules(reason: str) -> LoadError:
    error = LoadError(ERR_OTHER_RULES, 2, 1)
    error.limit = reason
    return error


def _as_json(position: Any) -> Any:
    if position is None or type(position) in (bool, int, float, str):
        return position
    if type(position) is tuple:
        return list(map(_as_json, position))
    if type(position) is frozenset:
        return {"frozenset": sorted(map(_as_json, position), key=json.dumps)}
    raise TypeError(
        f"a save cannot hold {position!r}, since it takes only numbers, strings, None, tuples and "
        "frozensets: pickle the game instead"
    )


def _from_json(item: Any) -> Any:
    if isinstance(item, list):
        return tuple(map(_from_json, item))
    if isinstance(item, dict):
        return frozenset(map(_from_json, item["frozenset"]))
    return item


def _check_line(body: bytes) -> bytes:
    return b"check %08x" % zlib.crc32(body)


def written(record: Record) -> str:
    fields = {
        "name": about(record.rules).title,
        "settings": record.rules.settings,
        "setup": list(map(_as_json, record.setup)),
        "moves": record.moves,
        "positions": list(map(_as_json, record.positions)),
    }
    body = json.dumps(fields).encode()
    return (b"%s %s\n%s\n%s\n" % (_MARK, _VERSION, body, _check_line(body))).decode()


def _lines(data: bytes) -> list[bytes]:
    return [line.strip() for line in data.removeprefix(_BYTE_ORDER_MARK).strip().splitlines()]


def is_python_save(data: bytes) -> bool:
    return data.removeprefix(_BYTE_ORDER_MARK).lstrip().startswith(_MARK)


def _checked_body(data: bytes) -> bytes:
    lines = _lines(data)
    version = lines[0].removeprefix(_MARK).strip()
    if version and version != _VERSION:
        status = ERR_SAVE_TOO_NEW if version.isdigit() else ERR_SAVE_SYNTAX
        raise LoadError(status, 1, len(_MARK) + 2)
    if len(lines) < 3 or len(lines[2]) < len(_check_line(b"")):
        raise LoadError(ERR_SAVE_CUT_OFF, len(lines), len(lines[-1]) + 1)
    if len(lines) > 3:
        raise LoadError(ERR_SAVE_SYNTAX, 4, 1)
    if lines[2] != _check_line(lines[1]):
        raise LoadError(ERR_SAVE_CHECKSUM, 3, 1)
    return lines[1]


def read(data: bytes, rules: Rules | None) -> Record:
    body = _checked_body(data)
    try:
        fields = json.loads(body)
        name, settings, moves = fields["name"], dict(fields["settings"]), list(fields["moves"])
        setup, positions = (list(map(_from_json, fields[key])) for key in ("setup", "positions"))
    except (ValueError, KeyError, TypeError, RecursionError):
        raise LoadError(ERR_SAVE_SYNTAX, 2, 1) from None
    if rules is None or not rules._calls_python or about(rules).title != name:
        raise other_rules(f"pass the rules of the game that is named {name!r}")
    try:
        return Record(rules.vary(**settings), setup, moves, positions)
    except InputError as error:
        raise other_rules(str(error.limit)) from None

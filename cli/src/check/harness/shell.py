"""Runs the Python file that is its first argument, and lets it recurse as deeply as it asks."""

import builtins
import sys
from types import ModuleType


def lift_c_recursion_limit(*_: object) -> None:
    """Python 3.12 and 3.13 stop a thread's recursion through C, as in max() or @cache, at a few
    thousand levels. No setting moves that, so find the counter by watching it change."""
    import ctypes

    ctypes.pythonapi.PyThreadState_Get.restype = ctypes.POINTER(ctypes.c_int * 16)
    state = ctypes.pythonapi.PyThreadState_Get().contents
    before = list(state)
    ctypes.pythonapi.Py_LeaveRecursiveCall()
    for index, value in enumerate(list(state)):
        if value == before[index] + 1:
            state[index] = 1 << 30
    sys.setprofile(None)


if (3, 12) <= sys.version_info < (3, 14) and sys.implementation.name == "cpython":
    import contextlib
    import threading

    with contextlib.suppress(ImportError):
        lift_c_recursion_limit()
        # A new thread calls this first.
        threading.setprofile(lift_c_recursion_limit)


def report_without_this_file(_: object, error: BaseException, __: object) -> None:
    frames = error.__traceback__ and error.__traceback__.tb_next
    sys.__excepthook__(type(error), error.with_traceback(frames), frames)


sys.excepthook = report_without_this_file
del sys.argv[0]
# The program gets a module of its own, so that it sees none of the names in this one.
program = sys.modules["__main__"] = ModuleType("__main__")
vars(program).update(__file__=sys.argv[0], __builtins__=builtins)
with open(sys.argv[0], "rb") as source:
    exec(compile(source.read(), sys.argv[0], "exec"), vars(program))  # noqa: S102

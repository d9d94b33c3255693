"""Python runs signal handlers only on the main thread, and only between calls into C."""

import threading
from collections.abc import Callable
from typing import Any


def interruptibly(work: Callable[[], Any]) -> Any:
    """Waits for `work` on another thread. After Ctrl-C it runs on, and its result is dropped."""
    if threading.current_thread() is not threading.main_thread():
        return work()
    outcome: list[Any] = []

    def run() -> None:
        try:
            outcome.append(work())
        except Exception as error:  # noqa: BLE001  # The caller's thread raises it.
            outcome.append(error)

    worker = threading.Thread(target=run, daemon=True)
    try:
        worker.start()
    except RuntimeError:  # No more threads are allowed.
        return work()
    while not outcome:
        worker.join(0.1)  # On Windows, handlers run only once a wait has ended.
    if isinstance(outcome[0], Exception):
        raise outcome.pop()
    return outcome[0]

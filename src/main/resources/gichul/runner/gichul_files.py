"""What the adapted copy of a learner's program calls in place of open()."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False  # Importing typing would double the start-up of every run.
if TYPE_CHECKING:
    from typing import IO, Any


def tell_gichul(what: str) -> None:
    os.write(2, f"[gichul:{what}:{sys._getframe(2).f_lineno}]\n".encode())


def is_standard_stream(file: Any) -> bool:
    return isinstance(file, int) or str(file).startswith("/dev/")


def open_case(file: Any, mode: str = "r", *rest: Any, **options: Any) -> IO[Any]:
    """Opens the case in place of any file that is read."""
    if is_standard_stream(file) or "r" not in mode:
        return open(file, mode, *rest, **options)
    tell_gichul("reads-file")
    return open("input.txt", "rb" if "b" in mode else "r")


def open_output(file: Any, *rest: Any, **options: Any) -> Any:
    """Keeps standard output where the judge reads it."""
    if is_standard_stream(file):
        return open(file, *rest, **options)
    tell_gichul("writes-file")
    return sys.stdout

"""What the adapted copy of a learner's program calls in place of open().

A file that is read gets the case's input, and a file that is written goes into the run's folder.
"""

from __future__ import annotations

import atexit
import os
import sys
from _weakref import ref

TYPE_CHECKING = False  # Importing typing would double the start-up of every run.
if TYPE_CHECKING:
    from typing import IO, Any

CASE = "input.txt"
FOLDER = os.getcwd()


def tell_gichul(what: str) -> None:
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__name__") != "__main__":
        frame = frame.f_back
    os.write(2, f"[gichul:{what}:{frame.f_lineno}]\n".encode())


def is_standard_stream(file: Any) -> bool:
    return isinstance(file, int) or str(file).startswith("/dev/") or str(file) == os.devnull


def is_in_folder(path: Any) -> bool:
    return os.path.join(os.path.abspath(os.fsdecode(path)), "").startswith(os.path.join(FOLDER, ""))


def own_path(file: Any) -> str:
    """Returns where a file that the program writes is kept. It is never input.txt, the case's input."""
    path = os.path.abspath(os.fsdecode(file))
    name = path.replace("\\", "/").rpartition("/")[2]
    if name == CASE:
        return os.path.join(FOLDER, "written-" + CASE)
    return path if is_in_folder(path) and os.path.isdir(os.path.dirname(path)) else os.path.join(FOLDER, name)


def flush_if_open(reference: ref[IO[Any]]) -> None:
    file = reference()
    if file and not file.closed:
        file.flush()


def open_file(file: Any, mode: str = "r", *rest: Any, **options: Any) -> IO[Any]:
    if is_standard_stream(file):
        return open(file, mode, *rest, **options)
    if "r" not in mode:
        tell_gichul("writes-file")
    elif not os.path.isfile(own_path(file)):
        tell_gichul("reads-file")
        return open(os.path.join(FOLDER, CASE), "rb" if "b" in mode else "r")
    opened = open(own_path(file), mode, *rest, **options)  # noqa: SIM115 (the program closes it)
    # A warm run ends without closing what the program left open.
    atexit.register(flush_if_open, ref(opened))
    return opened


def open_with_codec(filename: Any, mode: str = "r", encoding: str | None = None, *_: Any, **__: Any) -> IO[Any]:
    """Stands for codecs.open, whose third argument is not that of open."""
    return open_file(filename, mode.replace("b", "") if encoding else mode, encoding=encoding)


def open_output(file: Any, *rest: Any, **options: Any) -> Any:
    """Keeps standard output where the judge reads it."""
    if is_standard_stream(file):
        return open(file, *rest, **options)
    tell_gichul("writes-file")
    return sys.stdout


def make_folder(name: Any, *_: Any, **__: Any) -> None:
    """A folder outside the run's folder is not made, since the files meant for it are redirected too."""
    if is_in_folder(name):
        os.makedirs(name, exist_ok=True)


def adapt_pathlib() -> None:
    import pathlib

    # Its methods that read or write a whole file all call open.
    for method, stand_in in (("open", open_file), ("mkdir", make_folder)):
        setattr(pathlib.Path, method, stand_in)


def adapt_logging() -> None:
    import logging

    vars(logging)["open"] = open_file

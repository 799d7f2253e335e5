"""Runs a program with a mark before each statement, which notes its line in .line. Profiler.java describes the method.

A sampler inside the interpreter would not do: it gets its turn only at a call or at the end of a loop, and so charges
`x in a_list` to some later line.
"""

from __future__ import annotations

import ast
import importlib
import mmap
import sys
import types

TYPE_CHECKING = False  # Importing typing would double the start-up of every run.
if TYPE_CHECKING:
    from typing import Any

LINE = "gichul_line"
MAX_LINE = 0xFFFF
OWN_FRAMES = 4

# The time in these belongs to the sort or the search that calls them.
COMPARISONS = {"__lt__", "__le__", "__gt__", "__ge__", "__eq__", "__hash__"}

# A function that has none of these is a small test, such as whether a cell is on the board.
WORK = (ast.Call, ast.Assign, ast.AugAssign, ast.For, ast.While, ast.comprehension, ast.Slice, ast.In, ast.NotIn)


def statement(text: str, place: ast.AST) -> Any:
    parsed = ast.parse(text).body[0]
    for node in ast.walk(parsed):
        ast.copy_location(node, place)
    return parsed


def mark(place: ast.stmt) -> Any:
    return statement(f"{LINE}[0] = {place.lineno if place.lineno <= MAX_LINE else 0}", place)


def takes_no_time(node: ast.stmt) -> bool:
    """These get no mark. A docstring and an import from __future__ could not have one, since they must stay first."""
    return (
        isinstance(node, (ast.Pass, ast.Break, ast.Continue, ast.Global, ast.Nonlocal))
        or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        or (isinstance(node, ast.ImportFrom) and node.module == "__future__")
    )


def marked(block: list[ast.stmt]) -> list[ast.stmt]:
    return [each for node in block for each in ([node] if takes_no_time(node) else [mark(node), node])]


def belongs_to_its_caller(function: ast.FunctionDef) -> bool:
    return function.name in COMPARISONS or not any(isinstance(part, WORK) for part in ast.walk(function))


def add_marks(node: ast.AST) -> None:
    if isinstance(node, ast.FunctionDef) and belongs_to_its_caller(node):
        return
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            add_marks(child)
    for field in ("body", "orelse", "finalbody"):
        if hasattr(node, field):
            setattr(node, field, marked(getattr(node, field)))
    if isinstance(node, (ast.For, ast.While)):
        node.body.append(mark(node))
    elif isinstance(node, ast.FunctionDef) and not any(isinstance(part, ast.Yield) for part in ast.walk(node)):
        # When a function returns, its caller's line is restored.
        restoring = statement(f"try: pass\nfinally: {LINE}[0] = gichul_caller", node)
        restoring.body = node.body
        node.body = [statement(f"gichul_caller = {LINE}[0]", node), restoring]


def shared_line() -> Any:
    with open(".line", "r+b") as file:
        shared = mmap.mmap(file.fileno(), 0)
    if sys.implementation.name == "pypy":
        # PyPy compiles a store through this to one instruction, and takes fifty times as long over a memoryview.
        return importlib.import_module("_cffi_backend").FFI().from_buffer("unsigned short[]", shared)
    return memoryview(shared).cast("H")


def run() -> None:
    path = sys.argv.pop()
    with open(path, "rb") as source:
        tree = ast.parse(source.read(), path)
    add_marks(tree)
    program = compile(tree, path, "exec", dont_inherit=True)
    # PyPy is quick only with the globals of a real module.
    main = types.ModuleType("__main__")
    vars(main).update({"__file__": path, LINE: shared_line()})
    sys.modules["gichul_profile"] = sys.modules["__main__"]
    sys.modules["__main__"] = main
    sys.setrecursionlimit(sys.getrecursionlimit() + OWN_FRAMES)
    exec(program, vars(main))  # noqa: S102 (running it is the point)
    vars(main)[LINE][0] = 0


run()

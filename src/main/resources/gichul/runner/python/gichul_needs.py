"""Lists what main.py needs that a judge may lack, as lines of a line number, a name and a version of Python.

With the argument "library" it lists the modules outside the standard library, and with "version" all that is newer than
Python 3.8. It runs without the site's packages, so a module that it cannot find is not a standard one.
"""

from __future__ import annotations

import ast
import importlib.util
import io
import sys
import tokenize
from collections.abc import Iterator

NEW_NODES = {
    "Match": ("match", "3.10"),
    "TryStar": ("except*", "3.11"),
    "TypeAlias": ("type X = ...", "3.12"),
    "TypeVar": ("[T]", "3.12"),
    "TemplateStr": ('t"..."', "3.14"),
}
NEW_IN_LIBRARY = {
    "3.9": "graphlib zoneinfo functools.cache math.lcm math.nextafter math.ulp random.randbytes typing.Annotated",
    "3.10": "itertools.pairwise typing.TypeAlias typing.ParamSpec",
    "3.11": "tomllib math.cbrt math.exp2 operator.call enum.StrEnum typing.Self typing.Never",
    "3.12": "itertools.batched math.sumprod typing.override",
    "3.13": "math.fma copy.replace",
    "3.14": "heapq.heapify_max heapq.heappush_max heapq.heappop_max heapq.heappushpop_max heapq.heapreplace_max",
}
NEW_METHODS = {"removeprefix": "3.9", "removesuffix": "3.9", "bit_count": "3.10"}
NEW_KEYWORDS = {
    "3.10": "zip.strict dataclass.slots dataclass.kw_only bisect.key bisect_left.key bisect_right.key insort.key "
    "insort_left.key insort_right.key",
}
GENERIC_TYPES = {"list", "dict", "set", "frozenset", "tuple", "deque", "defaultdict"}


def version_in(table: dict[str, str], name: str) -> str | None:
    return next((version for version, names in table.items() if name in names.split()), None)


def imported(node: ast.AST) -> list[str]:
    """Returns the dotted names that a statement imports."""
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom) and not node.level:
        return [f"{node.module}.{alias.name}" for alias in node.names]
    return []


def surely_run(node: ast.AST, used: set[str]) -> Iterator[ast.AST]:
    """Leaves out what a condition or a handler guards, and the functions that nothing names."""
    is_guarded = (
        (isinstance(node, ast.If) and "__name__" not in ast.dump(node.test))
        or (isinstance(node, ast.Try) and node.handlers)
        or (isinstance(node, ast.FunctionDef) and node.name not in used)
    )
    if not is_guarded:
        yield node
        for child in ast.iter_child_nodes(node):
            yield from surely_run(child, used)


def outside_library(tree: ast.AST) -> Iterator[tuple[int, str, str]]:
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for node in surely_run(tree, used):
        for name in imported(node):
            module = name.partition(".")[0]
            if module not in getattr(sys, "stdlib_module_names", ()) and not importlib.util.find_spec(module):
                yield getattr(node, "lineno", 0), module, "-"


def new_names(tree: ast.Module) -> Iterator[tuple[int, str, str]]:
    nodes = list(ast.walk(tree))
    modules = {one.asname or one.name: one.name for node in nodes if isinstance(node, ast.Import) for one in node.names}
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    starred = [name[:-1] for node in nodes for name in imported(node) if name.endswith("*")]
    own |= {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    own |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    for node in nodes:
        line = getattr(node, "lineno", 0)
        names = imported(node) + [name.partition(".")[0] for name in imported(node)]
        if type(node).__name__ in NEW_NODES:
            yield (line, *NEW_NODES[type(node).__name__])
        elif isinstance(node, ast.Name) and node.id not in own:
            names = [module + node.id for module in starred]
        elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id in modules:
            names = [f"{modules[node.value.id]}.{node.attr}"]
        elif isinstance(node, ast.Call):
            called = getattr(node.func, "attr", getattr(node.func, "id", ""))
            if called in NEW_METHODS and called not in own:
                yield line, called, NEW_METHODS[called]
            for keyword in node.keywords:
                if (version := version_in(NEW_KEYWORDS, f"{called}.{keyword.arg}")) and called not in own:
                    yield line, f"{called}({keyword.arg}=)", version
        for name in names:
            if version := version_in(NEW_IN_LIBRARY, name):
                yield line, name, version


def new_annotations(tree: ast.Module) -> Iterator[tuple[int, str, str]]:
    """Skips annotations that are never evaluated: those of local variables, and all after the __future__ import."""
    if any("__future__.annotations" in imported(node) for node in tree.body):
        return
    annotations: list[ast.expr | None] = []
    for node in ast.walk(tree):
        if isinstance(node, (ast.Module, ast.ClassDef)):
            annotations += [one.annotation for one in node.body if isinstance(one, ast.AnnAssign)]
        elif isinstance(node, ast.arg):
            annotations.append(node.annotation)
        elif isinstance(node, ast.FunctionDef):
            annotations.append(node.returns)
    for part in (part for annotation in annotations if annotation for part in ast.walk(annotation)):
        if isinstance(part, ast.BinOp) and isinstance(part.op, ast.BitOr):
            yield part.lineno, "X | Y", "3.10"
        elif isinstance(part, ast.Subscript) and isinstance(part.value, ast.Name) and part.value.id in GENERIC_TYPES:
            yield part.lineno, f"{part.value.id}[...]", "3.9"


def new_f_strings(text: bytes) -> Iterator[tuple[int, str, str]]:
    """Before 3.12, a string inside an f-string could hold neither the outer quotes nor a backslash."""
    quotes: list[str] = []
    for token in tokenize.tokenize(io.BytesIO(text).readline):
        kind = tokenize.tok_name[token.type]
        if kind in ("STRING", "FSTRING_START") and quotes and any(one in token.string for one in [*quotes, "\\"]):
            yield token.start[0], f'f"{{{token.string[:20].splitlines()[0]}}}"', "3.12"
        if kind == "FSTRING_START":
            quotes.append(token.string.lstrip("fFrR"))
        elif kind == "FSTRING_END":
            quotes.pop()


def main() -> None:
    with open("main.py", "rb") as source:
        text = source.read()
    tree = ast.parse(text)
    if sys.argv[1] == "library":
        found = list(outside_library(tree))
    else:
        found = [*new_names(tree), *new_annotations(tree), *new_f_strings(text)]
    for line, name, version in found:
        print(line, name, version)


main()

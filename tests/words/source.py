"""The package's source, as syntax trees to search for words."""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import partybox

PACKAGE = Path(partybox.__file__).parent


@cache
def modules() -> dict[str, ast.Module]:
    """By their paths inside the package."""
    paths = sorted(PACKAGE.rglob("*.py"))
    return {path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_text("utf-8")) for path in paths}


def called(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def calls(node: ast.AST, scopes: tuple[ast.AST, ...] = ()) -> Iterator[tuple[ast.Call, tuple[ast.AST, ...]]]:
    """Each call, with the module and the functions that it lies in, outermost first."""
    if isinstance(node, ast.Module | ast.FunctionDef | ast.AsyncFunctionDef):
        scopes = (*scopes, node)
    if isinstance(node, ast.Call):
        yield node, scopes
    for child in ast.iter_child_nodes(node):
        yield from calls(child, scopes)


def literals(node: ast.AST, scopes: tuple[ast.AST, ...], followed: frozenset[str] = frozenset()) -> Iterator[str]:
    """The strings that can end up in an expression's value, also by way of a variable or a constant."""
    match node:
        case ast.Constant(value=str(text)):
            yield text
            return
        case ast.Name(id=name) if name not in followed:
            parts, followed = _assigned(name, scopes), followed | {name}
        case ast.JoinedStr(values=parts) | ast.BoolOp(values=parts) | ast.Dict(values=parts):
            pass
        case ast.Tuple(elts=parts) | ast.List(elts=parts):
            pass
        case ast.FormattedValue(value=part) | ast.Subscript(value=part) | ast.Starred(value=part):
            parts = [part]
        case ast.IfExp(body=one, orelse=other) | ast.BinOp(left=one, right=other):
            parts = [one, other]
        case ast.Call() if called(node) == "phrase":
            # A single word in a blank is a name that people type, such as a column's.
            fillings = (text for blank in node.keywords for text in literals(blank.value, scopes, followed))
            yield from (text for text in fillings if " " in text.strip())
            return
        case ast.Call(func=ast.Attribute(value=text, attr="format" | "join" | "capitalize" | "upper")):
            parts = [text, *node.args]
        case _:
            return
    for part in parts:
        yield from literals(part, scopes, followed)


def _assigned(name: str, scopes: tuple[ast.AST, ...]) -> list[ast.AST]:
    for scope in reversed(scopes):
        values = []
        for node in scope.body if isinstance(scope, ast.Module) else ast.walk(scope):
            if isinstance(node, ast.Assign | ast.AugAssign | ast.AnnAssign | ast.NamedExpr) and node.value:
                for target in getattr(node, "targets", None) or [node.target]:
                    side_by_side = isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple)
                    pairs = zip(target.elts, node.value.elts, strict=False) if side_by_side else [(target, node.value)]
                    values += [value for each, value in pairs if getattr(each, "id", None) == name]
        if values:
            return values
    return []

"""A small, bounded evaluator of expressions in Python's syntax. It walks the syntax tree and runs no code."""

import ast
import operator
import warnings
from collections.abc import Callable, Mapping
from typing import Any

Formula = Callable[[Mapping[str, Any]], Any]
Functions = Mapping[str, Callable[..., Any]]

MAX_LENGTH = 200
MAX_BITS = 256


def _power(base: int, exponent: int) -> int:
    if not 0 <= exponent * base.bit_length() <= 2 * MAX_BITS or exponent < 0:
        raise ValueError("a power is out of range")
    return int(base**exponent)


def _shift(value: int, places: int) -> int:
    return value * _power(2, places)


_ARITHMETIC: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod, ast.Pow: _power, ast.LShift: _shift, ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_, ast.BitOr: operator.or_, ast.BitXor: operator.xor,
}  # fmt: skip
_UNARY: dict[type, Callable[[Any], Any]] = {
    ast.USub: operator.neg, ast.UAdd: operator.pos, ast.Invert: operator.invert, ast.Not: operator.not_,
}  # fmt: skip
_COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq, ast.NotEq: operator.ne, ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}  # fmt: skip


def compile_formula(text: str, functions: Functions, allows_text: bool = False) -> Formula:
    """Compiling and evaluating both raise ValueError, and nothing else, for a bad formula."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"a formula has at most {MAX_LENGTH} characters")
    try:
        with warnings.catch_warnings(action="ignore"):  # Golfers write `1if x else 2`.
            formula = _compile(ast.parse(text.strip(), mode="eval").body, functions, allows_text)
    except (SyntaxError, RecursionError, MemoryError):
        raise ValueError(f"'{text}' is not an expression") from None

    def evaluate(names: Mapping[str, Any]) -> Any:
        try:
            return formula(names)
        except (ArithmeticError, LookupError, TypeError, AttributeError) as error:
            raise ValueError(f"'{text}' cannot be worked out: {type(error).__name__}: {error}") from None

    return evaluate


def _bounded(operation: Callable[[int, int], int], left: Any, right: Any) -> int:
    if not (isinstance(left, int) and isinstance(right, int)):
        raise TypeError("arithmetic takes whole numbers")
    if (result := operation(left, right)).bit_length() > MAX_BITS:
        raise OverflowError("a number is too large")
    return result


def _compile(node: ast.expr, functions: Functions, allows_text: bool) -> Formula:
    def parts(*nodes: ast.expr) -> list[Formula]:
        return [_compile(each, functions, allows_text) for each in nodes]

    match node:
        case ast.Constant(value) if isinstance(value, int) or (allows_text and isinstance(value, str)):
            return lambda names: value
        case ast.Name(name):
            return lambda names: names[name]
        case ast.Attribute(ast.Name(row), column) if allows_text:
            return lambda names: names[row][column]
        case ast.BinOp(left, op, right) if type(op) in _ARITHMETIC:
            first, second = parts(left, right)
            return lambda names: _bounded(_ARITHMETIC[type(op)], first(names), second(names))
        case ast.UnaryOp(sign, operand):
            (inner,) = parts(operand)
            return lambda names: _UNARY[type(sign)](inner(names))
        case ast.BoolOp(joint, operands):
            terms, stops_on = parts(*operands), isinstance(joint, ast.Or)
            return lambda names: _first(terms, names, stops_on)
        case ast.Compare(left, signs, others) if all(type(sign) in _COMPARISONS for sign in signs):
            terms, tests = parts(left, *others), [_COMPARISONS[type(sign)] for sign in signs]
            return lambda names: all(test(terms[at](names), terms[at + 1](names)) for at, test in enumerate(tests))
        case ast.IfExp(condition, body, otherwise):
            test, if_true, if_false = parts(condition, body, otherwise)
            return lambda names: if_true(names) if test(names) else if_false(names)
        case ast.Call(ast.Name(name), arguments, []) if name in functions:
            terms = parts(*arguments)
            return lambda names: functions[name](*(term(names) for term in terms))
    raise ValueError(f"'{ast.unparse(node)}' is not allowed in a formula")


def _first(terms: list[Formula], names: Mapping[str, Any], truth: bool) -> Any:
    for term in terms:
        if bool(value := term(names)) == truth:
            break
    return value

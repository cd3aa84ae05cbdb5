"""Prints a checkout's public names, signatures, flags, tools and wording, for tests/test_released_names.py.

A line is `module NAME`, `tool NAME FLAG...`, `command VERB... FLAG...` or `words KEY BLANK...`. Under a
module, indented, come its names: `name`, `Class.member`, and for what can be called its parameters, with `=`
after the optional ones.
"""

import argparse
import ast
import inspect
import io
import os
import re
import subprocess
import sys
import textwrap
from contextlib import redirect_stdout, suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from string import Formatter

PACKAGES = ("spoons_desktop", "tools")
_STARS = {inspect.Parameter.VAR_POSITIONAL: "*", inspect.Parameter.VAR_KEYWORD: "**"}


def parameters(function):
    written = []
    for parameter in inspect.signature(function).parameters.values():
        if parameter.kind is parameter.KEYWORD_ONLY and not any(each[0] == "*" for each in written):
            written.append("*")
        optional = "" if parameter.default is parameter.empty else "="
        written.append(_STARS.get(parameter.kind, "") + parameter.name + optional)
    return written


def is_ours(value):
    return getattr(value, "__module__", "").partition(".")[0] in PACKAGES


@cache
def members(cls):
    """What the class and its bases in this project define, annotate, or assign to `self`."""
    names = set()
    for base in filter(is_ours, cls.__mro__):
        names |= {*vars(base), *inspect.get_annotations(base)}
        with suppress(OSError):  # a class made by a call has no source
            nodes = ast.walk(ast.parse(textwrap.dedent(inspect.getsource(base))))
            stored = (n for n in nodes if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store))
            names |= {node.attr for node in stored if ast.unparse(node.value) == "self"}
    return {name for name in names if not name.startswith("_") or name == "__call__"}


def script_flags(path):
    return sorted(set(re.findall(r'"(--[a-z-]+)"(?:,| (?:not )?in sys)', _argument_text(path))))


def _argument_text(path):
    lines = Path(path).read_text(encoding="utf-8").replace("(\n", "(").splitlines()
    return "\n".join(line for line in lines if "add_argument" in line or "sys.argv" in line)


def help_text(*verb):
    with redirect_stdout(io.StringIO()) as text, suppress(SystemExit):
        import_module("spoons_desktop.cli").main(["--lang", "en", *verb, "--help"])
    return text.getvalue()


def command_flags(*verb):
    return sorted(set(re.findall(r"^  (?:-\w, )?(--[a-z-]+)", help_text(*verb), re.MULTILINE)))


def _defined(path):
    for node in ast.parse(path.read_text(encoding="utf-8")).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                stored = (n for n in ast.walk(target) if isinstance(n, ast.Name))
                yield from (name.id for name in stored if isinstance(name.ctx, ast.Store))


def _entry(name, value):
    if is_ours(value) and (inspect.isroutine(value) or type(value) is type):
        with suppress(ValueError):  # a class that keeps a built-in constructor has no signature
            return f"  {name}({' '.join(parameters(value))})"
    return f"  {name}"


def _module_lines(path):
    name = ".".join(path.with_suffix("").parts).removesuffix(".__init__")
    yield f"module {name}"
    module = import_module(name)
    for public in sorted({*_defined(path), *vars(module).get("__all__", ())}):
        if public.startswith("_") and public != "__version__":
            continue
        value = getattr(module, public)
        yield _entry(public, value)
        if inspect.isclass(value) and value.__module__ == name:
            for member in sorted(members(value)):
                yield _entry(f"{public}.{member}", getattr(value, member, None))


def _lines():
    for verb in [(), *zip(re.findall(r"^    (\w+)", help_text(), re.MULTILINE))]:
        yield " ".join(["command", *verb, *command_flags(*verb)])
    for path in sorted([*Path("tools").glob("[!_]*.py"), *Path("tools").glob("*/[!_]*.py")]):
        if path.stem != "run":
            yield " ".join(["tool", path.stem, *script_flags(path)])
    for key, line in sorted(import_module("spoons_desktop.words").lines_of("en").items()):
        yield " ".join(["words", key, *sorted({blank for _, blank, *_ in Formatter().parse(line) if blank})])
    for package in PACKAGES:
        for path in sorted(Path(package).rglob("*.py")):
            if path.stem != "__main__":
                yield from _module_lines(path)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, nargs="?", help="without it, the current folder")
    checkout = parser.parse_args().checkout
    if checkout is None:
        print("\n".join(_lines()))
        return 0
    # In a process of its own, where the checkout's packages are found before these.
    environment = os.environ | {"PYTHONPATH": str(checkout.resolve()), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    return subprocess.call([sys.executable, "-B", __file__], cwd=checkout, env=environment)


if __name__ == "__main__":
    sys.exit(main())

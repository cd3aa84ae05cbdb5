"""Released names that have moved or lost their caller. `moved.py` lists them, and this finder forwards them.

Nothing is imported for an old module or name until somebody asks for it.
"""

import sys
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

from spoons_desktop.compat import moved

__all__ = ["Forwarder", "install", "moved"]

Table = Mapping[str, Mapping[str, str]]


class Forwarder:
    """An import finder for one package, with tables as in `moved.py`."""

    def __init__(
        self, package: str, modules: Mapping[str, str], names: Table, members: Table | None = None
    ) -> None:
        self._prefix = f"{package}."
        self._modules = modules
        self._names = names
        self._members = members or {}

    def find_spec(
        self, fullname: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not fullname.startswith(self._prefix):
            return None
        name = fullname.removeprefix(self._prefix)
        if successor := self._successor(name):
            if name not in self._modules and not self._exists(successor, path):
                return None
            return _spec(fullname, lambda _: self._serve(name, successor))
        holds_old_modules = any(old.startswith(f"{name}.") for old in self._modules)
        if not (name in self._names or name in self._members or holds_old_modules):
            return None
        if spec := self._ordinary_spec(fullname, path):
            return self._with_old_names(spec, name)
        if holds_old_modules:
            return _spec(fullname, lambda package: self._add_names(package, name), is_package=True)
        return None

    def _successor(self, name: str) -> str | None:
        if name in self._modules:
            return self._modules[name]
        parent, _, child = name.rpartition(".")
        package = parent and self._successor(parent)
        return f"{package}.{child}" if package else None

    def _exists(self, name: str, path: Sequence[str] | None) -> bool:
        return self._ordinary_spec(self._prefix + name, path) is not None

    def _ordinary_spec(self, fullname: str, path: Sequence[str] | None) -> ModuleSpec | None:
        others = (finder for finder in sys.meta_path if not isinstance(finder, Forwarder))
        return next(filter(None, (finder.find_spec(fullname, path) for finder in others)), None)

    def _serve(self, name: str, successor: str) -> None:
        # An import gives whatever its loader leaves in sys.modules.
        module = sys.modules[self._prefix + name] = import_module(self._prefix + successor)
        self._add_names(module, name)

    def _with_old_names(self, spec: ModuleSpec, name: str) -> ModuleSpec:
        loader = spec.loader

        def run(module: ModuleType) -> None:
            module.__loader__ = spec.loader = loader
            if loader:
                loader.exec_module(module)
            self._add_names(module, name)
            self._add_members(module, name)

        if name in self._names or name in self._members:
            spec.loader = _Loader(run)  # type: ignore[assignment]
        return spec

    def _add_members(self, module: ModuleType, name: str) -> None:
        for owner, holder in self._members.get(name, {}).items():
            home, _, holder_name = holder.partition(":")
            for member, value in vars(getattr(import_module(self._prefix + home), holder_name)).items():
                if not member.startswith("_") or member == "__init_subclass__":
                    setattr(getattr(module, owner), member, value)

    def _add_names(self, module: ModuleType, name: str) -> None:
        if not (names := self._names.get(name)):
            return
        earlier = vars(module).get("__getattr__")  # one module may serve several

        def forward(attribute: str) -> object:
            if attribute in names:
                home, _, new_name = names[attribute].partition(":")
                return getattr(import_module(self._prefix + home), new_name)
            if attribute == "__all__":  # for `import *`
                return [own for own in dir(module) if not own.startswith("_")]
            if earlier:
                return earlier(attribute)
            raise AttributeError(f"module {module.__name__!r} has no attribute {attribute!r}")

        listed = vars(module).get("__dir__", lambda: vars(module))
        vars(module).update(__getattr__=forward, __dir__=lambda: sorted({*listed(), *names}))


class _Loader:
    """A loader by its methods alone: `importlib.abc` is slow to import."""

    def __init__(self, run: Callable[[ModuleType], None]) -> None:
        self.exec_module = run

    def create_module(self, spec: ModuleSpec) -> None:
        """None asks for an ordinary, empty module."""


def _spec(fullname: str, run: Callable[[ModuleType], None], is_package: bool = False) -> ModuleSpec:
    return ModuleSpec(fullname, _Loader(run), is_package=is_package)  # type: ignore[arg-type]


def install(package: str, modules: Mapping[str, str], names: Table, members: Table | None = None) -> None:
    sys.meta_path.insert(0, Forwarder(package, modules, names, members))

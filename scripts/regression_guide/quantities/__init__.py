"""The names that a page's numbers comments may use: every public variable of every module in this folder."""

import importlib
import pkgutil
from types import ModuleType
from typing import Any


def all_quantities() -> dict[str, Any]:
    names: dict[str, Any] = {}
    for found in pkgutil.iter_modules(__path__):
        module = importlib.import_module(f"{__name__}.{found.name}")
        for name, value in vars(module).items():
            if name.startswith("_") or callable(value) or isinstance(value, ModuleType):
                continue
            if names.setdefault(name, value) is not value:
                raise ValueError(f"two modules in quantities/ define {name}; rename the one in {found.name}.py")
    return names

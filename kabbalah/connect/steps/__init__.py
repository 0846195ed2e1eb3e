"""The kinds of step. Each module here is one, and is found by its place."""

import importlib
import pkgutil

from kabbalah.connect.links import StepKind

KINDS: dict[str, StepKind] = {
    module.name: importlib.import_module(f"{__name__}.{module.name}").KIND
    for module in pkgutil.iter_modules(__path__)
}
LABELS = {name: kind.label for name, kind in KINDS.items()}

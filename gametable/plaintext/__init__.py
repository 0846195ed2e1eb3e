"""Results as plain text, for the commands, for `format=text` and for assistants.

Each module has the renderers of one engine. A command imports `render` from that module, and so
loads no engine but its own.
"""

import importlib
import pkgutil
from functools import cache, singledispatch

from gametable.plaintext.parts import Parts


@singledispatch
def render(result: object) -> Parts:
    """The parts of any result whose module has been imported."""
    raise TypeError(f"{type(result).__name__} has no text.")


@cache
def load_renderers() -> None:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")


def has_text(model: type) -> bool:
    load_renderers()
    return render.dispatch(model) is not render.dispatch(object)

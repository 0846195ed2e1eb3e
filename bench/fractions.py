"""Lists the fractions inside function bodies, where nothing names or explains them.

    python -m bench.fractions [PATH...]      by default, all of kabbalah

A tuned number belongs in its engine's table. Whole numbers written as 0.0 or 1.0 are not counted.
"""

import ast
import sys
from collections import Counter
from pathlib import Path

from bench.measure import ROOT

TARGET = 40


def fractions_in(source):
    """Each fraction in a function's body or defaults, as its line number and its value."""
    functions = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
    inside = {
        node
        for function in ast.walk(ast.parse(source))
        if isinstance(function, functions)
        for node in ast.walk(function)
        if isinstance(node, ast.Constant) and isinstance(node.value, float)
    }
    return sorted((node.lineno, node.value) for node in inside if node.value not in (0, 1))


def main(paths):
    counts = Counter()
    for path in map(Path, paths or [ROOT / "kabbalah"]):
        for file in sorted(path.rglob("*.py")) if path.is_dir() else [path]:
            name = file.resolve().relative_to(ROOT)
            for line, value in fractions_in(file.read_text(encoding="utf-8")):
                counts[name.parts[1]] += 1
                if paths:
                    print(f"{name}:{line}: {value}")
    for engine, count in counts.most_common():
        print(f"{count:4} {engine}")
    print(f"{counts.total():4} in all; the target is under {TARGET}")


if __name__ == "__main__":
    main(sys.argv[1:])

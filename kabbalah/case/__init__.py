"""The case: several short findings about one name, made into one argument for a wish."""

from kabbalah.case.models import Case, CaseQuery, Point
from kabbalah.case.search import make_case

__all__ = ["Case", "CaseQuery", "Point", "make_case"]

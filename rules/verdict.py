"""What checking a character finds, and how a GM overrules it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Protocol, Self, TypeVar

from pydantic import Field

from rules.errors import IllegalError
from rules.model import MAX_LIST, Frozen, is_unset, unknown


class Finding(Frozen):
    """One thing wrong with a character, or worth a second look."""

    code: str = Field(description="Stable, such as `cap:naming`. A GM overrules by code.")
    message: str = Field(description="The finding in a sentence.")
    excess: int = Field(1, description="How far over a limit it is, or 1 if it has no size.")


class Allowance(Frozen):
    """How far the GM has allowed one problem to go."""

    code: str
    excess: int = Field(ge=0)


Allowances = Annotated[
    tuple[Allowance, ...],
    Field(
        max_length=MAX_LIST,
        exclude_if=is_unset,
        description="The size at which each problem was allowed. Larger, it is a problem again.",
    ),
]


class Sheet(Protocol):
    """A character of either game, as far as overruling goes."""

    @property
    def overruled(self) -> tuple[str, ...]: ...
    @property
    def allowances(self) -> tuple[Allowance, ...]: ...
    def but(self, **changes: Any) -> Self: ...


S = TypeVar("S", bound=Sheet)


class Verdict(Frozen):
    """Everything found in one character. It is legal if there are no problems."""

    problems: tuple[Finding, ...] = Field(description="Rules that the character breaks.")
    warnings: tuple[Finding, ...] = Field(description="Legal, but with consequences.")
    overruled: tuple[Finding, ...] = Field(description="Broken rules that the GM has allowed.")


def judge(problems: Iterable[Finding], warnings: Iterable[Finding], sheet: Sheet) -> Verdict:
    """Set aside the problems that the GM has allowed, unless they have grown since."""
    found = list(problems)
    excesses, most = _excesses(found), {each.code: each.excess for each in sheet.allowances}
    allowed = {code for code in sheet.overruled if excesses[code] <= most.get(code, excesses[code])}
    return Verdict(
        problems=tuple(problem for problem in found if problem.code not in allowed),
        warnings=tuple(warnings),
        overruled=tuple(problem for problem in found if problem.code in allowed),
    )


def grown(before: Verdict, after: Verdict) -> list[Finding]:
    """The problems that are new or larger, whether or not the GM has allowed them."""
    found = (*after.problems, *after.overruled)
    codes = _excesses(found) - _excesses((*before.problems, *before.overruled))
    return [problem for problem in found if problem.code in codes]


def permit(sheet: S, before: Verdict, after: Verdict, overrule: bool) -> S:
    """The outcome of an action. One that adds to the problems is refused unless overruled."""
    added = grown(before, after)
    if added and not overrule:
        raise IllegalError(" ".join(found.message for found in added))
    return allow(sheet, [found.code for found in added], added) if added else sheet


def allow(sheet: S, codes: Sequence[str], problems: Iterable[Finding]) -> S:
    """Allow the problems with these codes, or all if none is given, at their present size."""
    present = _excesses(problems)
    for code in codes:
        if code not in present:
            raise unknown("problem with the code", code, present)
    sizes = {each.code: each.excess for each in sheet.allowances}
    sizes |= {code: present[code] for code in codes or present}
    return sheet.but(
        overruled=tuple(dict.fromkeys((*sheet.overruled, *(codes or present)))),
        allowances=[Allowance(code=code, excess=excess) for code, excess in sizes.items()],
    )


def with_sizes(sheet: S, verdict: Verdict) -> S:
    """Give a size to each code that was allowed without one: that of its problem in `verdict`."""
    present = _excesses((*verdict.problems, *verdict.overruled))
    sizes = {each.code: each.excess for each in sheet.allowances}
    return sheet.but(
        allowances=[
            Allowance(code=code, excess=sizes.get(code, present[code]))
            for code in dict.fromkeys(sheet.overruled)
        ]
    )


def _excesses(problems: Iterable[Finding]) -> Counter[str]:
    excesses: Counter[str] = Counter()
    for found in problems:
        excesses[found.code] += found.excess
    return excesses

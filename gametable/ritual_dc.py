"""The DC to suggest for a ritual, by the nearest of the game's examples."""

from kabbalah.rite import tuning
from kabbalah.rite.serving import Weighed, Wish, is_picture
from kabbalah.search import Result
from kabbalah.things.everyday import thing_named
from kabbalah.things.famous import famous_named
from rules.unsong.dcs import Difficulty, search_dcs

_STEP = 5  # the game's DCs go up in fives
_HARMS = frozenset(
    """age bleed blind break burn choke crush curse cut deafen destroy explode faint freeze hurt
    kill paralyze pierce poison rot shake shock sicken sink starve vomit weaken wither""".split()  # noqa: SIM905
)
_LUCK = frozenset(["bless", "hope", "luck", "win"])
_BOONS = frozenset(
    """adorn aim breathe cheer climb comfort embolden energize enrich escape find focus guide hasten
    heal hear hide protect remember rescue see steady strengthen swim think wake ward""".split()  # noqa: SIM905
)


class SuggestedDC(Result):
    dc: int
    why: str
    example: Difficulty
    """The game's example that it follows."""
    extrapolated: bool
    """The ritual differs from the example, so the figure is our guess and not the game's."""


def _like(words: str, why: str, steps: int = 0, is_exact: bool = True) -> SuggestedDC:
    """The example whose task has these words, made harder or easier by some steps."""
    example = next(row for row in search_dcs("", "placebomancy") if words in row.task)
    dc = example.dc + _STEP * steps
    return SuggestedDC(dc=dc, why=why, example=example, extrapolated=bool(steps) or not is_exact)


def _curse(theirs: list[Weighed]) -> SuggestedDC:
    props = [thing.prop for thing in theirs]
    if any(prop.thing and prop.thing.category == "body" for prop in props):
        return _like("their body", "It is a curse, and you have a piece of the victim.")
    if any(map(is_picture, props)):
        return _like("photograph", "It is a curse, and you have only the victim's picture.")
    if props:
        why = "It is a curse, and you have something of the victim's, but no piece of their body."
        return _like("photograph", why, is_exact=False)
    return _like("photograph", "It is a curse, and you have nothing from the victim.", 1)


def _is_great(target: str) -> bool:
    thing, famous = thing_named(target.split()[-1]), famous_named(target)
    is_place = famous is not None and famous.kind == "place"
    return is_place or (thing is not None and (thing.category == "place" or "huge" in thing.traits))


def suggest_dc(wish: Wish, things: list[Weighed]) -> SuggestedDC:
    theirs = [thing for thing in things if thing.to_target and thing.to_target.way == "contact"]
    fitting = [t for t in things if t.to_effect and t.to_effect.score >= tuning.FITTING]
    aim = wish.aims[0] if wish.aims else None
    sought = (
        set() if aim is None else {aim.effect.id} if aim.wanted else set(aim.effect.opposites[:1])
    )
    lack = 0 if fitting or theirs else 1
    means = "nothing that fits it well" if lack else "a thing that fits it"
    if wish.is_for_creature:
        if sought & _LUCK:
            return _like("minor blessing", "It asks only for a little luck.")
        if sought & _BOONS or wish.is_for_oneself:
            return _like("gull", f"It is a blessing for one purpose, and you have {means}.", lack)
        if sought & _HARMS:
            return _curse(theirs)
        owned = "something" if theirs else "nothing"
        why = f"It sways someone without crippling them, and you have {owned} of theirs."
        return _like("their body" if theirs else "photograph", why, lack - 1, is_exact=False)
    if _is_great(wish.target):
        # The Florida Keys open a canal by a pun; house keys are merely keys.
        if theirs or any(thing.prop.is_pun for thing in fitting):
            return _like("Florida", "The target is huge, but you have more than an ordinary prop.")
        return _like("house keys", f"The target is huge, and you have {means}.", lack)
    if theirs:
        return _like("gun jam", "It nudges an object, and you have something that came from it.")
    why = f"It nudges an object, and you have {means}, but nothing that came from it."
    return _like("gun jam", why.replace("well, but", "well, and"), 1 + lack)

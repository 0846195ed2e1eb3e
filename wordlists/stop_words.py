"""The English words that say little by themselves."""

ARTICLES = frozenset({"a", "an", "the"})

_FUNCTION_WORDS = """
    a about above after again against ago all almost along already also although am among an and
    another any anyone anything are around as at away be because been before behind being below
    between both but by can cannot could did do does doing done doth down during each either else
    enough even ever every everyone everything few for from had has hast hath have having he her
    here hers herself him himself his how however i if in into is it its itself just least less let
    many may me might mine more most much must my myself neither no nor not nothing now o of off oh
    ok okay on once one only onto or other others ought our ours out over own per quite rather same
    shall shalt she should since so some someone something still such than that the thee their
    theirs them themselves then there therefore these they thine this those thou though through thus
    thy till to too toward towards under unless until unto up upon us very via was we were what
    whatever when where whether which while who whom whose why will wilt with within without would
    ye yeah yes yet you your yours yourself
"""
FUNCTION_WORDS = frozenset(_FUNCTION_WORDS.split())
"""The words of grammar."""

_ALSO_FILLERS = "de dr get got jr made make mr mrs ms near sr st thing things use way well"
FILLERS = (FUNCTION_WORDS | set(_ALSO_FILLERS.split())) - {"mine", "one", "nothing"}
"""Words that are not what a phrase is about: function words, titles and light verbs."""

_STOP_WORDS = """
    a about after again all also am an and another any anybody anyone anything are art as at be
    because been being both but by can cannot can't could did do does doing don't doth each even
    ever every everybody everyone for from get gets getting got had has hast hath have having he her
    here hers herself him himself his how i if in into is it its itself it's just let may me might
    more most much must my myself neither no nobody nor not o of on one's only onto or other others
    our own shall shalt she should so some somebody someone something such than that the thee their
    them themselves then there therefore thereof these they thine thing things this those thou thus
    thy to too unto upon us very was we were what when where whether which while who whom whose why
    will with would ye yet you your yourself
"""
STOP_WORDS = frozenset(_STOP_WORDS.split())
"""Words that texts are not indexed by. Above, down and against matter in a verse, so they are."""

VAGUE = frozenset(
    """ability act action activity agent amount area artifact aspect attribute being body cause
    change class component concept condition content device element entity event example fact factor
    feature form function genus group human individual instance item kind large location making
    manner material matter means measure member method mortal move number object organism part
    people period person piece place point portion position process property put quality quantity
    region relation result section set situation small somebody sort state structure stuff substance
    system take term type unit various whole give go come become north south east west
    """.split()  # noqa: SIM905
)
"""Words too general to carry an argument."""

"""The tuned numbers of gematria's rankings. A point is one tenfold step in how common a word is."""

# Themes.
ABOUT_WEIGHT = 16  # for a word whose cosine to the theme is 1
NEARER_WORD_SHARE = 0.6  # of a phrase's closeness; the rest is its other word's
READING_RANK_COST = 0.05  # of cosine: the likelier reading stands unless a theme prefers another
# In a verse, a word counts from the first cosine, and only a share of what passes the second.
FAINT, CLOSE, PAST_CLOSE_SHARE = 0.25, 0.6, 0.2
VERSE_THEME_WEIGHT = 22
LENGTH_POWER = 0.25  # a stretch's closeness is divided by this power of its length

# English words. One to argue from is a common noun, adjective or verb in its dictionary form.
ENGLISH_CEILING = 5  # being more familiar than this is no better
UBIQUITOUS_COST = 2
ENGLISH_BASE = -1.5  # puts them level with Hebrew words
NAME_BONUS = 0.7
CLASS_BONUSES, OTHER_CLASS_BONUS = {"N": 1.8, "A": 1.4, "V": 1.4}, 0.5

# Hebrew and Greek words.
ENTRY_CEILING = 4.7
KIND_BONUSES, OTHER_KIND_BONUS = {"noun": 0.0, "adjective": -0.3, "verb": -0.4, "name": -1.2}, -1.7
TERM_BONUS = 0.3
MODERN_COST = 0.7  # tradition argues from old words
MODERN_PHRASE_COST = 0.8
BIBLE_USE_WEIGHT = 0.1  # parts the words that are equally well known
FORM_WEIGHT = 0.5  # a form that is no headword has only this much for each tenfold of its uses

# English phrases: pairs of word classes, with a bonus for those that most surely name something.
SHAPES = {
    "AN": 1.0, "AS": 0.6, "NN": 0.4, "NS": 0.1, "VN": -0.2, "VS": -0.3, "GN": -0.3, "GS": -0.5,
    "DN": -0.6, "RA": -0.5,
}  # fmt: skip
PHRASE_FAMILIARITY_WEIGHT = 0.7
LEAST_ASSOCIATION, MOST_ASSOCIATION, ASSOCIATION_WEIGHT = 0.5, 6, 0.5  # in nats

# Runs of words.
FAME_WEIGHT = 0.5  # of the verse that holds it
WORD_COST = 0.05
REPEAT_WEIGHT, MOST_REPEATS = 0.4, 10  # for each tenfold of the times that a wording occurs
# How well a run ends: at a full stop, at a comma, or on a word that needs another after it.
ENGLISH_STOP, ENGLISH_COMMA, ENGLISH_DANGLING = 1.5, 1.0, -2.0
VERSE_END, CLAUSE_END, DANGLING = 1.0, 0.5, -1.5
WORST_START, PARTICLE_START_SHARE = -0.5, 0.5
NAME_END_COST = 0.8  # lists of names make dull quotations

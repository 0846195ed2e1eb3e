"""The tuned numbers of skeletons and sound-alikes.

Scores are in units of rarity, and lower is better. Rarity is 0 for an everyday word, and 1 more
for each step down the lexicon's scale.
"""

# English. Far above everyday words are "the" and "could", which nobody wants as an answer.
EMPTY_FAMILIARITY, EMPTY_WEIGHT = 5.4, 2
TIE_BREAK = 0.15  # so that the commoner of two everyday words still comes first
KIND_COSTS = (0.0, 0.7, 1.5)  # a word, a name, a contraction
# A thing or a quality is more use than an inflected verb. See `wordlists.word_classes`.
CLASS_COSTS = {"N": 0.0, "A": 0.1, "V": 0.1, "S": 0.4, "D": 0.5, "G": 0.5, "Z": 0.7, "R": 0.6}
FUNCTION_WORD_COST, UNCLASSED_COST = 0.8, 0.7
SETTING_RARITY = 0.8  # the most that a word of Unsong costs
OWN_NAME_RARITY = -1.0  # a campaign's name comes before any word
BIBLE_NAME_RARITY, BIBLE_USES_WEIGHT, MOST_BIBLE_USES = 2.6, 0.9, 300

# Other languages.
MINOR_ENTRY_COST = 0.8  # a name or a particle in Hebrew or Greek
LIVING_BEST_RANGE = (5, 5.5)  # the familiarity at which a living language's word costs nothing
INFLECTION_COST, NAME_COST = 0.6, 1.0
UNGLOSSED_COST = 5.0  # more than any rarity, so that words with a gloss come first

# A match.
SWAP_WEIGHT = 1.2
TWICE_KIN_BONUS = 0.7  # kin both by spelling and by sound
SPARE_CONSONANT_COST, UNUSED_CONSONANT_COST = 0.45, 0.9
SAME_START_BONUS = 0.7
OTHER_SCRIPT_COST = 1.0
SAME_LETTERS_BONUS, SAME_LETTERS_CHECKED = 2.0, 300  # the very Hebrew or Greek letters typed
SURE_TRANSLITERATION = 0.3  # the most distance at which Latin letters are read as Hebrew too
THEME_WEIGHT, CHANCE_COSINE = 12.0, 0.12
ON_THEME_COSINE = 0.35  # below this for every result, a search says that nothing fits

# Splits.
WORD_COST, LONE_CONSONANT_COST = 2.0, 0.6
# How well a split reads, as the log-odds of `kabbalah.anagrams.reading`.
READING_WEIGHT, WORST_ODDS = 0.5, -5.0
FOREIGN_ODDS = -1.5  # what a split with a foreign word is given, since only English is judged
IN_ORDER_BONUS = 1.2
REUSE_COST = 0.5  # for each better split that has the same word
SPLIT_THEME_SHARE = 0.8
THEMED_WORD_COST = 1.5  # or the best split on a theme would be a heap of its shortest words
UNCHANGED_LETTER_BONUS = 0.9  # after adding or removing, for a word still spelled out in the text
FUNCTION_WORD_REFUND = 0.75  # the share of its rarity that such a word gets back if it is "or"

# Sound-alikes. Distances are in tenths.
DISTANCE_WEIGHT, GUESS_COST = 0.3, 0.5
PAIR_COST, NEAR_PAIR_COST = 1.6, 1.2

"""The anagram search's hand-tuned numbers. The fitted ones are in weights.toml.

Scores are in nats. Kernels freeze these in: after a change, delete `__pycache__`.
"""

POINTS = 1000  # the solver's scores are whole thousandths of a nat

# Shares of the solver's budgets.
ENDING_EFFORT = 0.04  # finishing one opening
BUILDER_EFFORT = 0.3  # the builder's ways to finish
FRESH_EFFORT = 0.2  # a further shortlist, without the words that filled the first
SLACK_GROWTH = 0.6  # nats by which to lower the floor for e times as many answers

# Opening words for a long phrase.
GOOD_WORD_QUANTILE = 0.9  # the score for each letter that other words are measured against
LIKELY_WORD_QUANTILE = 0.99  # words this good count in full toward the usual mix of letters
SPENT_LETTER_COUNT = 0.5  # stands for none, whose logarithm would be infinite

# Words.
EXTRA_FAMILIARITY = 4.5  # an added word counts as common, since someone hopes to see it
FILLER_FAMILIARITY = 1.0
OBSCURE_NAME = (4.5, 1.5)  # a name is obscure below this familiarity, by at most so much
MOST_KINSHIP = 0.6  # nearer than this in meaning is just the phrase again
LARGE_PIECE = 0.6  # this share of a word of the phrase is as bad as all of it
LOAN_MARGIN = 0.7  # a foreign word this much commoner in English is a loan
GRAMMAR_RANGE = (-4.0, 2.0)  # limits on how well two classes of word go together
ASSOCIATION_RANGE = (-3.0, 6.0)  # and two words

# Themes.
ON_THEME = 0.37  # the closeness at which a word is about the theme
THEME_GAIN = 6.0
# Closeness, and its share of the gain. Steep, so that one apt word beats several vague ones.
APTNESS = ((0.1, 0.3, ON_THEME, 0.5, 0.9), (0, 0.12, 0.65, 1, 1.1))
RARE_THEME_SHARE = 0.3  # of the gain, for a word that nobody knows
FURTHER_THEME_SHARE = 0.6  # for each word on the theme after the best
COMMON_DISCOUNT = (4.3, 0.05)  # from this familiarity up, closeness loses so much a step

# Whole anagrams.
LEANING_COST = 3.0  # a word of the phrase itself, or a form of one
REPEAT_COST = 3.0
REUSE_COST = 0.4  # a word of the anagram just above
DOMINANT_SHARE = 0.3  # a word in this much of a shortlist crowds others out

# Single words.
LOOSELY_RELATED = 0.2  # closeness below this earns nothing
LETTER_GAIN, THEMED_LETTER_GAIN = 1.5, 0.3  # for each letter of a word within a phrase

"""The tuned numbers of notarikon. Scores are in about nats, and higher is better."""

# A word of an expansion.
FAMILIARITY_WEIGHT, MOST_FAMILIARITY = 0.55, 4.5
THEME_WEIGHT, MOST_COSINE = 9, 0.55
LINK_SCORE = 2.4  # for a word such as "of" that uses up a letter
OWN_NAME_BONUS = 2.5  # a campaign's name scores this much more than the best word
PLURAL_COST = 0.2

# How well one word follows another.
PAIR_WEIGHT, PAIR_RANGE, UNSEEN_PAIR = 0.45, (-1.5, 4), -0.7
SECOND_VERB_COST = 4.0
FURTHER_JOIN_COST = 2.5  # for each phrase already joined on by "of" or "and"
READING_WEIGHT = 1.0  # for the log-odds that the finished phrase reads well

# The beam, and its variety.
BEAM, WORDS_PER_CLASS = 200, 50
MOST_WITH_ONE_OPENING, MOST_WITH_ONE_LAST_WORD = 6, 16
REPEAT_COST = 0.9  # for each word shared with a phrase listed above

GUESSED_SPELLING_COST = 2.0  # for an acrostic of Hebrew that is not a word
TRANSLATION_COST = 3  # word-for-word Hebrew is loose, so its initials prove less
OWN_NAME_SCORE = 8.0  # for initials that spell a campaign's name; a common word scores about 5

"""The tuned numbers of Connect's search. Each kind of step keeps its own prices in its own file."""

# The search
STEP = 0.55  # the cost of any step, so that short chains win
MOST_STEPS_OUT = 3  # from each end
EXPANSIONS = 64  # words and senses that each end looks out from; unlike a clock, a count repeats
HIGHEST_COST = 19.0  # past this a chain is only a list of words
MOST_KIN = 12  # words taken from one search by letters or sound

# Passing through a word
UNFAMILIAR = 4.0  # a word that the table would not know
EVERYDAY_ZIPF = 4.0  # a word this common is free
PER_ZIPF = 0.55  # for each Zipf point below that
PROPER_NAME = 0.3
LEAST_ZIPF = 3.0  # of a word reached by its letters
LEAST_NAME_ZIPF = 3.7
FOREIGN = 0.2  # Greek, or Hebrew from outside the Bible
WELL_USED = 1.3  # the log of the uses in the Bible that make a word free
RARE_FOREIGN = 0.5  # for each point below that, and for Aramaic
OBVIOUS_SENSE = 0.9  # a sense this well known is free
RARE_SENSE = 2.6  # for each point below that
SAME_GLOSS = 0.5  # foreign words whose glosses are this related are one word

# A chain as a whole
LOOSE_AGAIN = 2.0  # each loose step after the first
DRIFT = 0.9  # each step that is true but wanders from both ends
ROUND_TRIP = 0.45  # words this related, either side of a translation, are only synonyms

# Variety: what it costs to share something with a chain already chosen
SHARED_WORD = 1.2
SHARED_PATTERN = 1.0
SHARED_KIND = 0.3

"""The tuned numbers of the ways into Hebrew and Greek."""

# Distances between a typed spelling and a word's sounds; sounds.py has the cost of each change.
EXACT = 0.21  # as good as the same
SAME_VOWELS = 0.3  # typed points still fit the word
CLOSE = 0.61  # near enough to be meant
FAR = 1.0  # nobody would write one for the other
INFLECTION_COST = 0.15  # a form from a verse, where a dictionary word might do
UNEXPLAINED_H_COST = 0.2  # a final h was typed, and the word has none
RESPELLED_GREEK_COST = 0.2  # psuche for psyche
EXTRA_E_COST, EXTRA_VOWEL_COST = 0.15, 0.4  # one letter more in a run of vowels
# What each tenfold of familiarity takes off a distance, for a dictionary word and for a form.
FAMILIARITY_WEIGHT, FORM_FAMILIARITY_WEIGHT = 0.1, 0.05
NAME_COST, TERM_BONUS = 0.03, 0.05

# How well a translation fits, from 0 to 1.
GOOD_FIT = 0.6  # fit to be said aloud as "a Hebrew word for"
FIRST_CHOICE_FIT = 0.9  # what a speaker would say

# A word that is both English and Hebrew, by uses in the Bible.
RARE_WORD = 3  # a capitalised word is not taken for anything rarer
KNOWN_NAME = 25  # with a capital, Job and Lot are the men
OBSCURE_NAME = 50  # a name used less may give way to a Hebrew word...
OUTNUMBERS, OUTNUMBERS_BY = 5, 100  # ...that is used this many times as often, and this much more
WELL_ATTESTED = 3  # the King James Bible gives a translation at least this often

# Reaching a translation through another English word. Shares are of how well known a sense is.
PLAIN_SENSE = 0.8  # of an ordinary word, as against a name
OWN_SENSE, BRIDGE_SENSE = 0.6, 0.85  # of the word that was typed, and of the linking word
SURENESS = {"synonym": 1.0, "parent": 0.5, "similar": 0.45, "grandparent": 0.2}
SURE_SYNONYM = 0.7  # below this, only the best word for the linking word is offered

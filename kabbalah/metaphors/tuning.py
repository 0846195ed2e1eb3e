"""The tuned numbers for metaphors. Scores run from 0 to 1, and likenesses are cosines."""

# Choosing a word's sense, by how well known the sense is.
USUAL_NOUN = 0.75
USUAL_CONCRETE_NOUN = 0.92  # a concrete sense this well known wins over abstract ones

# How sure a meaning is, by how it was reached.
NEXT_MEANING = 0.9  # each of a symbol's meanings against the one listed before it
FAMOUS, FAMOUS_BEARER = 1.0, 0.9  # the whole name is famous, or it is a famous person's surname
BEARER_OF_WORD = 0.7  # the surname is also a common word, as Bush is
NEXT_BEARER = 0.85
EVERYDAY, EVERYDAY_SYMBOL = 1.0, 0.8  # from the table of things; less if it is a symbol too
EFFECT = 0.7  # the theme of something that it does
OUTRANKED = 0.75  # for a borrowed meaning, when the thing has a row of its own
OTHER_NAME = 0.95  # the word is another name for a symbol
SAME_SENSE = 0.9  # the word shares a sense with a symbol
NAME_MEANING = 0.9
NAME_OF_FAMOUS = 0.5  # beside what a name is famous for, what it once meant counts for little
WITHIN_FAMOUS = 0.5  # it is a place inside a famous one
THEME_WORD, SYMBOL_AS_THEME_WORD = 0.95, 0.6  # the word itself speaks of the theme
KIND, PER_ANCESTOR = 0.85, 0.1  # it is a kind of a symbol, less this for each level between
RELATED = {  # how much of a symbol's meaning passes along each relation
    "kind_of": 0.8,
    "instance_of": 0.8,
    "made_of": 0.6,
    "has_part": 0.45,
    "part_of": 0.55,
    "defined_by": 0.6,
}
FULL_RELATION_COST = 1.7  # a WordNet fact that costs more passes on less
DEFINED, MOST_DEFINED = 0.3, 0.85  # a theme in the definition: this plus its likeness, at most
ASSOCIATED = 0.8  # times the likeness to the nearest symbol
NEIGHBOUR, FULL_NEIGHBOUR_COST, MOST_NEIGHBOUR_COST = 0.5, 1.5, 2.6
SURE_MEANING = 0.6  # with two meanings this sure, the word vectors are not asked

# The least likenesses.
THEME_FITS_DEFINITION, ADJECTIVE_MARGIN = 0.34, 0.1
THEME_FITS_MENTION = 0.42
NEAR_SYMBOL, PERSON_MARGIN = 0.5, 0.15  # all people lie close together: a niece is no mother
NEAR_THEME = 0.48
DEFINITION_MARGIN = 0.1  # a definition may lie this much farther off than its word

# Other things that stand for the same.
SYNONYM = 0.5  # a thing this like the query is no metaphor for it
SURE_THEME = 0.55
NEXT_THEME = 0.88  # each of their meanings against the one listed before it
FIRST_SHARED, SECOND_SHARED = 0.75, 0.2
SAME_DOMAIN = 0.9
REPEATED_THEME = 0.8
FROM_TABLES = 0.9  # an everyday thing or a famous name, against a traditional symbol
SAME_SORT_OF_NAME = 1.05  # instead, for a famous place beside a place or a person beside a person
OTHER_THAN_NAME = 0.8  # for a name, a thing that is not a name
DOES_IDEA = 0.65  # for an idea: a thing that brings it about
LOOKALIKE, LEAST_LIKENESS = 0.85, 0.75  # the second is the share of traits in common

# What two things have in common.
MOST_SHARED_FACT, SHARED_FACT_COST = 0.9, 2.8  # the second is divided by both facts' costs
DIRECT_FACT = 0.8
CLOSE_THEMES = 0.55
SAME_SOUND = 0.9
SAME_EFFECT = 0.85
PER_SHARED_TRAIT = 0.3

# Puns.
LABEL_KNOWN = 0.7  # how well known a synonym must be to name a sense
SENSE_PUN, PER_KNOWN = 0.3, 0.4
HOMOPHONE, NEAR_HOMOPHONE = 0.75, 0.5
NOT_A_SYMBOL = 0.8  # for a word heard that stands for nothing
WORD_IN_NAME, PER_SHARE_OF_NAME = 0.25, 0.4
PUN_IN_SCENE = 0.75  # in a scene, a pun on any one word matters less

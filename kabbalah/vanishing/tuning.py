"""The tuned numbers for the Vanishing Name. Scores run from 0 to 1, and likenesses are cosines."""

# How strongly a word speaks of a situation.
CUE = 0.35
PER_EXTRA_WORD = 0.3  # "break out" says more than "break", and has no vector of its own
HINT = 0.2  # a phrase that names only the kind of place, or is vague
NOUN_CUE = 0.25  # times the above, for a noun: "the guards" is who, not what
LATER_CUE = 0.97  # for each cue that came before it
FURTHER_CUES = 0.25  # of the next cue for the same situation
VERB, OTHER_WORD = 0.45, 0.2  # added for a word that is one of the situation's own
NEAR_WORD = 0.35  # a word nearer than this to one of them adds a share of that
LIKENESS = 0.7  # times the likeness of the whole text to all the situation's words
LEAST_SCORE, CLEAR = 0.25, 0.6  # below the second, the reading is called a guess

# Choosing the places.
WEAKEST_SITUATION = 0.6  # as a share of the strongest
NEXT_PLACE = 0.9  # each place against the one before it, for the same situation
SAME_PLACE = 0.6  # a place this like a word of the text is no journey
BY_THEME = 0.5  # times the score of a place that only stands for the same as the scene

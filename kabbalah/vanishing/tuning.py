"""The tuned numbers for the Vanishing Name. Scores run from 0 to 1, and likenesses are cosines."""

# How strongly a word speaks of a situation.
CUE = 0.62
PER_EXTRA_WORD = 0.1  # "break out" says more than "break"
HINT = 0.3  # it names only the kind of place, or is vague
NOUN_CUE = 0.7  # times the above, for a cue after an article: "the guards" is who, not what
RELATIVE = 0.45  # an unlisted verb that is a kind of a listed one
BY_VECTOR, NEAR_CUE = 0.55, 0.5  # any other unlisted word: the first times its likeness to a cue
LATER_CUE = 0.97  # for each cue that came before it
FURTHER_CUES = 0.25  # of the others for the same situation
LIKENESS, LEAST_LIKENESS = 0.55, 0.3  # of the whole text to a situation; the least counts uncued

# Choosing the places.
WEAKEST_SITUATION = 0.6  # as a share of the strongest
NEXT_PLACE = 0.9  # each place against the one before it, for the same situation
SAME_PLACE = 0.6  # a place this like a word of the text is no journey
BY_THEME = 0.5  # times the score of a place that only stands for the same as the scene

"""How strongly a thing suggests a letter or a sephirah. What the tradition itself says is 1."""

SIGN, OTHER_TRADITIONS_SIGN = 0.95, 0.6
BODY_DISCOUNT = 0.1  # a body part is this much less than a sign
THING, TRUMP, FIGURE, CLASS = 0.9, 0.85, 0.85, 0.8

# Loose words multiply those.
ONE_WORD = 0.98  # a word of a longer text, or an inflection
SYNONYM, STEP_DISCOUNT, MOST_STEPS = 0.85, 0.04, 4  # less for each "is a kind of"
LEAST_KNOWN_SENSE = 0.7
LEAST_COSINE, MOST_COSINE = 0.3, 0.8  # for a word that is merely near in meaning

# A sephirah is judged by the best pair of word and theme, and by the text as a whole.
BEST_PAIR_WEIGHT, WHOLE_TEXT_WEIGHT = 0.4, 0.6

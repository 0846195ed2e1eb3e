"""The tuned numbers for telling senses apart and wording them."""

# The distance between two senses of a word: 0 for the same, about 1 for nothing in common.
SAME_SENSE = 0.36  # nearer than this, they differ only to a lexicographer
PUN = 0.58  # from here on, a listener hears a pun and not a quibble
# Added for none, one or two concrete senses: abstractions shade into each other.
CONCRETE_DISTANCE = (-0.16, 0.0, 0.1)
EXTENSION_DISCOUNT = 0.2  # where a definition uses the word itself

SAME_ROOT_COSINE = 0.3  # words that share a run of letters are one word above this
USUAL_SENSE_WEIGHT = 0.6  # how far a well-known sense outweighs one that suits the context

# The evidence that a noun takes "a", which must add up to more than COUNTABLE.
COUNTABLE = -0.4
PLURAL_WEIGHT, RAREST_PLURAL = 1.1, -2.2  # the plural's familiarity less the singular's
AFTER_A_WEIGHT, AFTER_A_RANGE = 0.4, (-1, 1.5)  # how strongly it follows "a"
DEFINED_WITH_A = 0.5
COUNTABLE_FIELDS = {
    **dict.fromkeys(("artifact", "body", "group", "location", "object", "plant", "shape"), 1.3),
    **dict.fromkeys(("communication", "event", "time"), 0.6),
    **dict.fromkeys(("attribute", "feeling", "food", "state", "substance"), -0.5),
}
AFTER_THE = 1.5  # a word that follows "the" more strongly than this is said with it

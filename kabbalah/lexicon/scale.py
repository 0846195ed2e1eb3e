"""How familiar a word is, in any language.

The scale is Zipf's: the log10 of a word's uses in a billion words, so each step is tenfold. An
unknown word is 0, and "the" is 7.7. A source with no such counts maps its own onto these levels.
"""

from wordlists.english import FAMILIAR_ZIPF

RARE = 2.0
"""Below this, only a dictionary knows it. Just above: thrall, censer."""
FAMILIAR = FAMILIAR_ZIPF
"""From here up, an answer may bring a word in unasked: serpent, anvil."""
COMMON = 3.5
"""From here up, it needs no gloss: ladder, whisper."""
EVERYDAY = 4.4
"""From here up, being commoner makes it no better: bread, river."""
UBIQUITOUS = 5.6
"""From here up, it is too common to say much: the, could, thing."""

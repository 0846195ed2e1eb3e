"""Training the phrase model that ranks anagrams. See docs/anagrams.md."""

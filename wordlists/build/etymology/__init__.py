"""Working out where English words come from: Webster's 1913 entries, Wiktionary, and our tables."""

"""Hebrew beyond Strong's dictionary: later words, roots, and translations ranked."""

"""Rites: how each thing at hand serves a wish, and what to do with the best of them."""

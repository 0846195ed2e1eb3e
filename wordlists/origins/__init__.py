"""What names and English words first meant: our tables of names, and the histories of words."""

"""A class at set-up, and its register."""

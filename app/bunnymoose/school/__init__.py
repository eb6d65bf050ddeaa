"""A class: its register, who is away, and its teams."""

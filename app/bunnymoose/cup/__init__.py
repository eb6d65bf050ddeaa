"""The Forest Cup: an evening of games, with acorns for every place."""

"""What happens between games: the lobby, the Forest Cup, and what each phone is shown."""

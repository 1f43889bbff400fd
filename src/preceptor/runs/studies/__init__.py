"""What a run is asked to do: its options, its tasks, its grid of episodes and what it may spend."""

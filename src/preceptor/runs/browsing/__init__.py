"""Finding episodes in a stored run, and laying two side by side."""

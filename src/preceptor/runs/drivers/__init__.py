"""From the name of an agent or a framework to something that drives an episode."""

"""A professional season, at full volume, laid out around any last day."""

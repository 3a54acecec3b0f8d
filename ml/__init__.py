"""Models that read marts and write scores."""

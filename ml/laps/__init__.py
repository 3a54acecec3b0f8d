"""Riding styles on a route, after Mora-Colque and Schwartz (ICINCO 2025)."""

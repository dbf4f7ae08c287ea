"""Deals that people share: each day's, and a challenge's."""

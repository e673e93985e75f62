"""Seeded synthetic studies, saved as people save them, and what the service makes of each."""

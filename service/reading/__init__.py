"""Columns become ratings: propose the options that were not given, then obey them."""

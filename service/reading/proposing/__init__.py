"""Fills in the options that were not given, or raises a doubt: a module for each row of the table."""

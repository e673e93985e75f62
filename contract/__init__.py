"""Writes `openapi.yaml` from the declared options, the typed results, and the words in this folder."""

"""The results, typed and frozen. Attributes follow the JSON, where a field at its default is left out."""

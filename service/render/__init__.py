"""A report's JSON document as a page (`page`), a tidy table (`tidy`) or text (`plain`)."""

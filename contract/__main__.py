"""`make contract`."""

from contract.document import PATH, as_yaml, document

PATH.write_text(as_yaml(document()), "utf-8")

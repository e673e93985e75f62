"""The HTML report and the try-it page. The report is drawn from the JSON's own document."""

from service.render.page import POLICY, STYLE_SOURCE, render

__all__ = ["POLICY", "STYLE_SOURCE", "render"]

"""A report as one self-contained page: no script, and no request for anything else."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from service.render import (
    adjudication,
    excerpt,
    findings,
    formats,
    heatmap,
    scatter,
    studies,
    treatment,
    words,
)
from service.render.forest import forest
from service.render.headline import Json, headline, kind
from service.render.names import Names, prose, quote, visible
from service.render.references import Citations

_TEMPLATES = Path(__file__).with_name("templates")
_STYLE = "".join((_TEMPLATES / f"{name}.css").read_text("utf-8") for name in ("report", "plots", "media"))

STYLE_SOURCE = f"'sha256-{b64encode(sha256(_STYLE.encode()).digest()).decode()}'"
# The page carries this in a meta tag, so that a saved copy keeps it. Only a header can forbid framing.
_OWN_POLICY = (
    f"default-src 'none'; style-src {STYLE_SOURCE}; img-src data:; base-uri 'none'; form-action 'none'"
)
POLICY = f"{_OWN_POLICY}; frame-ancestors 'none'"

_environment = Environment(
    loader=FileSystemLoader(_TEMPLATES),
    extensions=["jinja2.ext.do"],
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_environment.filters.update(
    formats.FILTERS,
    visible=visible,
    prose=prose,
    quote=quote,
    quotes=treatment.quotes,
    at=excerpt.at,
    coefficient=words.coefficient,
)
_environment.tests.update(gaps=words.has_gaps)
_environment.globals.update(
    {
        module.__name__.rpartition(".")[2]: module
        for module in (adjudication, excerpt, findings, heatmap, scatter, studies, treatment, words)
    },
    style=Markup(_STYLE),
    policy=_OWN_POLICY,
    most=excerpt.Most,
    forest=forest,
    headline=headline,
)


def render(document: Json) -> str:
    """The page for any kind of report."""
    sort = kind(document)
    context = _categorical(document) if sort in ("agreement", "panel") else {}
    if "confidence" in document:
        context["ci"] = formats.ci(document)
    template = _environment.get_template(f"{'categorical/page' if 'k' in context else sort}.html")
    return template.render(report=document, name=Names(), cite=Citations(), **context)


def _categorical(report: Json) -> Json:
    panel, entries = "table" not in report, excerpt.by_category(report)
    return {
        "panel": panel,
        "kappa": "fleiss_kappa" if panel else "cohen_kappa",
        "weighted": report["weights"]["scheme"] != "none",
        "unweighted": report.get("unweighted", report["overall"]),
        "k": len(report["categories"]),
        "unit": "label" if "per_label" in report else "category",
        "entries": entries,
        "shown": excerpt.categories_shown(entries),
        "ranked": findings.ranked_raters(report) if report.get("per_rater") else [],
    }


def for_notebook(document: Json) -> str:
    """The page in a frame, so that neither its styles nor the notebook's reach the other."""
    frame = Markup(
        '<iframe title="Agreement report" sandbox="allow-downloads" width="100%" height="640" '
        'style="border: 0; resize: vertical" srcdoc="{}"></iframe>'
    )
    return str(frame.format(render(document)))

"""A report as one self-contained page: no script, and no request for anything else."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from service.render import excerpt, formats, words
from service.render.forest import forest
from service.render.headline import Json
from service.render.heatmap import heat_map, largest_disagreements
from service.render.names import Names, visible
from service.render.references import Citations

_TEMPLATES = Path(__file__).with_name("templates")
_STYLE = (_TEMPLATES / "report.css").read_text("utf-8")

STYLE_SOURCE = f"'sha256-{b64encode(sha256(_STYLE.encode()).digest()).decode()}'"
# The page carries this in a meta tag, so that a saved copy keeps it. Only a header can forbid framing.
_OWN_POLICY = (
    f"default-src 'none'; style-src {STYLE_SOURCE}; img-src data:; base-uri 'none'; form-action 'none'"
)
POLICY = f"{_OWN_POLICY}; frame-ancestors 'none'"

_environment = Environment(
    loader=FileSystemLoader(_TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_environment.filters.update(formats.FILTERS, visible=visible, at=excerpt.at)
_environment.globals.update(
    style=Markup(_STYLE),
    policy=_OWN_POLICY,
    words=words,
    most=excerpt.Most,
    forest=forest,
    heat_map=heat_map,
    largest_disagreements=largest_disagreements,
)


def render(report: Json) -> str:
    """The page for a two-rater or a panel report."""
    panel = "table" not in report
    return _environment.get_template("report.html").render(
        report=report,
        panel=panel,
        kappa="fleiss_kappa" if panel else "cohen_kappa",
        weighted=report["weights"]["scheme"] != "none",
        unweighted=report.get("unweighted", report["overall"]),
        k=len(report["categories"]),
        shown=excerpt.categories_shown(report),
        ci=f"{formats.level(report['confidence'])} CI",
        name=Names(),
        cite=Citations(),
    )


def for_notebook(document: Json) -> str:
    """The page in a frame, so that neither its styles nor the notebook's reach the other."""
    frame = Markup(
        '<iframe title="Agreement report" sandbox="allow-downloads" width="100%" height="640" '
        'style="border: 0; resize: vertical" srcdoc="{}"></iframe>'
    )
    return str(frame.format(render(document)))

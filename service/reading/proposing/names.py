"""Raters whom rows, files or JSON keys name, and who may be a consensus, a mean or the ids."""

from collections.abc import Collection, Sequence

from service.errors import InputError, Suggestion, listed, quoted
from service.options import Options
from service.reading.body import Body
from service.reading.proposing import words
from service.reading.proposing.evidence import Evidence
from service.reading.spelling import look_key


def doubt_consensus(names: Sequence[str], options: Options) -> None:
    odd = [name for name in names if words.CONSENSUS(name) or words.is_figure(name)]
    odd = [name for name in odd if look_key(name) != look_key(options.reference or "")]
    _ask(names, set(odd), "seems to be a consensus")


def may_name_items(name: str) -> bool:
    return words.ITEM(name) or words.is_item_id(name)


def doubt_ids(names: Sequence[str], body: Body, options: Options) -> None:
    """JSON says who the raters are, and a patient may be one. But ratings do not count up."""
    if not options.categories and (named := set(filter(may_name_items, names))):
        columns = (each for each in Evidence(body, options).columns if each.heading in named)
        _ask(
            names,
            {each.heading for each in columns if each.is_unique and each.is_serial},
            "seems to hold ids",
        )


def _ask(names: Sequence[str], odd: Collection[str], sign: str) -> None:
    if odd and len(rest := [name for name in names if name not in odd]) > 1:
        ways = [
            Suggestion(detail=f"The raters are {listed(each)}.", options={"raters": list(each)})
            for each in (rest, names)
        ]
        detail = f"{quoted(min(odd))} {sign}. Name the raters with `raters`."
        raise InputError("ambiguous_columns", detail, None, ways, raters=names)

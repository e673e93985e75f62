"""marshmallow fields that take nothing on trust: marshmallow's own numbers accept 1.9, "2" and true."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Generic, TypeVar

from marshmallow import fields
from marshmallow.experimental.context import Context

from service.errors import Fault, InputError, Place, at, quoted
from service.limits import Limits
from service.ratings.labels import LabelSet, Recode
from service.ratings.scale import check_categories
from service.ratings.spelling import label_text, name_text

T = TypeVar("T")
LimitsContext = Context[Limits]


def invalid(detail: str, *path: str | int) -> InputError:
    return InputError("invalid_value", detail, at(*path))


class Checked(fields.Field[T], Generic[T]):
    """A field whose `check` raises InputError with places relative to the field."""

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **kwargs: Any) -> T:
        try:
            return self.check(value, LimitsContext.get())
        except InputError as error:
            raise error.under(str(attr)) from None

    def check(self, value: Any, limits: Limits) -> T:
        raise NotImplementedError


class Choice(Checked[str]):
    def __init__(self, *choices: str) -> None:
        super().__init__()
        self.choices = choices

    def check(self, value: Any, limits: Limits) -> str:
        if value not in self.choices:
            raise invalid(f"Use one of {', '.join(map(quoted, self.choices))}, not {quoted(value)}.")
        return str(value)


class Flag(Checked[bool]):
    def check(self, value: Any, limits: Limits) -> bool:
        if not isinstance(value, bool):
            raise invalid(f"Use true or false, not {quoted(value)}.")
        return value


class Number(Checked[float]):
    def __init__(self, least: float, most: float, *, whole: bool = False, required: bool = False) -> None:
        super().__init__(required=required, error_messages={"required": "Give this number."})
        self.least, self.most, self.whole = least, most, whole

    def check(self, value: Any, limits: Limits) -> float:
        if (
            type(value) not in (int, float)
            or not self.least <= value <= self.most
            or (self.whole and value % 1)
        ):
            kind = "a whole number" if self.whole else "a number"
            raise invalid(f"Use {kind} from {self.least:g} to {self.most:g}, not {quoted(value)}.")
        return int(value) if self.whole else value


class Name(Checked[str]):
    def check(self, value: Any, limits: Limits) -> str:
        return name_text(value, limits)


class Label(Checked[str]):
    def check(self, value: Any, limits: Limits) -> str:
        return label_text(value, limits)


class ListOf(Checked[Any]):
    """An option's list, which is no longer than `limit`: a number, or the name of a setting."""

    def __init__(
        self,
        inner: Checked[Any],
        *,
        limit: str | int = "max_spellings",
        unique: bool = False,
        required: bool = False,
    ) -> None:
        super().__init__(
            required=required, error_messages={"required": "Give this list, with an entry or more."}
        )
        self.inner, self.limit, self.unique = inner, limit, unique

    def check(self, value: Any, limits: Limits) -> Any:
        most = getattr(limits, self.limit) if isinstance(self.limit, str) else self.limit
        if len(a_list(value)) > most:
            raise InputError(
                "limit_exceeded", f"This list has {len(value):,} entries. Send at most {most:,}."
            )
        entries = each(enumerate(value), lambda entry: self.inner.check(entry, limits))
        seen = set()
        for index, entry in enumerate(entries if self.unique else []):
            if entry and entry in seen:
                raise invalid(f"{quoted(entry)} is listed twice. List it once.", index)
            seen.add(entry)
        return entries


class Categories(ListOf):
    def __init__(self) -> None:
        super().__init__(Label(), unique=True)

    def check(self, value: Any, limits: Limits) -> LabelSet:
        check_categories(len(a_list(value)), limits)
        labels = super().check(value, limits)
        if "" in labels:
            raise invalid("A blank label means no rating, so it cannot be a category.", labels.index(""))
        return LabelSet(labels)


class Missing(ListOf):
    def __init__(self) -> None:
        super().__init__(Label())

    def check(self, value: Any, limits: Limits) -> LabelSet:
        return LabelSet(super().check(value, limits))


class RecodeMap(Checked[Recode]):
    def check(self, value: Any, limits: Limits) -> Recode:
        if not isinstance(value, dict):
            raise invalid('Use an object from old labels to new, such as {"1": "low"}.')
        sources = ListOf(Label(), unique=True)
        try:
            keys = sources.check(list(value), limits)
        except InputError as error:
            raise error.placed(Place()) from None
        if "" in keys:
            raise invalid("A blank label means no rating, so it cannot be recoded. Fill the gaps first.")
        return Recode(
            dict(zip(keys, each(iter(value.items()), lambda new: label_text(new, limits)), strict=True))
        )


def a_list(value: Any) -> list[Any]:
    if not isinstance(value, list):
        raise invalid(f"Use a list here, not {quoted(value)}.")
    return value


def each(entries: Iterator[tuple[Any, Any]], check: Callable[[Any], T]) -> list[T]:
    """Checks the values of (key, value) pairs, and stops at the first few faults."""
    checked = []

    def faults() -> Iterator[Fault]:
        for key, entry in entries:
            try:
                checked.append(check(entry))
            except InputError as error:
                yield from error.under(key).faults

    InputError.raise_any(faults())
    return checked

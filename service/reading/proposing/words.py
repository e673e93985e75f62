"""What headings and ids say. Words rank suggestions, or are one sign among others."""

import re
from collections.abc import Sequence
from itertools import pairwise

from service.reading.spelling import unaccented

_TOKEN = re.compile(r"[^\W\d_]+|\d+|[#%№]")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_LONGEST = 80  # characters of a heading that are searched


class Words:
    """Whole words, or with a * the start of one."""

    def __init__(self, words: str) -> None:
        self._whole = {word for word in unaccented(words).split() if not word.endswith("*")}
        self._starts = tuple(word[:-1] for word in unaccented(words).split() if word.endswith("*"))

    def __call__(self, text: str) -> bool:
        return any(word in self._whole or word.startswith(self._starts) for word in tokens(text))


def spaced(text: str) -> str:
    """Without case or accents, and with camelCase as two words."""
    return unaccented(_HUMP.sub(" ", text))


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(spaced(text[:_LONGEST]))


ID = Words("id ids uid uuid pid mrn nr no num number numero nummer index idx unnamed # № 编号 番号 번호")
ITEM = Words(
    "item* subject* patient* pacient* paziente* participant* proband* case caso cas fall record* specimen* "
    "sample* probe muestra amostra echantillon doc document* task* image* slide* chart sujet* sujeto* "
    "пациент* 患者"
)
RATER = Words(
    "rater* reader* coder* annotat* judge* observ* review* grader* assessor* evaluat* examiner* expert* "
    "screener* worker* user* who labeler* labeller* marker* scorer* respondent* model* human* nurse* doctor* "
    "clinician* physician* patholog* radiolog* resident* dr gpt llm bewerter* beurteiler* gutachter* "
    "befunder* kodierer* prufer* arzt lecteur* juge* codeur* evaluador* avaliador* juez lector* "
    "leitor* revisor* anotador* valutator* lettor* osservator* beoordelaar* эксперт* 评分者 評価者"
)
# They rate in some studies, and are rated in others.
_PERSON = Words("student* trainee* intern fellow consultant* attending specialist* teacher* senior junior")
_ROLE = Words("gold truth actual expected ref reference pred predict* test manual auto* first second old new")
LABEL = Words(
    "label* rating* answer* verdict* grade* score* class* categor* choice* response decision* value* "
    "annotation result* diagnos* code urteil* bewertung* etiqueta* nota reponse respuesta* resposta*"
)
CATEGORY = Words("class classe clase klasse categor* kategorie*")
REMARK = Words(
    "comment* note notes remark* reason* kommentar* bemerkung* anmerkung* coment* remarque* observacion* "
    "observacoes opmerking* confiden* certain* duration* seconds time complete latency elapsed tokens"
)
TRAIT = Words(
    "age sex gender site centre center hospital ward group arm batch year month smok* alter geschlecht "
    "edad sexo sexe idade eta sesso leeftijd zentrum centro standort gruppe grupo groupe"
)
OCCASION = Words(
    "round* session* phase* pass wave* attempt* repeat* replicate* trial run stage occasion* version* "
    "runde* durchgang* sitzung* ronda* rodada* sesion* tour fase*"
)
QUESTION = Words("question* field* criteri* dimension* aspect* variable* attribute* frage* pregunta* campo*")
SIDE = Words("eye side lesion* tooth knee hip ear lobe core segment slice auge seite ojo lado oeil cote olho")
COUNT = Words(
    "freq* count* n weight* wt cases total anzahl haufigkeit* frecuencia* effectif* nombre cantidad aantal "
    "conteggio quantidade"
)
CONSENSUS = Words(
    "consens* konsens* final* majorit* mehrheit* mayoria* maioria* adjudica* resolved resolution agreed "
    "arbit* reconcil* tiebreak* tie mode definitiv* endgultig* консенсус*"
)
EXAMPLE = Words(
    "example* beispiel* exemple* ejemplo* exemplo* esempio voorbeeld* пример e eg test demo dummy"
)
SUMMARY = Words(
    "total* subtotal* sum sums summe summen* suma soma somme somma gesamt* insgesamt totaal mean average avg "
    "median* mode sd std stdev mittel* durchschnitt* moyenne* media promedio gemiddeld* percent* prozent* % "
    "count n min max kappa agree* match* diff* delta итого всего среднее 合计 合計 平均"
)


def is_id(heading: str) -> bool:
    """Such as "id", "Patient No." or what pandas and readr call an index."""
    words = [word for word in tokens(heading) if not word.isdigit()]
    if heading.lower() == "no":  # also a label
        return False
    return heading == "...1" or (bool(words) and ID(words[-1] if words[0] != "id" else words[0]))


def is_key(heading: str) -> bool:
    """A word for an item, or an id of any kind."""
    return ITEM(heading) or is_id(heading)


def is_figure(heading: str) -> bool:
    """Such as Mean or Total. Max and Min are also people."""
    return SUMMARY(heading) and len(heading) > 1 and not {"max", "min"} & set(tokens(heading))


def is_item_id(heading: str) -> bool:
    """Such as "patient_id", but not "reader_id"."""
    return is_id(heading) and not RATER(heading)


def are_alike(first: str, second: str) -> bool:
    """Headings that differ in one part: Reader A and Reader B, r1 and r2, a and b, AB and CK."""
    one, other = tokens(first), tokens(second)
    if not one or len(one) != len(other):
        return False
    if len(one) == 1:
        initials = are_initials(first) and are_initials(second)
        return initials or len(one[0]) == len(other[0]) == 1 or (one[0].isdigit() and other[0].isdigit())
    return sum(a != b for a, b in zip(one, other, strict=True)) == 1


def are_initials(text: str) -> bool:
    return len(text) == 2 and text.isalpha() and text.isupper() and not is_id(text)


def are_raters(headings: Sequence[str]) -> bool:
    """Headings that leave no doubt: words for raters, letters, initials, or r1, r2 and so on."""
    if len(headings) > 1 and all(map(are_initials, headings)):
        return True
    named = {text for text in headings if RATER(text) and not REMARK(text)}
    return all(
        text in named or (named and _PERSON(text)) or re.fullmatch(r"[^\W\d_]|[rR][ _.]?\d+", text)
        for text in headings
    )


def is_someone(heading: str) -> bool:
    return are_raters([heading]) or _PERSON(heading)


def name_raters(headings: Sequence[str]) -> bool:
    """Headings that may well be raters', unlike those that are missing or name categories."""
    first, *rest = headings[:6]
    named = any(RATER(text) or _ROLE(text) for text in (first, *rest))
    return named or not first or all(are_alike(first, each) for each in rest)


def count_up(headings: Sequence[str]) -> bool:
    """1, 2, 3 or 0, 1, 2 or A, B, C."""
    if not all(len(text) == 1 or (text.isdecimal() and len(text) < 9) for text in headings):
        return False
    ranks = [int(text) if text.isdecimal() else ord(text) for text in headings]
    return len(ranks) > 1 and headings[0] in "01aA" and all(b == a + 1 for a, b in pairwise(ranks))

"""The report's codes in plain words."""

_COEFFICIENTS = {
    "observed_agreement": "Observed agreement",
    "cohen_kappa": "Cohen's kappa",
    "scott_pi": "Scott's pi",
    "fleiss_kappa": "Fleiss' kappa",
    "conger_kappa": "Conger's kappa",
    "gwet_ac": "Gwet's AC1",
    "brennan_prediger": "Brennan-Prediger",
    "krippendorff_alpha": "Krippendorff's alpha",
}

_REASONS = {
    "no_variation": "the ratings do not vary",
    "empty_denominator": "its denominator is not above 0",
    "reference_required": "no reference rater was named",
    "asymmetric_weights": "the weights are not symmetric",
    "raters_unknown": "counts do not say who rated",
    "too_few_items": "one item is too few",
}

# What a reason means for one statistic, where more can be said.
_CAUSES = {
    "empty_denominator": {
        "sensitivity": "the reference never chose it",
        "specificity": "the reference always chose it",
        "ppv": "the other rater never chose it",
        "npv": "the other rater always chose it",
        "dice": "nobody chose it",
        "specific_agreement": "nobody chose it",
        "phi": "a rater never or always chose it",
        "symmetry": "the raters never differ",
        "marginal_homogeneity": "the raters never differ",
        "agreement_with_others": "no item shared with another rater",
    },
    "no_variation": {
        "kappa_test": "its standard error is 0 or undefined",
        **dict.fromkeys(("category", "kappa", "intraclass_kappa", "phi"), "never or always chosen"),
    },
}

SCALES = {"altman": "Altman's scale", "landis_koch": "Landis and Koch's scale"}
BANDS = {
    "altman": "poor up to 0.2, fair to 0.4, moderate to 0.6, good to 0.8 and very good above",
    "landis_koch": (
        "poor below 0, slight up to 0.2, fair to 0.4, moderate to 0.6, substantial to 0.8 "
        "and almost perfect above"
    ),
}
CHANCE = {"none": "no chance correction", "independent": "independent chance", "pooled": "pooled chance"}


def plain(code: str) -> str:
    return code.replace("_", " ")


def coefficient(key: str, weighted: bool = False) -> str:
    return "Gwet's AC2" if weighted and key == "gwet_ac" else _COEFFICIENTS[key]


def distance(level: str) -> str:
    """Alpha's `level`, which is one of Krippendorff's or else that of the weights."""
    return f"{level} distances" if level in ("linear", "custom") else f"{level} level"


def why(reason: str, statistic: str = "") -> str:
    return _CAUSES.get(reason, {}).get(statistic) or _REASONS.get(reason) or plain(reason)

"""The works that a methods paragraph may cite."""

from typing import NamedTuple


class Work(NamedTuple):
    authors: str
    year: int
    title: str
    source: str

    @property
    def surnames(self) -> str:
        *others, last = (author.split()[0] for author in self.authors.split(", "))
        return f"{', '.join(others)} and {last}" if others else last


_BULLETIN = "Psychological Bulletin"
_JASA = "Journal of the American Statistical Association"
_MEASUREMENT = "Educational and Psychological Measurement"

# fmt: off
WORKS = {
    "altman": Work("Altman DG", 1991, "Practical Statistics for Medical Research",
                   "London: Chapman and Hall"),
    "bloch": Work("Bloch DA, Kraemer HC", 1989,
                  "2 \N{MULTIPLICATION SIGN} 2 kappa coefficients: measures of agreement or association",
                  "Biometrics 45(1), 269-287"),
    "bowker": Work("Bowker AH", 1948, "A test for symmetry in contingency tables",
                   f"{_JASA} 43(244), 572-574"),
    "brennan": Work("Brennan RL, Prediger DJ", 1981,
                    "Coefficient kappa: some uses, misuses, and alternatives",
                    f"{_MEASUREMENT} 41(3), 687-699"),
    "cohen": Work("Cohen J", 1960, "A coefficient of agreement for nominal scales",
                  f"{_MEASUREMENT} 20(1), 37-46"),
    "cohen_weighted": Work("Cohen J", 1968,
                           "Weighted kappa: nominal scale agreement with provision for scaled disagreement "
                           "or partial credit",
                           f"{_BULLETIN} 70(4), 213-220"),
    "conger": Work("Conger AJ", 1980, "Integration and generalization of kappas for multiple raters",
                   f"{_BULLETIN} 88(2), 322-328"),
    "fleiss": Work("Fleiss JL", 1971, "Measuring nominal scale agreement among many raters",
                   f"{_BULLETIN} 76(5), 378-382"),
    "fleiss_se": Work("Fleiss JL, Cohen J, Everitt BS", 1969,
                      "Large sample standard errors of kappa and weighted kappa",
                      f"{_BULLETIN} 72(5), 323-327"),
    "gwet": Work("Gwet KL", 2008,
                 "Computing inter-rater reliability and its variance in the presence of high agreement",
                 "British Journal of Mathematical and Statistical Psychology 61(1), 29-48"),
    "gwet_handbook": Work("Gwet KL", 2014, "Handbook of Inter-Rater Reliability, 4th edition",
                          "Gaithersburg, MD: Advanced Analytics"),
    "krippendorff": Work("Krippendorff K", 2013,
                         "Content Analysis: An Introduction to Its Methodology, 3rd edition",
                         "Thousand Oaks, CA: Sage"),
    "landis_koch": Work("Landis JR, Koch GG", 1977,
                        "The measurement of observer agreement for categorical data",
                        "Biometrics 33(1), 159-174"),
    "maxwell": Work("Maxwell AE", 1970, "Comparing the classification of subjects by two independent judges",
                    "British Journal of Psychiatry 116(535), 651-655"),
    "mcnemar": Work("McNemar Q", 1947,
                    "Note on the sampling error of the difference between correlated proportions or "
                    "percentages",
                    "Psychometrika 12(2), 153-157"),
    "scott": Work("Scott WA", 1955, "Reliability of content analysis: the case of nominal scale coding",
                  "Public Opinion Quarterly 19(3), 321-325"),
    "stuart": Work("Stuart A", 1955,
                   "A test for homogeneity of the marginal distributions in a two-way classification",
                   "Biometrika 42(3/4), 412-416"),
    "warrens": Work("Warrens MJ", 2014, "New interpretations of Cohen's kappa",
                    "Journal of Mathematics 2014, article 203907"),
    "wilson": Work("Wilson EB", 1927, "Probable inference, the law of succession, and statistical inference",
                   f"{_JASA} 22(158), 209-212"),
}
# fmt: on


class Citations:
    """Remembers what one page cites, so that its references are those and no others."""

    def __init__(self) -> None:
        self._cited: set[str] = set()

    def __call__(self, *keys: str) -> str:
        self._cited.update(keys)
        return "(" + "; ".join(f"{WORKS[key].surnames} {WORKS[key].year}" for key in keys) + ")"

    def in_text(self, key: str) -> str:
        self._cited.add(key)
        return f"{WORKS[key].surnames} ({WORKS[key].year})"

    def works(self) -> list[Work]:
        return sorted(WORKS[key] for key in self._cited)

# What each field of a result means, by its class in service/report. `about` describes the class itself.
any:
  title: The request's `title`.
  version: The version of the service that computed this.
  notes: What explains a right result that may surprise.
  "n": Items that count, which are those with two ratings or more.
  n_dropped: Items left out for having fewer than two ratings.
  n_ratings: Ratings on the items that count.
  confidence: The level of every interval.
  category: The category.
  label: For sets, in place of `category`. The label whose presence is judged.
  rater: The rater.
  files: The files that were read.
  id: The analysis's `id` as text, else its position from 0; or the values of `keys`, joined by " / ".
  keys: What sets this analysis apart, by each column of `by`, `question` and `rater`. Empty for one of `analyses`.
  problem: Why this analysis failed.
  reason: {$ref: "#/components/schemas/Reason"}
  estimate: {$ref: "#/components/schemas/Estimate"}
  se: {$ref: "#/components/schemas/StandardError"}
  ci: {$ref: "#/components/schemas/ScoreInterval"}
  wald_ci: {$ref: "#/components/schemas/WaldInterval"}
  chance_agreement: {$ref: "#/components/schemas/ChanceAgreement"}
  strength: {$ref: "#/components/schemas/Strength"}
  weight: {$ref: "#/components/schemas/CategoryWeight"}
  design_effect: With clusters, how many times they inflate the variance.
  per_category: Each category against the rest, always unweighted. Absent if `include_per_category` is false.
  per_label: For sets, in place of `per_category`. Each label, present or absent.
  gwet_ac: Gwet's AC1, or AC2 under weights.
  brennan_prediger: Chance is uniform over the categories. Also known as PABAK.
  suggestions: Ways on, the likeliest first. Each has been tried, and gets further.

# Shared parts
Note:
  about: What explains a right result that may surprise.
  code: {$ref: "#/components/schemas/NoteCode"}
  detail: The note in words.
Input:
  about: What ties a report to its data.
  options: The reading options, as given or proposed. With them, the same data give the same report and no question.
Source:
  about: A file that was read.
  name: Its name, or null where it was the request's body.
  sha256: The checksum of its bytes, in hexadecimal.
Affected:
  about: How many ratings each treatment touched. One that touched none is left out.
  missing: Read as no rating, by label.
  recode: Read as another label, by the old one.
  where: Left out by `where`.
  skip_lines: Left out by `skip_lines`.
  repeats: Left out as a rater's repeat on an item.
CategoricalReport:
  n_disagreements: Items on which the raters differ.
  n_clusters: With clusters, how many hold the items that count.
  categories: The scale, in order. For sets, each different set.
  strength_scale: {enum: [altman, landis_koch], description: The scale of every `strength`.}
  disagreements: The first items on which raters differ, when `max_disagreements` asks. Null for a table.
WeightsUsed:
  about: The weights behind `overall`.
  scheme: {enum: [none, linear, quadratic, custom, masi, jaccard], description: With "none" there is nothing more.}
  scores: The spacing, where the weights have one.
  agreement: The credit for each pair of categories.
Disagreement:
  about: An item on which raters differ.
  item: Its id, or else its position in the input from 0.
  line: Its line in the file, where it has no id.
  frequency: How many items it stands for, where rows have frequencies.
  labels: Each rater's category.
  counts: Where the raters are unknown, in place of `labels`. How many chose each category.
Coefficient: {about: The shape of every coefficient.}
Corrected: {about: A coefficient corrected for chance.}
Kappa: {about: "A kappa, with its strength."}
Averaged: {about: "A category's coefficient, with its weight in the average over categories."}
CategoryKappa: {about: "A category's kappa. These average to the unweighted overall kappa, Cohen's or Fleiss'."}

# Two raters
AgreementReport:
  about: How well two raters agree.
  raters: The rater in rows, then the one in columns.
  reference: The standard, or null if the request fixes none.
  table: The counts that were analysed, in the order of `categories`.
  row_totals: The first rater's items in each category.
  column_totals: The second rater's items in each category.
  overall: Under the weights asked for.
  unweighted: Without weights. Present only when there are weights.
  families: One for each of the request's `families`.
AgreementOverall:
  about: Two raters' overall coefficients.
  observed_agreement: The share of items agreed on, with partial credit under weights.
  scott_pi: Chance comes from the pooled shares of both raters.
  krippendorff_alpha: Scott's pi with a small-sample correction, and with Scott's SE.
CohenKappa:
  about: Chance comes from each rater's own shares.
  maximum: The greatest kappa that these margins allow. Null under weights.
AgreementCategory:
  about: One category against the rest.
  sensitivity: Of the reference's positives, the share that the other rater confirms.
  specificity: Of the reference's negatives, the share that the other rater confirms.
  ppv: Of the other rater's positives, the share that the reference confirms.
  npv: Of the other rater's negatives, the share that the reference confirms.
  dice: Specific agreement, which is also the F1 score.
  observed_agreement: The share of items on which the raters agree about this category.
  intraclass_kappa: Scott's pi for this category. These average to the unweighted pi.
  phi: The correlation of the two raters on this category.
  bloch_kraemer: One for each of the request's `r`.
  prevalence_index: The share of `both`, less that of `neither`.
  bias_index: The first rater's share of this category, less the second's.
CategoryCounts:
  about: Items by who put them in this category.
  both: Both raters.
  first_only: Only the rater in rows.
  second_only: Only the rater in columns.
  neither: Neither rater.
BlochKraemer:
  about: The kappa of Bloch and Kraemer (1989). For every r, these average to the unweighted Cohen's kappa.
  r: The weight of a false negative.
  bloch_kraemer_se: The SE that Warrens (2014) prints, which runs small. Only to reproduce it.
  bloch_kraemer_ci: The Wald interval from that SE.
FamilyResult:
  about: One member of the category family, for every category.
  r: As asked for.
  s: As asked for.
  chance: {enum: [none, independent, pooled], description: As asked for.}
  average: The sum of the numerators over the sum of the denominators.
  per_category: In the order of `categories`.
FamilyCategory: {about: A family member for one category.}
Tests:
  about: Two-sided tests.
  marginal_homogeneity: The Stuart-Maxwell test that the raters use each category equally often.
KappaTest:
  about: Cohen's kappa, under the weights asked for, against `null_kappa`.
  null_value: The value tested against.
  se: The SE under the null hypothesis.
  z: The estimate less the null value, over that SE.
  p_value: The p value to report.
  wald_p_value: With the ordinary SE, to check against other software.
ChiSquareTest:
  about: A test by chi-square.
  statistic: Chi-square.
  df: The rank of the covariance of the differences.
  p_value: Null when df is 0, or with too few clusters.
SymmetryTest:
  about: Bowker's test, which is McNemar's, uncorrected, on two categories.
  exact_p_value: The exact binomial p, on two categories and without clusters.
Susceptibility:
  about: >-
    Error rates of a susceptibility test, when there is a reference and the categories are S, R and perhaps I or
    SDD. No verdict is given.
  categorical_agreement: The same category, of all.
  very_major_error: Resistant by the reference and susceptible by the other, of the reference's resistant.
  major_error: The reverse, of the reference's susceptible.
  minor_error: Just one of the two at I or SDD, of all.
Rate:
  about: A share, with Wilson's interval.
  count: Its numerator.
  of: Its denominator.

# Panels
PanelReport:
  about: How well a panel agrees.
  raters: The raters. Null for counts.
  overall: Under the weights and the alpha level asked for.
  unweighted: Without weights, and with nominal alpha. Present only when there are weights.
  per_rater: In the order of `raters`. Null for counts.
  pairwise: Each pair of raters with two shared items or more, when asked for. Null for counts.
  light_kappa: With `pairwise`, the mean of its defined kappas.
PanelOverall:
  about: A panel's overall coefficients.
  observed_agreement: The mean over items of the agreement between two of an item's ratings.
  fleiss_kappa: Chance comes from the pooled shares. With two raters it is Scott's pi.
  conger_kappa: Chance comes from each rater's own shares. With two raters it is Cohen's kappa.
PanelAlpha:
  about: Krippendorff's alpha, which weighs items by their ratings.
  level: {$ref: "#/components/schemas/Level"}
  scores: The categories' values, at the interval and ratio levels.
PanelCategory:
  about: One category against the rest.
  specific_agreement: The chance that a second rater of an item confirms this category.
PanelRater:
  about: One rater against the rest.
  kappa_with_others: Cohen's kappa, under the weights, of their labels against each other rater's for the same item.
  agreement_with_others: The share of those comparisons that match exactly, whatever the weights and chance.
Pair:
  about: Two of the panel's raters.
  raters: The two raters.
  "n": The items that both rated.
PairKappa: {about: "Cohen's kappa on a pair's shared items, on the panel's scale and under its weights."}

# Measurements
MeasurementsReport:
  about: How well measurements agree.
  raters: The raters or instruments.
  reference: The one that differences are taken from, or null if the request fixes none.
  per_rater: In the order of `raters`.
  concordance: Lin's concordance correlation, for two raters.
  points: >-
    What the plots draw, thinned where there are many. For two raters, the reference's (else the first's) score
    and the other's. For more, an item's mean and one of its scores.
Iccs:
  about: The six intraclass correlations.
  agreement_single: The headline. One rater's score, where differences in level count as error.
  agreement_average: The same for the mean of an item's scores.
  consistency_single: One rater's score, with differences in level set aside.
  consistency_average: The same for the mean of an item's scores.
  oneway_single: One score, without regard to who gave it.
  oneway_average: The same for the mean of an item's scores.
Icc:
  about: An intraclass correlation. It may be negative.
  ci: The interval for these raters. A null lower limit means that there is none.
  p_value: The one-sided test against 0.
AgreementIcc:
  about: An intraclass correlation for absolute agreement.
  new_raters_ci: The interval for raters drawn anew from the same population.
MeasurementError:
  about: In the units of the scores.
  sem: The standard error of measurement, which is the SD within items.
  smallest_detectable_change: The difference between two scores of an item that error alone rarely passes.
IntervalAlpha: {about: Krippendorff's alpha at the interval level.}
MeasuringRater:
  about: One rater's scores.
  mean: Their mean.
  sd: Their standard deviation.
  offset: How far they lie above the other raters' on the same items. Offsets sum to 0.
Bounded:
  about: An estimate with its interval.
  estimate: The value, or null if undefined.
  ci: Low, then high.
BlandAltman:
  about: For two raters, the other's scores less the reference's.
  bias: The mean difference, with its t interval.
  sd: The standard deviation of the differences.
  lower_limit: The lower 95% limit of agreement, with its exact interval.
  upper_limit: The upper one.

# Studies
BatchReport:
  about: The analyses of a study.
  results: One for each analysis, in order. Check each, since the status is 200 even when some fail.
Result:
  about: An analysis's report, or else its problem.
  report: Its report.
Comparison:
  about: One coefficient, compared between analyses.
  coefficient: The coefficient that is compared.
  category: The category whose coefficient it is, if any.
  baseline: The analysis that the others are compared with, if any.
  weights: The scheme of weights that all analyses share.
  categories: The scale, where all analyses share one.
  scores: The spacing of the weights or of alpha's level, where all analyses share one.
  level: The distance for alpha, where that is the coefficient.
  reference: The rater whom all are set against, if there is one.
  strength_scale: The scale of every `strength`.
  clustered: Whether the analyses have clusters.
  results: One for each analysis, in the order of the batch.
  differences: One for each two analyses whose coefficient is defined, or for each against the baseline.
  pooled: The mean weighted by 1/SE². Null unless the analyses share nothing and no SE is 0.
Ranked:
  about: One analysis's coefficient.
  rank: 1 for the highest, and ties share the better rank. Null where the coefficient is undefined.
Failed: {about: An analysis that could not be done.}
Difference:
  about: The coefficient of `first` less that of `second`. It is not cut at 1.
  first: An analysis's id.
  second: The other's id.
  n_shared: The clusters, or else items, through which the two are paired.
  estimate: The difference.
  ci: The interval to report, built from the two score intervals.
  wald_ci: The difference plus and minus z SE. Null where the SE is 0.
  p_value: 1 less the level at which `ci` touches 0, to three digits.
  adjusted_p_value: Holm's, over the differences here. Use this when you look at several.
  wald_p_value: From the SE, to check against other software. It runs small in small groups.
Homogeneity:
  about: The test that all the coefficients are equal.
  p_value: The least adjusted p value.
  statistic: Wald's statistic, or null unless its covariance has full rank.
  df: One less than the number of coefficients.
  wald_p_value: That statistic's p value.
Pooled: {about: The analyses' common value.}

# Preparing
SampleSize:
  about: A planned sample size, with the values that it was planned from.
  "n": The items needed. For a rate, those in its denominator.
  kappa: As asked for.
  shares: As asked for.
  raters: As asked for.
  rate: As asked for.
  lower: As asked for.
  upper: As asked for.
  power: As asked for.
  design_effect: As asked for.
  sentence: The plan in words, for a protocol.
Method:
  about: How the size was found.
  name: The method.
  reference: Its source.
Inspection:
  about: How an input would be read.
  path: The route asked about, or else the one that fits.
  proposal: The reading options, given or proposed.
  problem: What that route would refuse the data with, or null.
  layout: The layout that the data are read in.
  n_rows: The rows of data.
  columns: The columns, in order.
  raters: The raters found.
  n_labels: How many different labels there are.
  labels: The labels as given, before `missing` and `recode`. The commonest, if there are many.
  categories: The scale after the label rules, in the report's order. Empty where it is not known yet.
  analyses: The ids of the analyses that a batch would have.
  sheets: A workbook's sheets that hold data.
InspectedColumn:
  about: A column and what it is taken for.
  name: Its heading, or else its number from 1.
  role: The option that names it, or "counts" in a table or among votes, or "ignored".
  values: Its first few different values.
  n_distinct: How many different values it has.
  n_blank: How many of its cells are blank.
LabelCount:
  about: A label and its use.
  label: The label.
  count: How many ratings have it.

# Problems
Problem:
  about: An error, as in RFC 9457.
  type: Always "about:blank". Tell problems apart by their errors' `code`.
  title: The HTTP status in words.
  status: The HTTP status.
  detail: The first error's `detail`.
  errors:
    description: Up to 20 errors, from the first step that failed.
    type: array
    minItems: 1
    maxItems: 20
    items: {$ref: "#/components/schemas/Fault"}
  columns: The file's columns, where the fix is to choose among them.
  raters: The raters, where the fix is to choose among them.
  labels: With `order_required`, the labels to put in order.
Suggestion:
  about: One answer to a question about the input.
  detail: What it takes the data to be, for a person to confirm.
  options: Send these in place of the request's options of the same names. Null takes one away.
  path: The route to send them to, where another one fits.

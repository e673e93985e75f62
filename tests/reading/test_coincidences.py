"""Generated studies in which chance mimics another reading. The right numbers are the textbook's."""

import pytest

from benchmarks.messy import files
from benchmarks.messy.trial import trials

DECIDED = [
    (710004, "clean_with_ids"),  # raters r1 to r6 over items 1 to 10
    (710107, "no_header"),  # a last rater who is never outvoted
    (710086, "no_header"),  # a rater whose one rare label comes first
    (700119, "no_header"),  # raters who use four points of ten
    (700114, "clean_with_ids"),  # a poor rater of few items
    (700040, "sum_column"),
    (720057, "sum_column"),  # a Total that is no frequency
    (720040, "semicolons_in_a_cell"),  # tags that agree down the rows
    (720107, "semicolons_in_a_cell"),  # raters' columns that could be ids and names
    (730056, "frequency_column"),  # of two rows
    (730065, "survey_header_rows"),  # questions numbered like the items
    (730098, "typos"),  # that begins with another label
    (730169, "semicolons_in_a_cell"),  # tags that track the ratings by luck
    (730260, "cross_tab"),  # whose totals outweigh the diagonal
    (740104, "votes_per_category"),  # a rare category that equals two others
    (740107, "screening_log"),  # cat and rat on a long scale
    (740175, "no_header"),
    (740222, "no_header"),
    (740222, "placeholders"),
    (900323, "votes_per_category"),  # a category that holds the only short row
    (950101, "long_with_own_headings"),  # labels that rise with the ids
    (950305, "frequency_column"),  # a rare code in the first row
    (720085, "votes_per_category"),
    (720052, "typos"),  # in a short word of a long label
    (720099, "typos"),  # in each cell of the first row
    (710051, "frequency_column"),  # counts that fill little of the grid
    (700106, "long_with_own_headings"),  # nearly as many labels as items
    (1200006, "everyday_sheet"),  # no date has a label of the first rater twice
    (3000462, "everyday_sheet"),  # dates, a rater and rare remarks that fit a long file
    (1300122, "frequency_column"),  # a poor rater's sorted codes count up
    (3100016, "frequency_column"),  # three agreed grades count up
    (2000500, "frequency_column"),  # of two unanimous rows
    (3100275, "no_header"),  # a rater whose numbers are higher where the others agree
    (3100080, "long_with_own_headings"),  # a label for nearly every item
    (3000209, "screening_log"),  # answers to another question that lie near the ratings
    (5000806, "no_header"),  # a second row that mirrors the first
    (5001484, "frequency_column"),  # counts that add up with a rater's grades
    (6000741, "frequency_column"),  # rare words in the first row
    (5002424, "long_with_own_headings"),  # ids that add up with the grades
    (5002499, "votes_per_category"),  # with no zero
    (6001155, "votes_per_category"),  # mostly for one category
    (6001409, "measurements"),  # whose ranks are noisy
    (6001910, "typos"),  # that are near each other
    (7001877, "clean_with_ids"),  # numbered categories whose misses are near by luck
    (7001100, "placeholders"),  # that leave two readers' sums nearly equal
    (7001241, "long_with_own_headings"),  # one label that is used twice
    (8000009, "patient_numbers"),  # that rise with the grades
    (8000863, "semicolons_in_a_cell"),  # a rater's zeros and ones that could be counts
    (8001071, "votes_per_category"),  # with two rare categories that add up
    (8001802, "votes_per_category"),  # for numbered categories, with unequal sums
    (8001482, "long_with_own_headings"),  # grades that fall as the ids rise
    (8002541, "no_header"),  # a gap in the first row, and a late row unlike the last
    (9001171, "frequency_column"),  # whose only disagreement comes last
    (9002240, "frequency_column"),  # sorted by a rater who has only initials
    (4000137, "placeholders"),  # as the twelfth number
    (2000332, "votes_per_category"),  # few, with unequal sums
    (10000432, "patient_numbers"),  # whose two items seldom share a grade
    (10100031, "semicolons_in_a_cell"),  # tags that half track five named raters
    (11000076, "long_with_own_headings"),  # labels that sort the rows as the ids do
    (12006219, "long_with_own_headings"),  # by raters who never differ
    (13000316, "everyday_sheet"),  # no date has one of a rater's codes twice
    (13002059, "semicolons_in_a_cell"),  # tags that track raters with initials
    (13002208, "clean_with_ids"),  # a lone cat that never meets rat
    (13100883, "typos"),  # between two labels that are near each other
    (13101728, "no_header"),  # a gap in the first row, and a later row of a new word
    (13103098, "clean_with_ids"),  # a student who is never outvoted
    (13101569, "clean_with_ids"),  # a model whose label says whether the others agree
    (14001766, "no_header"),  # and a rater with no name who does so
    (14000988, "clean_without_ids"),  # rare words in the first row, above others that raters agree on
    (14002026, "measurements"),  # few and noisy, of which none match
    (14102442, "patient_numbers"),  # beside a rater who gives each patient a yes and a no
    (15000091, "patient_numbers"),  # beside a nurse, a doctor and a student
    (15101372, "clean_with_ids"),  # a student who agrees by chance alone
    (15103491, "measurements"),  # with decimals, that hardly agree
    (15001039, "frequency_column"),  # sorted by a rater whose codes seldom recur
    (17102440, "frequency_column"),  # or whose numbers never do
    (17000430, "votes_per_category"),  # of two raters who never agree
    (17001021, "votes_per_category"),  # for yes and no, with no zero and unequal sums
    (17102744, "no_header"),  # a rater who says yes just where the others differ
    (19000148, "measurements"),  # few, of which a quarter match
    (359, "typos"),  # a lost letter, by both raters
    (996, "votes_per_category"),  # for class_1 and class_2, with unequal sums
    (17104065, "patient_numbers"),  # beside initials
    (17102738, "no_header"),  # a gap in the first row, above one that raters agree on
]
UNDECIDED = [
    (3000003, "typos", '"very likely" or "very unlikely"'),
    (3100438, "typos", '"very likely" or "very unlikely"'),  # beside the wrong one of the two
    (3100457, "typos", '"moose" or "mouse"'),
    (4000018, "no_header", "`header=false`"),  # a first row of rare words, like other rows
    (14103687, "no_header", "`header=false`"),  # where raters mostly agree on theirs
    (371, "no_header", "`header=false`"),  # a first item of 0,1,2
    (16100117, "no_header", "`header=false`"),
    (16100042, "clean_with_ids", '"8" a missing rating'),  # 8 and 9 from five raters, after grades 1 to 4
    (12102404, "long_with_own_headings", '"8" a missing rating'),  # agreed on, after grades 1 to 4
    (12000842, "long_with_own_headings", '"11" stand for "1"'),  # after grades 0 to 9
]


@pytest.mark.parametrize(("seed", "way"), DECIDED)
def test_chance_patterns_mislead_no_suggestion(client, seed, way):
    (outcome,) = trials(client, [seed], [getattr(files, way)])
    assert outcome.verdict == "right"


@pytest.mark.parametrize(("seed", "way", "cause"), UNDECIDED)
def test_nothing_is_suggested_where_the_data_do_not_say(client, seed, way, cause):
    (outcome,) = trials(client, [seed], [getattr(files, way)])
    assert outcome.verdict == "refused"
    assert any(cause in error["detail"] for error in outcome.reply["errors"])


def test_labels_with_a_digit_are_no_names_of_raters(client):
    (outcome,) = trials(client, [1200006], [files.everyday_sheet])
    assert outcome.questions == 0

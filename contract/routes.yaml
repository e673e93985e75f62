# Each route's words and examples, which are synthetic unless they name a source. Every example runs with no
# query string, and the reply to the first is shown.
refused: "first,second\n1,1\n2,2\n1,2\n-,-\n"

/v1/agreement:
  operationId: agreement
  tag: Analyses
  summary: Two raters
  description: |
    Cohen's kappa and five related coefficients, each category's coefficients, and tests.
    Send exactly one of `table`, `pairs`, `ratings` and `records`, or files.
  reply: The report.
  csv: "nurse,doctor\npresent,present\npresent,absent\nabsent,absent\nabsent,absent\n"
  examples:
    screening:
      summary: A table of two categories
      value: {table: [[40, 9], [6, 45]], categories: [present, absent], r: [0.5]}
    table:
      summary: The diagnoses in Warrens (2014)
      value:
        table: [[40, 6, 4, 15], [4, 25, 1, 5], [4, 2, 21, 9], [17, 13, 12, 45]]
        categories: [schizophrenia, bipolar, depression, other]
    pairs:
      summary: An ordered scale, with counts from GROUP BY
      value:
        pairs: [[mild, mild], [mild, moderate], [moderate, moderate], [severe, moderate], [severe, severe]]
        frequencies: [21, 4, 17, 3, 9]
        categories: [mild, moderate, severe]
        weights: linear
    ratings:
      summary: A model against a gold standard
      value:
        ratings:
          chart: [present, present, absent, absent, absent, null]
          model: [present, absent, absent, absent, present, absent]
        items: [p1, p2, p3, p4, p5, p6]
        reference: chart
        max_disagreements: 10
    records:
      summary: One rating a record
      value:
        records:
          - {item: 1, rater: a, label: cat}
          - {item: 1, rater: b, label: cat}
          - {item: 2, rater: b, label: dog}
          - {item: 2, rater: a, label: dog}
          - {item: 3, rater: a, label: cat}
          - {item: 3, rater: b, label: dog}
    clusters:
      summary: Two eyes of each patient
      value:
        pairs: [[1, 1], [1, 1], [0, 0], [0, 1], [0, 0], [0, 0], [1, 1], [1, 0], [0, 0], [1, 1]]
        clusters: [p1, p1, p2, p2, p3, p3, p4, p4, p5, p5]
    labelled:
      summary: A table with labels of its own, and more of the category family
      value:
        table: [[12, 3], [2, 20], [1, 1]]
        row_labels: [benign, malignant, unclear]
        column_labels: [benign, malignant]
        families: [{r: 0.25, chance: pooled}]

/v1/panel:
  operationId: panel
  tag: Analyses
  summary: Two or more raters, gaps allowed
  description: |
    Fleiss' and Conger's kappas, Gwet's AC, Brennan-Prediger and Krippendorff's alpha, by category and by rater.
    Send exactly one of `ratings`, `records` and `counts`, or files.
  reply: The report.
  csv: "a,b,c\n1,1,\n2,2,3\n3,3,3\n2,2,2\n1,2,1\n"
  examples:
    ratings:
      summary: Three readers with gaps
      value:
        ratings: {a: [1, 2, 3, 3, 2, 1, null], b: [1, 2, 3, 3, 2, 2, 1], c: [null, 3, 3, 3, 2, 1, 1]}
        alpha_level: ordinal
        include_pairwise: true
    counts:
      summary: How many raters chose each category
      value:
        counts: [[3, 0], [1, 1], [0, 3], [0, 2], [2, 1]]
        categories: [benign, malignant]
        max_disagreements: 5
    sets:
      summary: Several labels for an item
      value:
        ratings:
          a: [[sport], [sport, money], [money], []]
          b: [[sport], [money, sport], [money, health], []]
          c: [[sport, health], [sport], [money], [health]]

/v1/measurements:
  operationId: measurements
  tag: Analyses
  summary: Numbers from two or more raters or instruments
  description: |
    The six intraclass correlations, the error of measurement and interval alpha, with gaps allowed. For two
    raters, also Lin's concordance and Bland and Altman's limits of agreement.
    Send exactly one of `ratings`, `pairs` and `records`, or files.
  reply: The report.
  csv: "old,new\n10.2,10.5\n12.1,11.8\n15.4,15.9\n9.3,9.1\n20.6,19.7\n13.3,13.8\n"
  examples:
    methods:
      summary: A new instrument against the old one
      value:
        ratings: {old: [10.2, 12.1, 15.4, 9.3, 20.6, 13.3], new: [10.5, 11.8, 15.9, 9.1, 19.7, 13.8]}
        reference: old
    judges:
      summary: The four judges in Shrout and Fleiss (1979)
      value:
        ratings: {a: [9, 6, 8, 7, 10, 6], b: [2, 1, 4, 1, 5, 2], c: [5, 3, 6, 2, 6, 4], d: [8, 2, 8, 6, 9, 7]}

/v1/agreement/batch:
  operationId: agreementBatch
  tag: Studies
  summary: Many two-rater analyses
  description: |
    List `analyses`, or send one data set. That gets an analysis for each value of `by`, each question, and each
    rater against the `reference`. One bad analysis gets its own problem, and the others their reports.
  reply: A report or a problem for each analysis, in order.
  csv: &sites "site,a,b\nnorth,1,1\nnorth,2,2\nnorth,1,2\nnorth,2,2\nsouth,2,2\nsouth,1,1\nsouth,2,1\nsouth,1,1\n"
  examples:
    findings:
      summary: Two findings
      value:
        defaults: {categories: [present, absent], include_per_category: false}
        analyses:
          - {id: fracture, table: [[12, 3], [2, 83]]}
          - {id: effusion, table: [[25, 6], [9, 60]], confidence: 0.9}
    models: &models
      summary: Two models against a gold standard
      value:
        ratings:
          gold: [1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0]
          large: [1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0]
          small: [1, 1, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0]
        reference: gold

/v1/panel/batch:
  operationId: panelBatch
  tag: Studies
  summary: Many panels
  description: &split |
    List `analyses`, or send one data set. That gets an analysis for each value of `by` and each question. One bad
    analysis gets its own problem, and the others their reports.
  reply: A report or a problem for each analysis, in order.
  csv: &panels "site,a,b,c\nnorth,1,1,1\nnorth,2,2,1\nnorth,2,2,2\nsouth,2,2,2\nsouth,1,1,\nsouth,1,2,1\n"
  examples:
    questions:
      summary: Two questions
      value:
        defaults: {include_per_category: false}
        analyses:
          - {id: grade, ratings: {a: [1, 2, 3], b: [1, 2, 2], c: [1, 3, 3]}}
          - {id: margin, counts: [[3, 0], [1, 2], [0, 3]]}

/v1/measurements/batch:
  operationId: measurementsBatch
  tag: Studies
  summary: Many sets of measurements
  description: *split
  reply: A report or a problem for each analysis, in order.
  csv: "site,old,new\nnorth,10.2,10.5\nnorth,12.1,11.8\nnorth,15.4,15.9\nsouth,9.3,9.1\nsouth,20.6,19.7\nsouth,13.3,13.8\n"
  examples:
    analytes:
      summary: Two analytes
      value:
        analyses:
          - {id: sodium, pairs: [[138, 139], [141, 141], [134, 136], [145, 144]]}
          - {id: potassium, pairs: [[4.1, 4.2], [3.6, 3.5], [5.0, 5.2], [4.4, 4.4]]}

/v1/agreement/compare:
  operationId: agreementCompare
  tag: Studies
  summary: Compare raters, groups or rounds
  description: &compare |
    Takes what the batch takes, and ranks the analyses by one coefficient, with every difference and its interval.
    Analyses are paired through the clusters, item ids or rows that they share.
  reply: The ranking and the differences.
  csv: *sites
  examples:
    models: *models
    sites:
      summary: Three sites
      value:
        analyses:
          - {id: north, table: [[40, 9], [6, 45]]}
          - {id: south, table: [[12, 10], [8, 20]]}
          - {id: west, table: [[19, 2], [3, 21]]}

/v1/panel/compare:
  operationId: panelCompare
  tag: Studies
  summary: Compare panels or rounds
  description: *compare
  reply: The ranking and the differences.
  csv: *panels
  examples:
    rounds:
      summary: The same items before and after training
      value:
        analyses:
          - id: after
            items: [1, 2, 3, 4, 5, 6]
            ratings: {a: [1, 2, 2, 1, 1, 2], b: [1, 2, 2, 1, 1, 2], c: [1, 2, 2, 1, 2, 2]}
          - id: before
            items: [1, 2, 3, 4, 5, 6]
            ratings: {a: [1, 2, 2, 1, 1, 2], b: [1, 2, 1, 1, 2, 2], c: [2, 2, 2, 1, 2, 1]}

/v1/inspect:
  operationId: inspect
  tag: Preparing
  summary: See how a data set would be read
  description: |
    Takes any one data set with any options, and computes no statistic. A doubt is part of the reply, not an error.
  reply: The columns, the labels, the proposal and any question.
  csv: "patient,date,nurse,doctor\np1,3 May,present,present\np2,3 May,present,absent\np3,4 May,absent,absent\n"
  examples:
    placeholder:
      summary: Ratings with a placeholder
      value: {ratings: {a: [1, 2, 2, 1], b: [1, 2, NA, 2]}}

/v1/sample-size:
  operationId: sampleSize
  tag: Preparing
  summary: How many items a study needs
  description: |
    The size at which the interval for a kappa or a rate clears a limit, with a given chance.
  reply: The size, its method, and a sentence for a protocol.
  examples:
    kappa:
      summary: To show that a kappa of 0.8 is above 0.6
      value: {kappa: 0.8, shares: [0.3, 0.7], lower: 0.6}
    rate:
      summary: To show that a sensitivity of 95% is above 85%
      value: {rate: 0.95, lower: 0.85}

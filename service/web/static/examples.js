// `form` holds the values of the form's controls, by id or name.
const sheet = (rows) => rows.map((row) => row.join("\t")).join("\n");

// Made up: each pair of grades, and how many scans got it.
const SCANS = [
  ["none", "none", 11], ["none", "mild", 3], ["mild", "none", 2], ["mild", "mild", 8],
  ["mild", "moderate", 3], ["moderate", "mild", 2], ["moderate", "moderate", 7], ["moderate", "severe", 2],
  ["severe", "mild", 1], ["severe", "moderate", 1], ["severe", "severe", 5],
].flatMap(([first, second, count]) => Array(count).fill([first, second]));

export const EXAMPLES = [
  {
    title: "Four diagnoses",
    source: "Data of Fennig et al. (1994), as given by Warrens (2014).",
    form: { source: "counts", rowRater: "Research diagnosis", columnRater: "Facility diagnosis" },
    table: [[40, 6, 4, 15], [4, 25, 1, 5], [4, 2, 21, 9], [17, 13, 12, 45]],
    categories: ["Schizophrenia", "Bipolar disorder", "Depression", "Other"],
  },
  {
    title: "An ordered scale",
    source: "Made-up data.",
    form: {
      weights: "linear",
      cells: sheet([["Scan", "Reader A", "Reader B"], ...SCANS.map((pair, index) => [`S${index + 1}`, ...pair])]),
    },
    columns: ["Scan", "Reader A", "Reader B"],
    order: ["none", "mild", "moderate", "severe"],
  },
  {
    title: "A panel with gaps",
    source: "Data of Krippendorff (2011), Computing Krippendorff's Alpha-Reliability.",
    form: {
      route: "panel",
      cells: sheet([
        ["Unit", "A", "B", "C", "D"],
        [1, 1, 1, "", 1], [2, 2, 2, 3, 2], [3, 3, 3, 3, 3], [4, 3, 3, 3, 3], [5, 2, 2, 2, 2], [6, 1, 2, 3, 4],
        [7, 4, 4, 4, 4], [8, 1, 1, 2, 1], [9, 2, 2, 2, 2], [10, "", 5, 5, 5], [11, "", "", 1, 1], [12, "", "", 3, ""],
      ]),
    },
    columns: ["Unit", "A", "B", "C", "D"],
  },
];

// The grid in which a table's counts are typed.
import { byId, element } from "./dom.js";

const LARGEST = 20;
const grid = byId("counts");
const size = byId("size");
// These outlive a change of size, so that a slip of the hand loses nothing.
let labels = [];
let cells = [];

const positions = () => [...Array(Number(size.value)).keys()];
const labelAt = (row) => labels[row]?.trim() || String(row + 1);

function draw() {
  const headings = positions().map((column) => element("th", { scope: "col" }, labelAt(column)));
  const rows = positions().map((row) => {
    const label = element("input", {
      id: `categories-${row}`,
      value: labels[row] ?? "",
      placeholder: row + 1,
      ariaLabel: `Name of category ${row + 1}`,
      oninput() {
        labels[row] = label.value;
        headings[row].textContent = labelAt(row);
      },
    });
    const counts = positions().map((column) => element("td", {}, countInput(row, column)));
    return element("tr", {}, element("th", { scope: "row" }, label), ...counts);
  });
  grid.replaceChildren(
    element("thead", {}, element("tr", {}, element("td"), ...headings)),
    element("tbody", {}, ...rows),
  );
}

function countInput(row, column) {
  return element("input", {
    id: `table-${row}-${column}`,
    className: row === column ? "diagonal" : "",
    value: cells[row]?.[column] ?? "",
    inputMode: "numeric",
    ariaLabel: `Row ${row + 1}, column ${column + 1}`,
    oninput: (event) => ((cells[row] ??= [])[column] = event.target.value),
  });
}

// Anything but plain digits goes as text, for the API to refuse: "1,000" must not become 1.
function count(text = "") {
  const digits = text.trim();
  return /^\d*$/.test(digits) && Number.isSafeInteger(Number(digits)) ? Number(digits) : digits;
}

export function typedTable() {
  return {
    table: positions().map((row) => positions().map((column) => count(cells[row]?.[column]))),
    categories: positions().map(labelAt),
    raters: typedRaters(),
  };
}

export function typedRaters() {
  return [byId("rowRater"), byId("columnRater")].map((input) => input.value.trim() || input.placeholder);
}

export function setTable(table = [[], []], categories = []) {
  labels = [...categories];
  cells = table.map((row) => row.map(String));
  size.value = table.length;
  draw();
}

for (let k = 2; k <= LARGEST; k++) size.add(new Option(k));
size.onchange = draw;
setTable();

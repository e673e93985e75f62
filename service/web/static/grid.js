// The grid in which a table's counts are typed. Column -1 holds the categories' names.
import { byId, element, offer, onEnter, redraw } from "./dom.js";
import { edited, gridRaters, replaceData, set, work } from "./work.js";

const LARGEST = 20;
const SIZES = Array.from({ length: LARGEST - 1 }, (_, index) => [index + 2, index + 2]);
const table = byId("counts");
const raters = [byId("rowRater"), byId("columnRater")];

// Names and cells outlive a change of size, so that a slip of the hand loses nothing.
const positions = () => [...Array(work.data.size).keys()];
const nameAt = (row) => work.data.names[row]?.trim() || String(row + 1);
const textAt = (row, column) => (column < 0 ? work.data.names[row] : work.data.cells[row]?.[column]) ?? "";
const inputAt = (row, column) => byId(column < 0 ? `categories-${row}` : `table-${row}-${column}`);

function put(data, row, column, text) {
  if (column < 0) data.names[row] = text;
  else (data.cells[row] ??= [])[column] = text;
}

export function drawGrid() {
  const show = (input, text) => input.value === text || (input.value = text);
  offer(byId("size"), SIZES, work.data.size);
  raters.forEach((input, side) => show(input, work.data.raters[side] ?? ""));
  redraw(table, work.data.size, () => [
    element("thead", {}, element("tr", {}, element("td"), ...positions().map(() => element("th", { scope: "col" })))),
    element("tbody", {}, ...positions().map(tableRow)),
  ]);
  for (const row of positions()) {
    table.rows[0].cells[row + 1].textContent = nameAt(row);
    for (const column of [-1, ...positions()]) show(inputAt(row, column), textAt(row, column));
  }
}

function tableRow(row) {
  const name = input(row, -1, { id: `categories-${row}`, placeholder: row + 1, ariaLabel: `Name of category ${row + 1}` });
  const counts = positions().map((column) =>
    input(row, column, {
      id: `table-${row}-${column}`,
      className: row === column ? "diagonal" : "",
      inputMode: "numeric",
      ariaLabel: `Row ${row + 1}, column ${column + 1}`,
    }),
  );
  return element("tr", {}, element("th", { scope: "row" }, name), ...counts.map((each) => element("td", {}, each)));
}

function input(row, column, properties) {
  const node = element("input", { enterKeyHint: "next", ...properties });
  node.oninput = () => {
    put(work.data, row, column, node.value);
    edited();
  };
  node.onpaste = (event) => pasteBlock(event, row, column);
  onEnter(node, () => {
    const next = column < 0 ? (inputAt(row + 1, -1) ?? inputAt(0, 0)) : (inputAt(row, column + 1) ?? inputAt(row + 1, 0));
    (next ?? byId("submit")).focus();
    next?.select();
  });
  return node;
}

function blockOf(text, amongNames) {
  const between = ["\t", ";", ...(amongNames ? [] : [/,? +/]), ","].find((mark) => text.trim().split(mark).length > 1);
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim());
  return lines.map((line) => (between === "\t" ? line : line.trim()).split(between).map((cell) => cell.trim()));
}

// A block fills the grid from the cell it lands in. One that brings its own headings is for the service to read.
function pasteBlock(event, top, left) {
  const text = event.clipboardData.getData("text/plain");
  if (!/[\t\n\r]/.test(text.trim()) && (left < 0 || !/\d,? +\d/.test(text))) return;
  event.preventDefault();
  const block = blockOf(text, left < 0);
  const size = Math.max(work.data.size, top + block.length, ...block.map((row) => left + row.length));
  const [[corner, ...headings]] = block;
  const headed = !/^\d+$/.test(corner) && headings.length > 1 && headings.every((name, at) => name === block[at + 1]?.[0]);
  if (headed || size > LARGEST) {
    replaceData("paste", text.replace(/\r\n?/g, "\n"));
    byId("cells").focus();
    return set({ layout: "table" });
  }
  // A whole table takes the place of the one that was there.
  const whole = top === 0 && left <= 0 && block.length > 1 && block.every((row) => left + row.length === block.length);
  const data = { ...structuredClone(work.data), size, ...(whole && { size: block.length, cells: [] }) };
  const places = block.flatMap((cells, row) => cells.map((cell, column) => [top + row, left + column, cell]));
  for (const place of places) put(data, ...place);
  if (places.some(([row, column]) => textAt(row, column)) || (whole && work.data.cells.length)) return replaceData("grid", data);
  work.data = data;
  edited();
}

// Anything but plain digits goes as text, for the API to refuse: "1,000" must not become 1.
function count(text) {
  const digits = text.trim();
  return /^\d*$/.test(digits) && Number.isSafeInteger(Number(digits)) ? Number(digits) : digits;
}

export function typedTable() {
  return {
    table: positions().map((row) => positions().map((column) => count(textAt(row, column)))),
    categories: positions().map(nameAt),
    raters: gridRaters(),
  };
}

byId("size").onchange = ({ target }) => {
  work.data.size = Number(target.value);
  edited();
};
raters.forEach((input, side) => {
  input.oninput = () => {
    work.data.raters[side] = input.value;
    edited();
  };
});

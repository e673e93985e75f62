// Where data come from: files, pasted cells and the grid, and the way back to data that were replaced.
import { button, byId, counted, element, own, redraw } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { drawGrid } from "./grid.js";
import { SOURCES, bringBack, earlier, edited, hasData, loadExample, replaceData, set, showSource, work } from "./work.js";

const cells = byId("cells");
const picker = byId("file");
const tabs = byId("form").elements.source;
let adding = false;

export function drawSources() {
  tabs.value = work.source;
  for (const source of SOURCES) byId(source).hidden = source !== work.source;
  if (work.source === "files") drawFiles();
  if (work.source === "paste" && cells.value !== work.data) cells.value = work.data;
  if (work.source === "grid") drawGrid();
  const names = earlier.map(described);
  redraw(byId("earlier"), names, () => (names.length ? [element("span", {}, "Bring back:"), ...names.map(wayBack)] : []));
}

function wayBack(name, index) {
  const act = () => {
    bringBack(earlier[index]);
    document.querySelector("[name=source]:checked").focus();
  };
  return button(own(name), act, { className: "link" });
}

function described({ source, data }) {
  if (source === "grid") return `typed counts (${data.size} categories)`;
  if (source === "paste") return `pasted cells (${counted(data.trim().split("\n").length, "line")})`;
  return data[0].name + (data.length > 1 ? ` and ${data.length - 1} more` : "");
}

function drawFiles() {
  const names = work.data.map(({ name }) => name);
  byId("dropHint").hidden = hasData();
  byId("addFiles").hidden = !hasData();
  byId("chooseFiles").textContent = hasData() ? "Choose other files…" : "Choose files…";
  redraw(byId("fileList"), names, () =>
    names.map((name, index) => {
      const remove = () => {
        replaceData("files", work.data.toSpliced(index, 1));
        byId("chooseFiles").focus();
      };
      return element("li", {}, own(name), button("×", remove, { ariaLabel: `Remove ${name}` }));
    }),
  );
}

// The parts of two texts that lie between their common start and their common end.
function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  let end = 0;
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return [before, after].map((text) => text.slice(start, text.length - end));
}

// An edit within a line or two mends the data, and keeps their settings. Anything larger is new data.
function typed() {
  const [removed, added] = difference(work.data, cells.value).map((part) => part.split("\n").length - 1);
  const cleared = !cells.value.trim() && Object.keys(work.settings).length > 0;
  if (removed > 1 || added > 1 || cleared) return replaceData("paste", cells.value, { typing: true });
  work.data = cells.value;
  if (removed === added) edited({ typing: true });
  else set({ skip_lines: null }, { typing: true }); // the lines have moved
}

export function selectLine(number) {
  const lines = cells.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  cells.focus();
  cells.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  cells.scrollTop = (cells.scrollHeight * (number - 2)) / lines.length;
}

function pick(more) {
  adding = more;
  picker.click();
}

picker.onchange = () => {
  const chosen = [...picker.files];
  const kept = adding ? work.data.filter((old) => chosen.every(({ name }) => name !== old.name)) : [];
  picker.value = ""; // or a newer file of the same name would be no change
  adding = false;
  if (chosen.length) replaceData("files", [...kept, ...chosen]);
};

// Files may be dropped, and cells pasted, anywhere on the page.
document.ondragover = (event) => {
  if (event.dataTransfer.types.includes("Files")) event.preventDefault();
};
document.ondrop = (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  byId("views").elements.view[0].click();
  replaceData("files", [...event.dataTransfer.files]);
};
document.onpaste = ({ target, clipboardData }) => {
  const text = clipboardData.getData("text/plain").replace(/\r\n?/g, "\n");
  const inField = target.closest?.("textarea, input:not([type=radio], [type=checkbox])");
  if (!inField && !byId("analyse").hidden && text.trim().includes("\n")) replaceData("paste", text);
};

cells.oninput = typed;
byId("chooseFiles").onclick = () => pick(false);
byId("addFiles").onclick = () => pick(true);
for (const tab of tabs) tab.onchange = () => showSource(tab.value);
byId("examples").append(...EXAMPLES.map((each) => button(each.title, () => loadExample(each), { className: "link" })));

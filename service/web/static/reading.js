// How the data were read: the sheets, the raters, the columns and the labels.
import { drawColumns } from "./columns.js";
import { byId, counted, element, own, redraw } from "./dom.js";
import { drawLabels } from "./labels.js";
import { SETTINGS } from "./settings.js";
import { inOurWords } from "./wording.js";
import { set, work } from "./work.js";

const MOST_LISTED = 300;

export function drawReading(now) {
  const { columns, raters, sheets, notes, settings } = now;
  const found = [[now.n_rows, "row"], [columns.length, "column"], [raters.length, "rater"]].filter(([n]) => n);
  byId("summary").textContent = found.map(([n, noun]) => counted(n, noun)).join(", ");
  const remarks = [...notes.map(({ detail }) => inOurWords(detail)), ...proposed(now)];
  redraw(byId("notes"), [notes, now.proposal], () => remarks.map((words) => element("li", {}, ...words)));
  drawTicks("sheet", sheets, [settings.sheet ?? []].flat());
  const inColumns = columns.some(({ role }) => role === "raters") && !settings.headings;
  const named = [...new Set([...work.seenRaters, ...raters])];
  drawTicks("raters", inColumns || settings.layout === "table" ? [] : named, work.settings.raters ?? named);
  drawColumns(now);
  drawLabels(now);
}

// What the service decided by itself, where no control on show says so.
function proposed({ proposal }) {
  return Object.entries(proposal)
    .filter(([name]) => ["skip_lines", "where", "headings", "label_separator"].includes(name) && !(name in work.settings))
    .map(([name, value]) => [`${SETTINGS[name].title}: `, own([value].flat().join(", "))]);
}

function drawTicks(name, values, chosen) {
  const boxes = () => [...byId(name).querySelectorAll("input")];
  const onchange = () => set({ [name]: boxes().filter((box) => box.checked).map((box) => box.value) });
  const listed = values.length > 1 && values.length <= MOST_LISTED ? values : [];
  byId(name).hidden = !listed.length;
  redraw(byId(name).lastElementChild, listed, () =>
    listed.map((value) => element("label", {}, element("input", { type: "checkbox", value, onchange }), " ", own(value))),
  );
  for (const box of boxes()) box.checked = chosen.includes(box.value);
}

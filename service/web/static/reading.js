// How the data were read: the sheets, the raters, the columns and the labels.
import { drawColumns } from "./columns.js";
import { byId, counted, element, own, redraw } from "./dom.js";
import { drawLabels } from "./labels.js";
import { inOurWords } from "./wording.js";
import { set, work } from "./work.js";

const MOST_LISTED = 300;

export function drawReading(now) {
  const { columns, raters, sheets, notes, settings } = now;
  const found = [[now.n_rows, "row"], [columns.length, "column"], [raters.length, "rater"]].filter(([n]) => n);
  byId("summary").textContent = found.map(([n, noun]) => counted(n, noun)).join(", ");
  redraw(byId("notes"), notes, () => notes.map(({ detail }) => element("li", {}, ...inOurWords(detail))));
  drawTicks("sheet", sheets, [settings.sheet ?? []].flat());
  const inColumns = columns.some(({ role }) => role === "raters") && !settings.headings;
  const named = [...new Set([...work.seenRaters, ...raters])];
  drawTicks("raters", inColumns || settings.layout === "table" ? [] : named, work.settings.raters ?? named);
  drawColumns(now);
  drawLabels(now);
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

// How the data were read: the sheets, the columns with their roles, and the raters.
import { byId, counted, element, joined, offer, own, redraw } from "./dom.js";
import { drawLabels } from "./labels.js";
import { SETTINGS, pathOf } from "./settings.js";
import { set, view, work } from "./work.js";
import { inOurWords } from "./wording.js";

const MOST_LISTED = 300;
const ROLES = {
  raters: "A rater",
  cluster: "Cluster, such as a patient",
  by: "Group, analysed apart",
  counts: "Counts",
  ignored: "Not used",
};
const SHARED = ["item", "by", "cluster", "frequency", "ignored"];
const ROLES_IN = { wide: ["raters", ...SHARED], long: ["rater", "label", ...SHARED], transposed: ["rater"], counts: SHARED };
const SINGLE = ["rater", "frequency"];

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

function drawColumns({ columns, settings }) {
  const listed = columns.slice(0, MOST_LISTED);
  const heading = element("tr", {}, ...["Column", "Holds", "Role"].map((text) => element("th", { scope: "col" }, text)));
  const rest = columns.length - listed.length;
  byId("columns").hidden = !columns.length;
  redraw(byId("columns"), [rest, listed.map(({ role, ...others }) => others)], () => [
    ...(rest ? [element("caption", {}, `And ${counted(rest, "more column")}.`)] : []),
    element("thead", {}, heading),
    element("tbody", {}, ...listed.map(columnRow)),
  ]);
  listed.forEach(({ role }, index) => {
    const roles = [...new Set([...(ROLES_IN[settings.layout] ?? []), role])];
    const select = byId(`role-${index}`);
    offer(select, roles.map((each) => [each, ROLES[each] ?? SETTINGS[each]?.title ?? each]), role);
    select.disabled = roles.length < 2;
    select.closest("tr").className = role;
  });
}

function columnRow({ name, values, n_distinct, n_blank }, index) {
  const shown = name || `Column ${index + 1}`;
  const tally = `${n_distinct.toLocaleString("en")} different${n_blank ? `, ${n_blank.toLocaleString("en")} blank` : ""}`;
  const onchange = ({ target }) => giveRole(index, target.value);
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, own(shown)),
    element("td", { className: "values" }, element("div", {}, ...joined(values.map(own), ", ")), element("small", {}, tally)),
    element("td", {}, element("select", { id: `role-${index}`, ariaLabel: `Role of ${shown}`, onchange })),
  );
}

// The options for a column's old and new role are set to the columns that now have them. While the roles
// on show are only the likeliest, all are set.
function giveRole(index, role) {
  const { columns, settings, proposal, job, mode } = view();
  const unsettled = settings.layout !== proposal.layout ? columns.map((column) => column.role) : [];
  const touched = [columns[index].role, role, ...unsettled].filter((each) => ROLES_IN[settings.layout].includes(each) && each in SETTINGS);
  for (const column of columns) if (SINGLE.includes(role) && column.role === role) column.role = "ignored";
  columns[index].role = role;
  const key = ({ name }, at) => (name && columns.filter((other) => other.name === name).length === 1 ? name : `${at + 1}`);
  const having = (each) => columns.map(key).filter((_, at) => columns[at].role === each);
  const changes = Object.fromEntries(touched.map((each) => [each, SINGLE.includes(each) ? having(each)[0] : having(each)]));
  if (touched.includes("rater")) changes.raters = null;
  const split = role === "by" || changes.label?.length > 1;
  if (split && work.settings.path && !mode) changes.path = pathOf(job, "batch");
  set(settings.layout === "wide" ? changes : { layout: settings.layout, ...changes });
}

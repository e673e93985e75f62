// The columns, each with a menu of roles. A role is the option that names the column, or two of them.
import { byId, counted, element, joined, offer, own, redraw } from "./dom.js";
import { SETTINGS, pathOf } from "./settings.js";
import { set, view, work } from "./work.js";

const MOST_LISTED = 300;
const WORDS = {
  raters: "A rater",
  by: "Group, analysed apart",
  cluster: "Cluster, as a patient",
  "item cluster": "Cluster, and part of the id",
  "item by": "Group, with ids of its own",
  "by cluster": "Group, with its own clusters",
  counts: "Counts",
  ignored: "Not used",
};
const KEYS = ["item", "by", "cluster"];
const SHARED = [...KEYS, "item cluster", "item by", "by cluster", "frequency", "ignored"];
const ROLES_IN = { wide: ["raters", ...SHARED], long: ["rater", "label", ...SHARED], transposed: ["rater"], counts: SHARED };
const SINGLE = ["rater", "frequency"];

// An option names a column by its heading, or by its number where that would not do.
function keysOf(columns) {
  const uses = new Map();
  for (const { name } of columns) uses.set(name, (uses.get(name) ?? 0) + 1);
  return columns.map(({ name }, index) => (name && uses.get(name) === 1 ? name : `${index + 1}`));
}

// The service gives one role, where the settings may give two.
function rolesOf({ columns, settings }) {
  return keysOf(columns).map((key, index) => {
    const { role, chosen } = columns[index];
    const keys = KEYS.filter((name) => name === role || settings[name]?.includes(key));
    return chosen ?? (keys.join(" ") || role);
  });
}

export function drawColumns(now) {
  const listed = now.columns.slice(0, MOST_LISTED);
  const headings = ["Column", "Holds", "Role"].map((text) => element("th", { scope: "col" }, text));
  const rest = now.columns.length - listed.length;
  byId("columns").hidden = !listed.length;
  redraw(byId("columns"), [rest, listed.map(({ role, chosen, ...others }) => others)], () => [
    ...(rest ? [element("caption", {}, `And ${counted(rest, "more column")}.`)] : []),
    element("thead", {}, element("tr", {}, ...headings)),
    element("tbody", {}, ...listed.map(columnRow)),
  ]);
  rolesOf(now).slice(0, MOST_LISTED).forEach((role, index) => {
    const roles = [...new Set([...(ROLES_IN[now.settings.layout] ?? []), role])];
    const select = byId(`role-${index}`);
    offer(select, roles.map((each) => [each, WORDS[each] ?? SETTINGS[each]?.title ?? each]), role);
    select.disabled = roles.length < 2;
    select.closest("tr").classList.toggle("ignored", role === "ignored");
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
  const now = view();
  const { layout } = now.settings;
  const before = rolesOf(now);
  const roles = before.map((each) => (each === role && SINGLE.includes(role) ? "ignored" : each)).with(index, role);
  now.columns.forEach((column, at) => (column.chosen = roles[at])); // until the next reading arrives
  const keys = keysOf(now.columns);
  const having = (name) => keys.filter((_, at) => roles[at].split(" ").includes(name));
  const touched = [before[index], role, ...(layout === now.proposal.layout ? [] : roles)]
    .flatMap((each) => each.split(" "))
    .filter((name) => name in SETTINGS && ROLES_IN[layout].includes(name));
  const changes = Object.fromEntries(touched.map((name) => [name, SINGLE.includes(name) ? having(name)[0] : having(name)]));
  if (touched.includes("rater")) changes.raters = null;
  const splits = changes.by?.length || changes.label?.length > 1;
  if (splits && work.settings.path && !now.mode) changes.path = pathOf(now.job, "batch");
  set(layout === "wide" ? changes : { layout, ...changes });
}

// From the form to a request of the public API.
import { chosenColumn, chosenRaters } from "./columns.js";
import { typedTable } from "./counts.js";
import { byId } from "./dom.js";
import { order } from "./order.js";

const LISTED_DISAGREEMENTS = 500;
const NO_SUCH_COLUMN = "(list the columns)";

const value = (id) => byId(id).value.trim();
const lines = (id) => value(id).split("\n").map((line) => line.trim());
const given = (option) => ![undefined, false, ""].includes(option);

export function state() {
  const { source, route } = byId("form").elements;
  const layout = source.value === "counts" ? null : value("layout");
  const byItem = layout === "wide" || layout === "long";
  return { source: source.value, layout, byItem, route: byItem ? route.value : "agreement" };
}

function sharedOptions({ route }) {
  return {
    weights: value("weights") !== "none" && value("weights"),
    confidence: value("confidence") && Number(value("confidence")),
    strength_scale: value("strength"),
    reference: route === "agreement" && value("reference"),
    alpha_level: route === "panel" && value("alphaLevel"),
    include_pairwise: route === "panel" && byId("pairwise").checked,
  };
}

function csvOptions({ layout, byItem }) {
  return {
    layout: layout !== "wide" && layout,
    header: value("header"),
    raters: byItem && chosenRaters(),
    item: byItem && chosenColumn("item"),
    rater: layout === "long" && chosenColumn("rater"),
    label: layout === "long" && chosenColumn("label"),
    categories: order(),
    missing: lines("missing"),
    recode: lines("recode"),
    duplicates: byItem && value("duplicates"),
    max_disagreements: byItem && byId("disagreements").checked && LISTED_DISAGREEMENTS,
  };
}

// Relative to the page, so that any path prefix is kept.
function address(route, options = {}) {
  const url = new URL(`v1/${route}`, document.baseURI);
  url.username = url.password = "";
  const pairs = Object.entries(options).flatMap(([name, option]) =>
    [option].flat().filter(given).map((each) => [name, each]),
  );
  url.search = new URLSearchParams(pairs);
  return url.href;
}

function csvRequest({ source, route }, options) {
  const file = source === "file";
  return {
    url: address(route, options),
    type: `text/csv; charset=${file ? value("charset") : "utf-8"}`,
    body: file ? byId("file").files[0] : byId("cells").value,
  };
}

export function reportRequest() {
  const now = state();
  if (now.layout) return csvRequest(now, { ...csvOptions(now), ...sharedOptions(now) });
  const options = Object.entries(sharedOptions(now)).filter(([, option]) => given(option));
  const body = JSON.stringify({ ...typedTable(), ...Object.fromEntries(options) });
  return { url: address(now.route), type: "application/json", body };
}

// Asked for a column that is not there, the API answers with those that are.
export function columnsRequest() {
  return csvRequest(state(), { header: value("header"), item: NO_SUCH_COLUMN });
}

// The choice of columns and raters. Their names come from the API's problems: the page reads no CSV.
import { byId, element } from "./dom.js";

const ROLES = { item: byId("itemColumn"), rater: byId("raterColumn"), label: byId("labelColumn") };
const boxes = () => [...byId("raters").querySelectorAll("input")];

export const offeredRaters = () => boxes().map((box) => box.value);
export const chosenRaters = () => boxes().filter((box) => box.checked).map((box) => box.value);
export const chosenColumn = (role) => ROLES[role].value;

export function offerRaters(names, chosen = chosenRaters()) {
  const labels = [...new Set(names)].map((name) => {
    const box = element("input", { type: "checkbox", value: name, checked: chosen.includes(name) });
    return element("label", {}, box, " ", element("bdi", {}, name));
  });
  byId("raters").replaceChildren(...labels);
  byId("raterChoice").hidden = !names.length;
}

export function offerColumns(names, chosen = {}) {
  for (const [role, select] of Object.entries(ROLES)) {
    const before = chosen[role] ?? select.value;
    select.replaceChildren(new Option("Not chosen", ""), ...names.map((name) => new Option(name, name)));
    select.value = names.includes(before) ? before : "";
  }
  byId("roles").hidden = !names.length;
}

export function forgetColumns() {
  offerRaters([]);
  offerColumns([]);
}

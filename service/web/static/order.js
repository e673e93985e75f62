// The order of the scale: a list with buttons to move its labels.
import { button, byId, edited, element } from "./dom.js";

const list = byId("order");
const entry = byId("newCategory");
let labels = [];

export const order = () => [...labels];

export function setOrder(given) {
  labels = [...given];
  list.replaceChildren(...labels.map(row));
  byId("clearOrder").hidden = !labels.length;
}

function row(label, index) {
  return element(
    "li",
    {},
    element("bdi", {}, label),
    button("↑", () => move(index, -1), { name: "up", ariaLabel: `Move ${label} up` }),
    button("↓", () => move(index, 1), { name: "down", ariaLabel: `Move ${label} down` }),
    button("×", () => change(labels.toSpliced(index, 1)), { ariaLabel: `Remove ${label}` }),
  );
}

function change(next) {
  setOrder(next);
  edited();
  entry.focus();
}

function move(index, step) {
  const target = index + step;
  if (target < 0 || target >= labels.length) return;
  change(labels.with(index, labels[target]).with(target, labels[index]));
  // The focus follows the label, so that one key moves it on.
  list.children[target].querySelector(step < 0 ? "[name=up]" : "[name=down]").focus();
}

export function addTypedCategory() {
  const label = entry.value.trim();
  entry.value = "";
  if (label && !labels.includes(label)) change([...labels, label]);
}

byId("addCategory").onclick = addTypedCategory;
byId("clearOrder").onclick = () => change([]);
entry.onkeydown = (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  addTypedCategory();
};
setOrder([]);

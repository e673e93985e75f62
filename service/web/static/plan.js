// The sample size.
import { send } from "./api.js";
import { byId, element } from "./dom.js";
import { inOurWords } from "./wording.js";

const form = byId("plan");
const output = byId("planned");
const fields = [...form.querySelectorAll(".pairs input")];
const TITLES = Object.fromEntries(fields.map((field) => [field.name, field.parentElement.textContent.trim()]));
let turn = 0;

// "0.8", "0,8" or "80%". Anything else goes as text, for the API to refuse.
function number(text) {
  const [, digits, percent] = text.match(/^(\d*[.,]?\d+) ?(%?)$/) ?? [];
  return digits ? Number(digits.replace(",", ".") + (percent && "e-2")) : text;
}

function valueOf({ name, value }) {
  const text = value.trim().replaceAll(" %", "%");
  return name === "shares" ? text.split(/[,;]?\s+|;|(?<=%|\.\d+),/).map(number) : number(text);
}

function refresh() {
  turn++;
  output.replaceChildren();
  for (const field of fields) {
    const label = field.parentElement;
    label.hidden = field.disabled = ![undefined, form.elements.about.value].includes(label.dataset.about);
    field.removeAttribute("aria-invalid");
  }
}

function message({ pointer = "", detail }) {
  const name = pointer.split("/")[1];
  form.elements[name]?.setAttribute("aria-invalid", "true");
  const place = TITLES[name] ? [element("b", {}, `${TITLES[name]}: `)] : [];
  return element("p", { className: "problem" }, ...place, ...inOurWords(detail, { titles: TITLES }));
}

form.oninput = refresh;
form.onsubmit = async (event) => {
  event.preventDefault();
  refresh();
  const mine = turn;
  const filled = fields.filter((field) => field.value.trim() && !field.disabled);
  const json = Object.fromEntries(filled.map((field) => [field.name, valueOf(field)]));
  const { reply, problem } = await send({ path: "/v1/sample-size", json });
  const plan = reply && JSON.parse(await reply.text());
  if (mine !== turn) return;
  if (problem) return output.append(...problem.errors.map(message));
  output.append(
    element("p", { className: "size" }, `n = ${plan.n.toLocaleString("en")}`),
    element("p", {}, plan.sentence),
    element("p", { className: "hint" }, plan.method.reference),
  );
};
refresh();

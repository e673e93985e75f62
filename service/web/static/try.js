// The try-it page: joins the form to the API.
import { send } from "./api.js";
import { forgetColumns, offerColumns, offerRaters, offeredRaters } from "./columns.js";
import { setTable, typedRaters } from "./counts.js";
import { button, byId } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { addTypedCategory, setOrder } from "./order.js";
import { clearProblems, showProblem } from "./problems.js";
import { columnsRequest, reportRequest, state } from "./request.js";
import { compareWith, hideReport, showReport } from "./result.js";

const form = byId("form");
let latest = 0;
let fileName;

function refresh() {
  const { source, layout, route } = state();
  const states = [source, layout, route, layout && "csv"];
  for (const part of form.querySelectorAll("[data-when]")) {
    part.hidden = !part.dataset.when.split(" ").some((when) => states.includes(when));
  }
  const raters = layout ? offeredRaters() : typedRaters();
  byId("knownRaters").replaceChildren(...raters.map((name) => new Option(name, name)));
  compareWith(reportRequest());
}

// What was chosen for one set of data would give a wrong report on the next.
function forgetChoices() {
  forgetColumns();
  setOrder([]);
  byId("reference").value = "";
  byId("status").textContent = "";
  clearProblems();
}

// Gives nothing for a request that a later one has overtaken.
async function ask(request) {
  const turn = ++latest;
  clearProblems();
  byId("status").textContent = "Working…";
  const reply = await send(request, "text/html");
  if (turn !== latest) return {};
  byId("status").textContent = "";
  return reply;
}

function offerChoices({ columns, raters, labels }) {
  if (columns) offerColumns(columns);
  if (raters) offerRaters(raters);
  else if (columns && state().layout === "wide") offerRaters(columns);
  if (labels) setOrder(labels);
}

async function makeReport(credit = "") {
  addTypedCategory();
  const request = reportRequest();
  const { text, problem } = await ask(request);
  if (text) {
    showReport(request, text);
    byId("status").textContent = credit;
  } else if (problem) {
    hideReport();
    offerChoices(problem);
    showProblem(problem);
  }
  refresh();
}

async function listColumns() {
  const { problem } = await ask(columnsRequest());
  if (problem?.columns?.length) offerChoices(problem);
  else if (problem) showProblem(problem);
  refresh();
}

function loadExample(example) {
  const key = byId("key").value;
  form.reset();
  forgetChoices();
  for (const [name, value] of Object.entries({ ...example.form, key })) form.elements[name].value = value;
  setTable(example.table, example.categories);
  setOrder(example.order ?? []);
  if (example.columns) {
    const [item, ...raters] = example.columns;
    offerColumns(example.columns, { item });
    offerRaters(example.columns, raters);
  }
  refresh();
  makeReport(example.source);
}

form.onsubmit = (event) => {
  event.preventDefault();
  makeReport();
};
form.oninput = form.onchange = refresh;
for (const source of form.elements.source) source.onchange = forgetChoices;
byId("layout").onchange = byId("header").onchange = forgetColumns;
byId("raterColumn").onchange = () => offerRaters([]);
byId("listColumns").onclick = listColumns;
byId("cells").onbeforeinput = ({ target }) => {
  // An edit of a line keeps the choices, and a new sheet does not.
  if (target.value && target.selectionEnd - target.selectionStart === target.value.length) forgetChoices();
};
byId("file").onchange = ({ target }) => {
  const name = target.files[0]?.name;
  if (fileName && name !== fileName) forgetChoices();
  fileName = name;
};
byId("examples").append(...EXAMPLES.map((example) => button(example.title, () => loadExample(example))));
refresh();

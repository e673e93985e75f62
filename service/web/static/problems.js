// Shows each error of a problem beside its cause.
import { button, byId, element } from "./dom.js";

const DATA_CODES = /^(unreadable_body|body_too_large|no_ratings|margins_included|ambiguous_labels|not_square)$/;
// Where the fix for an error is, when that is among the options that are folded away.
const FOLDED_FIX = /`(missing|recode|duplicates)`/;

const steps = (error) => error.pointer?.split("/").slice(1) ?? [];

function fieldName(error, problem) {
  if (error.code === "unauthorized") return "key";
  if (error.code === "order_required") return "categories";
  if (problem.columns?.length) return "columns";
  return error.parameter ?? steps(error)[0] ?? (error.line || DATA_CODES.test(error.code) ? "data" : "request");
}

function fieldFor(name) {
  const fields = [...document.querySelectorAll("[data-field]")].filter((field) => !field.closest("[hidden]"));
  const named = (wanted) => fields.find((field) => field.dataset.field.split(" ").includes(wanted));
  return named(name) ?? named(name === "columns" ? "data" : "request");
}

function selectLine(number) {
  const cells = byId("cells");
  const lines = cells.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  cells.focus();
  cells.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  cells.scrollTop = (cells.scrollHeight * (number - 2)) / lines.length;
}

// The API puts its options' names in backticks. Those inside a quoted label are the user's own.
function withCode(detail) {
  const parts = detail.split(/("[^"]*"|`[^`]+`)/);
  return parts.map((part, index) => (index % 2 && part[0] === "`" ? element("code", {}, part.slice(1, -1)) : part));
}

function message(error) {
  const [field, row, column] = steps(error);
  let place = "Error";
  if (error.line) place = `Error on line ${error.line}` + (error.column ? `, column “${error.column}”` : "");
  if (field === "table" && column) place = `Error in row ${Number(row) + 1}, column ${Number(column) + 1}`;
  const detail =
    error.code === "order_required"
      ? "The labels do not say what order the scale is in. Put them in order here, lowest first, and make the report again."
      : error.detail;
  const text = element("p", {}, element("b", {}, `${place}: `), ...withCode(detail));
  if (error.line && byId("cells").checkVisibility()) text.append(button("Show the line", () => selectLine(error.line)));
  return text;
}

function noticeIn(field) {
  const id = `problem-${field.dataset.field.split(" ")[0]}`;
  if (!byId(id)) field.prepend(element("div", { id, className: "problem", role: "alert", tabIndex: -1 }));
  return byId(id);
}

export function showProblem(problem) {
  for (const error of problem.errors) {
    const name = fieldName(error, problem);
    if (name === "key") byId("keyPrompt").hidden = false;
    const field = fieldFor(name);
    if (byId("more").contains(field) || FOLDED_FIX.test(error.detail)) byId("more").open = true;
    const notice = noticeIn(field);
    notice.append(message(error));
    // The grid's ids spell the pointers to its cells.
    const cell = steps(error).length > 1 && byId(steps(error).join("-"));
    const control = cell || field.querySelector(":scope > :is(input, select, textarea)");
    control?.setAttribute("aria-invalid", "true");
    control?.setAttribute("aria-describedby", notice.id);
  }
  const first = document.querySelector(".problem");
  (first.id === "problem-key" ? byId("key") : first).focus();
}

export function clearProblems() {
  for (const notice of document.querySelectorAll(".problem")) notice.remove();
  for (const control of document.querySelectorAll("[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-describedby");
  }
}

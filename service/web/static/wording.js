// The API's messages name options and routes. Here, and only here, they become the page's own controls.
import { button, byId, own } from "./dom.js";
import { JOBS, MODES, SETTINGS, route } from "./settings.js";

// A user's text in quotes, which is left alone; an option in backticks, perhaps with a value; or a route.
const TOKEN = /("[^"]*"|`[^`]+`|\/v1\/[a-z/-]*[a-z])/;
const SENTENCE = /(?:"[^"]*"|`[^`]+`|[^.?]|[.?](?!\s))+[.?]?\s*/g;

export function routeInWords(path) {
  const { job, mode } = route(path);
  return [JOBS[job], MODES[mode]].filter(Boolean).join(", ");
}

export function valueInWords(name, value, now) {
  const { choices = [] } = SETTINGS[name] ?? {};
  const listed = typeof choices === "function" ? (now ? choices(now) : []) : choices;
  const words = listed.find(([each]) => String(each) === String(value))?.[1] ?? String(value);
  return name === "weights" ? words.split(":")[0] : words;
}

function controlOf(name) {
  const candidates = `#${name}:is(input, select, textarea, button), #${name} input, #${name}-0`;
  const found = [...document.querySelectorAll(candidates)].find((node) => !node.closest("[hidden]"));
  return found ?? (SETTINGS[name].place ? null : byId("role-0"));
}

function reveal(name) {
  const control = controlOf(name);
  if (control?.closest("details")) control.closest("details").open = true;
  control?.focus();
}

// Null where the page has no such control.
function token(text, titles) {
  if (text[0] === '"') return [own(text)];
  if (text[0] === "/") return routeInWords(text) ? [`“${routeInWords(text)}”`] : null;
  const [name, value] = text.slice(1, -1).split(/=(.*)/);
  if (titles) return titles[name] ? [`“${titles[name]}”`] : null;
  if (!Object.hasOwn(SETTINGS, name)) return null;
  const words = `“${SETTINGS[name].title}${value ? `: ${valueInWords(name, value)}` : ""}”`;
  return [button(words, () => reveal(name), { className: "link" })];
}

// Advice that cannot be followed on the page is left out. `titles` name the controls of another form.
// `answered` says that buttons follow, which make advice on options needless.
export function inOurWords(detail, { titles, answered } = {}) {
  const sentences = (detail.match(SENTENCE) ?? []).map((sentence) =>
    sentence.split(TOKEN).flatMap((part, index) => (index % 2 ? token(part, titles) : part)),
  );
  const followable = sentences.filter((parts) => !parts.includes(null));
  const kept = followable.filter((parts, index) => !answered || index === 0 || !parts.some((part) => part.tagName === "BUTTON"));
  return kept.length ? kept.flat() : [detail.replaceAll("`", "")];
}

// The report in its frame, and what can be done with it.
import { apiKey, send } from "./api.js";
import { curlCommand } from "./curl.js";
import { byId, element } from "./dom.js";
import { clearProblems, showProblem } from "./problems.js";

const frame = byId("report");
let shown; // the report on show, and the request that made it
let sizes;

export function showReport(request, html) {
  shown = { request, html, command: curlCommand(request, Boolean(apiKey())) };
  frame.srcdoc = html;
  byId("curlBox").open = false;
  byId("curl").textContent = byId("copied").textContent = "";
  byId("stale").hidden = true;
  byId("result").hidden = false;
  byId("resultTitle").focus({ preventScroll: true });
  byId("result").scrollIntoView();
}

export function hideReport() {
  byId("result").hidden = true;
}

// Lest the report be taken for that of the form as it now is.
export function compareWith(request) {
  byId("stale").hidden = !shown || Object.keys(request).every((part) => request[part] === shown.request[part]);
}

function save(text, type, download) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// The frame grows to fit the report, so that the page has one scroll bar.
frame.onload = () => {
  const page = frame.contentDocument.documentElement;
  sizes?.disconnect();
  sizes = new ResizeObserver(() => (frame.style.height = `${page.offsetHeight + 1}px`));
  sizes.observe(page);
  if (document.activeElement === byId("resultTitle")) byId("result").scrollIntoView();
};

byId("download").onclick = () => save(shown.html, "text/html", "agreement-report.html");
byId("print").onclick = () => frame.contentWindow.print();
// Drawn only on demand, since it holds all the pasted data.
byId("curlBox").ontoggle = () => (byId("curl").textContent = shown.command);

byId("downloadJson").onclick = async () => {
  clearProblems();
  const { text, problem } = await send(shown.request, "application/json");
  if (problem) showProblem(problem);
  else save(text, "application/json", "agreement-report.json");
};

byId("copyCurl").onclick = async () => {
  try {
    await navigator.clipboard.writeText(shown.command);
    byId("copied").textContent = "Copied.";
  } catch {
    // Over plain HTTP a browser offers no clipboard.
    byId("curlBox").open = true;
    byId("copied").textContent = "Select the command below, and copy it.";
  }
};

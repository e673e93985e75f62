// Sends a request. Whatever goes wrong comes back in the shape of the API's own problems.
import { byId } from "./dom.js";

const GATEWAY = {
  413: "The data is larger than this service takes.",
  429: "There were too many requests. Wait a moment, and try again.",
};

const failure = (code, detail) => ({ problem: { errors: [{ code, detail }] } });
export const apiKey = () => byId("key").value.trim();

// Gives {text} or {problem}.
export async function send({ url, type, body }, accept) {
  if (!body) return failure("no_ratings", "There is no data yet. Enter some, or try an example.");
  if (/[^ -~]/.test(apiKey())) return failure("unauthorized", "A key has only ASCII letters, digits and signs.");
  if (body instanceof File && !(await readable(body))) {
    byId("file").value = "";
    return failure("unreadable_body", "The file has changed or moved since you chose it. Choose it again.");
  }
  const headers = { "Content-Type": type, Accept: accept, ...(apiKey() && { "X-API-Key": apiKey() }) };
  try {
    // A redirect would take the key and the data elsewhere.
    const reply = await fetch(url, { method: "POST", headers, body, cache: "no-store", redirect: "error" });
    return reply.ok ? { text: await reply.text() } : await refusal(reply);
  } catch {
    return failure("unreachable", "The service could not be reached. Check the connection, and try again.");
  }
}

function readable(file) {
  return file.slice(0, 1).arrayBuffer().then(Boolean, () => false);
}

async function refusal(reply) {
  const problem = await reply.json().catch(() => null);
  if (reply.status === 401) {
    return failure("unauthorized", apiKey() ? "That key was not accepted." : "This service needs an API key.");
  }
  if (problem?.errors?.length) return { problem };
  const detail = GATEWAY[reply.status] ?? `The service answered with status ${reply.status}. Try again.`;
  return failure("gateway", detail);
}

// A request as a command for a POSIX shell, in which users' text stays text.
const ESCAPES = { "\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r" };

const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

// For printf's %b. A terminal would act on a pasted tab or other control character.
function escaped(text) {
  const octal = (character) => `\\0${character.charCodeAt(0).toString(8).padStart(3, "0")}`;
  return text.replace(/[\\\x00-\x1f\x7f]/g, (character) => ESCAPES[character] ?? octal(character));
}

function fileName({ name }) {
  return /[\x00-\x1f\x7f]/.test(name) ? `"$(printf '%b' ${quoted(escaped(name))})"` : quoted(name);
}

// The body goes by standard input, where a leading @ means nothing and length is no limit.
export function curlCommand({ url, type, body }, needsKey) {
  const file = body instanceof File;
  return [
    ...(file ? [] : [`printf '%b' ${quoted(escaped(body))} |`]),
    `curl --fail-with-body --globoff ${quoted(url)}`,
    `  -H ${quoted(`Content-Type: ${type}`)} -H 'Accept: text/html'`,
    ...(needsKey ? ['  -H "X-API-Key: $API_KEY"'] : []),
    `  --data-binary @- -o report.html${file ? ` < ${fileName(body)}` : ""}`,
  ].join(" \\\n");
}

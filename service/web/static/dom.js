export const byId = (id) => document.getElementById(id);

// Strings become text nodes, so users' text is never read as markup.
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function button(text, onclick, properties = {}) {
  return element("button", { type: "button", onclick, ...properties }, text);
}

// For edits that a script makes, of which the browser tells nobody.
export function edited() {
  byId("form").dispatchEvent(new Event("input"));
}

export const byId = (id) => document.getElementById(id);

export const listen = (id, event, listener) => byId(id).addEventListener(event, listener);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Parses markup without running or fetching anything. */
export const parseHtml = (html) => element("template", { innerHTML: html }).content;

/** Decodes entities once, and leaves tags as text. */
export const decodeEntities = (text) => parseHtml(text.replaceAll("<", "&lt;")).textContent;

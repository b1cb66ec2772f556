// The notice at the top of the sheet, which stays until it is dismissed.
import { toText } from "./fields.js";
import { Request, changesOf } from "./host.js";
import { RULES } from "./rules.js";

export const withLines = (notice, lines) => [...new Set((notice || "").split("\n").concat(lines))].filter(Boolean).join("\n");

export function notify(host, line, then) {
  host.read(new Request("", ["rp_notice"]), ({ attributes }) =>
    host.write(changesOf({ rp_notice: withLines(attributes.get("rp_notice"), [line]) }), then)
  );
}

export const fieldWords = ({ listId, fields }, name) => fields[name].label + (listId ? ` in ${RULES.lists[listId].label}` : "");

// What is wrong with an entry that has a fault.
export function faultWords(record, name) {
  const holds = `${fieldWords(record, name)} holds "${record.entry(name)}"`;
  if (record.fault(name) === "unreadable") return `${holds}, which is ${record.fields[name].type.complaint.toLowerCase()}.`;
  return `${holds}, which counts as ${toText(record.get(name))} under these rules.`;
}

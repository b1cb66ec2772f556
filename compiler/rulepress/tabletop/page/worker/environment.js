// Runs in a Web Worker: what the sheet's worker and the Mod sandbox have in common.

import { _ } from "../underscore/underscore.js";

export const post = self.postMessage.bind(self);
export const report = (kind, message) => post({ type: "problem", kind, message });
let timePassed = 0;

/** The error, and the innermost place in the script's own code. */
export function describeError(error) {
  const [summary, ...places] = String(error?.stack ?? error).split("\n");
  const place = places.find((line) => /worker-block-|mod\.js/.test(line)) ?? places[0] ?? "";
  return `${summary} ${place.trim()}`.trim();
}

/**
 * Hands each message to `receive`, and uncaught errors to `fail`. `rest` runs before the page hears "done".
 * `receiveForged` gets the messages that the script sends to itself.
 */
export function serve(receive, fail, { rest = () => {}, receiveForged = () => {} }) {
  // "Done" goes out from a later task, once the promises that a message resolved have run their callbacks.
  const laterTask = new MessageChannel();
  laterTask.port1.onmessage = () => {
    rest();
    post({ type: "done" });
  };
  self.addEventListener("message", ({ data, isTrusted }) => {
    if (!isTrusted) return receiveForged(data);
    timePassed = data.timePassed;
    if (data.type !== "time") receive(data);
    laterTask.port2.postMessage(null);
  });
  self.addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    fail(event.reason);
  });
  self.addEventListener("error", (event) => {
    event.preventDefault();
    fail(event.error ?? event.message);
  });
  const blanked = "Worker XMLHttpRequest importScripts postMessage addEventListener removeEventListener";
  for (const name of blanked.split(" ")) self[name] = undefined;
}

const realNow = Date.now;
Date.now = () => realNow() + timePassed;
self.Date = new Proxy(Date, {
  construct: (real, given, target) => Reflect.construct(real, given.length ? given : [Date.now()], target),
});

self._ = _;

// Runs in a Web Worker: what the sheet's worker and the Mod sandbox have in common.

export const post = self.postMessage.bind(self);
const HttpRequest = self.XMLHttpRequest;
let timePassed = 0;

export const describeError = (error) =>
  String(error?.stack ?? error)
    .split("\n")
    .slice(0, 2)
    .join(" ");

/** Hands each message to `receive`, and uncaught errors to `fail`. `rest` runs before the page hears "done". */
export function serve(receive, fail, rest = () => {}) {
  // "Done" goes out from a later task, once the promises that a message resolved have run their callbacks.
  const laterTask = new MessageChannel();
  laterTask.port1.onmessage = () => {
    rest();
    post({ type: "done" });
  };
  self.addEventListener("message", ({ data }) => {
    timePassed = data.timePassed;
    if (data.type !== "time") receive(data);
    laterTask.port2.postMessage(null);
  });
  self.addEventListener("unhandledrejection", (event) => fail(event.reason));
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

function loadUnderscore() {
  const request = new HttpRequest();
  request.open("GET", "../underscore.js", false);
  request.send();
  if (request.status !== 200) throw new Error("Underscore is missing. Install Rulepress again.");
  const module = { exports: {} };
  new Function("module", "exports", request.responseText).call({}, module, module.exports);
  return module.exports;
}

// Fetched at its first use, since most scripts never use it.
let underscore;
Object.defineProperty(self, "_", {
  configurable: true,
  get: () => (underscore ??= loadUnderscore()),
  set(value) {
    Object.defineProperty(self, "_", { value, writable: true });
  },
});

// Runs one job at a time for each character, so that two quick clicks both count.
// A job starts from an event or from the end of the last job, since a timer would not know the character.
import { notify } from "./notices.js";

// A job that threw, or whose reply was lost, holds up the next event's job no longer than this.
const STALLED_AFTER_MS = 8000;
const queues = new Map();
const isStale = ({ since }) => Date.now() - since > STALLED_AFTER_MS;

// Nobody expects a press to act long after it was made. An edit must still be worked through.
function dropStalePresses(host, queue, lost) {
  const dropped = lost.concat(queue.jobs.filter((job) => job.label && isStale(job))).filter((job) => job.label);
  if (!dropped.length) return;
  queue.jobs = queue.jobs.filter((job) => !dropped.includes(job));
  const labels = [...new Set(dropped.map((job) => job.label))].join(", ");
  queue.jobs.push({ run: (done) => notify(host, `No answer came in time, so this was not done: ${labels}.`, done) });
}

function startNext(host, queue) {
  const job = queue.jobs.shift();
  const turn = (queue.turn = job && { label: job.label, since: Date.now() });
  const done = () => {
    if (queue.turn !== turn) return;
    if (isStale(turn)) dropStalePresses(host, queue, []);
    startNext(host, queue);
  };
  if (job) job.run(Object.assign(done, { isDropped: () => queue.turn !== turn }));
}

// `run` is given a function to call when it has finished. A press has its button's `label`.
export function enqueue(host, run, label) {
  const id = host.characterId();
  if (!queues.has(id)) queues.set(id, { jobs: [] });
  const queue = queues.get(id);
  queue.jobs.push({ run, label, since: Date.now() });
  if (queue.turn && !isStale(queue.turn)) return;
  if (queue.turn) dropStalePresses(host, queue, [queue.turn]);
  startNext(host, queue);
}

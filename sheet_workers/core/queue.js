// Runs one job at a time for each character, so that two quick clicks both count.
// A job starts from an event or from the end of the last job, since a timer would not know the character.

// A job that threw, or whose reply was lost, holds up the next event's job no longer than this.
const STALLED_AFTER_MS = 8000;
const queues = new Map();

function startNext(queue) {
  const job = queue.jobs.shift();
  const turn = (queue.turn = job && { since: Date.now() });
  if (job) job(() => queue.turn === turn && startNext(queue));
}

// `job` is given a function to call when it has finished.
export function enqueue(host, job) {
  const id = host.characterId();
  if (!queues.has(id)) queues.set(id, { jobs: [] });
  const queue = queues.get(id);
  queue.jobs.push(job);
  if (!queue.turn || Date.now() - queue.turn.since > STALLED_AFTER_MS) startNext(queue);
}

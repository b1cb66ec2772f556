/** Counts what each worker still has to do, so that the driver can wait for them all. */
export class Activity {
  /** owner -> how many of its tasks are open. An owner has a `title` for the error. */
  #pending = new Map();
  #waiting = [];

  constructor(game) {
    this.game = game;
  }

  begin(owner) {
    this.#pending.set(owner, (this.#pending.get(owner) ?? 0) + 1);
  }

  end(owner) {
    if (this.#pending.get(owner) > 1) this.#pending.set(owner, this.#pending.get(owner) - 1);
    else this.forget(owner);
  }

  /** Stops waiting for an owner that has been replaced. Its late `end` calls disturb nothing. */
  forget(owner) {
    if (this.#pending.delete(owner) && !this.#pending.size) this.#waiting.splice(0).forEach((wake) => wake());
  }

  /** Keeps `settle` waiting for this task too. */
  async track(owner, task) {
    this.begin(owner);
    try {
      await task();
    } catch (error) {
      this.game.report("unmodelled", `The tabletop could not carry out a call or a macro: ${error.message}`);
    }
    this.end(owner);
  }

  /** Resolves once every message has been handled and every call answered. */
  settle() {
    if (!this.#pending.size) return Promise.resolve();
    const limit = this.game.options.settle_timeout;
    return new Promise((resolve, reject) => {
      const giveUp = () => {
        const [owner] = this.#pending.keys();
        reject(new Error(`${owner?.title} is still busy after ${limit} ms.`));
      };
      const timer = setTimeout(giveUp, limit);
      this.#waiting.push(() => {
        clearTimeout(timer);
        resolve();
      });
    });
  }
}

/** One run of a Web Worker that answers each message with "done". */
export class Thread {
  running = true;
  #worker;

  constructor(title, address, activity, receive) {
    this.title = title;
    this.activity = activity;
    this.#worker = new Worker(address, { type: "module" });
    this.#worker.onmessage = ({ data }) => {
      if (!this.running) return;
      if (data.type === "done") activity.end(this);
      else receive(data);
    };
  }

  send(message) {
    if (!this.running) return;
    this.activity.begin(this);
    this.#worker.postMessage({ ...message, timePassed: this.activity.game.timePassed });
  }

  stop() {
    this.running = false;
    this.#worker.terminate();
    this.activity.forget(this);
  }
}

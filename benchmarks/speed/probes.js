// Runs in every page before its own scripts, and times it from the inside.

let client;

/** Calls `listener` whenever the page shows a list that fits its text, until it is disconnected. */
function onFreshList(listener) {
  const observer = new MutationObserver(() => {
    if (document.querySelector(":is(foreword-list, #suggestions)[aria-busy=false]")) listener();
  });
  observer.observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
  return observer;
}

globalThis.probes = {
  /** Milliseconds from opening the page. */
  firstSuggestion: new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`No suggestion came: ${document.body.innerText}`)), 60_000);
    const observer = onFreshList(() => {
      if (!document.querySelector("[data-suggestion]")) return;
      resolve(performance.now());
      observer.disconnect();
    });
  }),

  /**
   * Starts a new record in `keys`. It holds the milliseconds from each key's press to its input
   * event, to the first moment that a message from a worker could arrive, and to its list.
   */
  watchKeys() {
    this.watching?.abort();
    const { signal } = (this.watching = new AbortController());
    const keys = (this.keys = []);
    const note = (name) => {
      const now = performance.now();
      // A key that the next one overtakes waits for that one's list.
      for (const key of keys) key[name] ??= now - key.pressed;
    };
    const channel = new MessageChannel();
    channel.port1.onmessage = () => note("message");
    const listen = (type, listener) => addEventListener(type, listener, { capture: true, signal });
    listen("keydown", (event) => keys.push({ pressed: event.timeStamp }));
    listen("input", () => {
      note("input");
      channel.port2.postMessage(null);
    });
    const observer = onFreshList(() => note("list"));
    signal.onabort = () => observer.disconnect();
  },

  /** Asks of the worker what typing a new draft asks of it, without the time to draw each key. */
  async type(text) {
    const requests = [];
    let [draft, learned] = ["", ""];
    for (const character of text) {
      draft += character;
      requests.push(this.offer(draft));
      if (/\s/.test(character)) {
        const from = Math.max(0, learned.length - 160);
        requests.push(this.call("revise", learned.slice(from), draft.slice(from)));
        learned = draft;
      }
    }
    await Promise.all(requests);
  },

  request(before) {
    return { before, after: "", typed: 0, count: 5, space: true, capitals: true };
  },

  offer(before) {
    return this.call("offer", this.request(before));
  },

  async engine() {
    client ??= import(new URL("engine/client.js", location).href);
    return (await client).engine;
  },

  async call(method, ...args) {
    return (await this.engine()).call(method, ...args);
  },

  /** Milliseconds until the worker has answered. */
  async time(method, ...args) {
    const start = performance.now();
    await this.call(method, ...args);
    return performance.now() - start;
  },

  timeOffer(before) {
    return this.time("offer", this.request(before));
  },

  /** Turns the neural model on. Gives the time that takes, and the tables' longest delay. */
  async startNeural() {
    const [engine, start, delays] = [await this.engine(), performance.now(), []];
    engine.send("useNeural", true);
    while (engine.neural.state !== "on") {
      if (engine.neural.reason) throw new Error(engine.neural.reason);
      delays.push(await this.timeOffer("Thank you for th"));
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    return [performance.now() - start, Math.max(...delays)];
  },

  /** A turn in a conversation: each word is picked after its first letter. */
  async say(earlier, message) {
    const engine = await this.engine();
    let text = earlier;
    for (const word of message.split(" ")) {
      await this.offer(text);
      while (!(await this.call("ask", "neural.ready", [text]))) await new Promise(setTimeout);
      await this.offer(text + word[0]);
      text += `${word} `;
    }
    await this.call("learn", message);
    if (engine.neural.state !== "on") throw new Error(engine.neural.reason);
  },

  async learn(text) {
    for (const slice of text.match(/[^]{1,4000}(\s|$)/g)) await this.call("learn", slice);
    await this.call("saveWords");
  },
};

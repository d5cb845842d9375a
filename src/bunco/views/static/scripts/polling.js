// Stands in for a socket that cannot open: asks for one message after another over plain HTTP.

export class Polling {
  /** @type {((event: {data: string}) => void) | null} */
  onmessage = null;
  /** @type {((event: {code: number}) => void) | null} */
  onclose = null;
  #token = "";
  #closing = new AbortController();
  /** @type {Promise<unknown>} */
  #said = Promise.resolve();

  /** @param {string} path The socket's. */
  constructor(path) {
    this.#listen(path.replace("/socket/", "/line/"));
  }

  /** Requests can overtake each other, so each waits for the last. @param {string} text */
  send(text) {
    this.#said = this.#said.then(() => this.#post("/line/say", text));
  }

  /** The server sees the request that it was holding go. */
  close() {
    this.#closing.abort();
  }

  /** @param {string} path */
  async #listen(path) {
    const opened = await this.#post(path);
    if (!opened) return;
    this.#token = JSON.parse(opened).token;
    for (let number = 0, data; (data = await this.#post(`/line/messages/${number}`)); number++) {
      this.onmessage?.({ data });
    }
  }

  /** Gives nothing if the line is closed. @param {string} path @param {string} [body] */
  async #post(path, body) {
    const { signal } = this.#closing;
    let code = 0;
    try {
      const answer = await fetch(path, { method: "POST", headers: { "Bunco-Line": this.#token }, body, signal });
      // Whatever is not JSON comes from a proxy, or from a hotel's sign-in page.
      const text = await answer.text();
      code = JSON.parse(text).closed;
      if (answer.ok) return text;
    } catch {}
    this.close();
    this.onclose?.({ code });
    return "";
  }
}

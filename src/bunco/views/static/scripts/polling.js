// A WebSocket substitute for when no socket can open. Long-polls for one message at a time over HTTP.

export class Polling {
  /** @type {((event: {data: string}) => void) | null} */
  onmessage = null;
  /** @type {((event: {code: number}) => void) | null} */
  onclose = null;
  #token = "";
  #closing = new AbortController();
  /** @type {Promise<unknown>} */
  #lastSend = Promise.resolve();

  /** @param {string} path The path that the WebSocket would use. */
  constructor(path) {
    this.#listen(path.replace("/socket/", "/line/"));
  }

  /** Sends text after the previous send finishes, since requests can arrive out of order. @param {string} text */
  send(text) {
    this.#lastSend = this.#lastSend.then(() => this.#post("/line/say", text));
  }

  /** Aborts the pending request, which tells the server that the connection is closed. */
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

  /** Returns the response text, or "" if the connection is closed. @param {string} path @param {string} [body] */
  async #post(path, body) {
    const { signal } = this.#closing;
    let code = 0;
    try {
      const answer = await fetch(path, { method: "POST", headers: { "Bunco-Line": this.#token }, body, signal });
      // A response that is not JSON comes from a proxy or a captive portal, such as a hotel's sign-in page.
      const text = await answer.text();
      code = JSON.parse(text).closed;
      if (answer.ok) return text;
    } catch {}
    this.close();
    this.onclose?.({ code });
    return "";
  }
}

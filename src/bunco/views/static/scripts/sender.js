// Sends the outbox one command at a time, so that they are counted in the order they were tapped.
import * as outbox from "./outbox.js";

/** @typedef {{id: string, status: string, code: string, message: string, asks?: Record<string, string>}} Answer */

const TRY_AGAIN_AFTER = 2000;
const ASK_AGAIN_AFTER = 5000;

export class Sender {
  /** Why the server cannot save right now, or "" if it can. */
  trouble = "";
  #inFlight = "";
  #timer = 0;
  #send;

  /** @param {(text: string) => boolean} send */
  constructor(send) {
    this.#send = send;
  }

  pump() {
    const [first] = outbox.waiting();
    if (!first || first.command.id === this.#inFlight) return;
    if (this.#send(JSON.stringify(first.command))) {
      this.#inFlight = first.command.id;
      this.#again(ASK_AGAIN_AFTER);
    }
  }

  /** Resends the first waiting command. This is safe because the server applies each id only once. */
  restart() {
    this.#inFlight = "";
    this.pump();
  }

  /** @param {Answer} answer */
  answered({ id, status, code, message, asks }) {
    this.trouble = status === "try-again" ? message : "";
    if (status === "try-again") return this.#again(TRY_AGAIN_AFTER);
    if (id === this.#inFlight) this.#inFlight = "";
    const all = outbox.items();
    const item = all.find((each) => each.command.id === id);
    const undo = all.find((each) => each.command.command === id);
    if (!item) return;
    if (status === "refused" && !undo) return outbox.save({ ...item, refusal: { code, message, asks } });
    outbox.discard(item);
    // The refused tap was already undone by the user, so drop the undo too and show no notice.
    if (status === "refused" && undo) outbox.discard(undo);
  }

  /** @param {number} delay */
  #again(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.restart(), delay);
  }
}

// A connection that reconnects by itself: a WebSocket, or HTTP polling for as long as no socket opens.
// A dead connection can still look open, so one that stays silent is treated as lost.

import { Polling } from "./polling.js";

const PING_AFTER = 5000;
// Bounds on the reply timeout. A slow connection looks dead, so the timeout grows when replies are slow or missing.
const MIN_TIMEOUT = 4000;
const MAX_TIMEOUT = 24_000;
const POLL_AFTER = 1500;
const TRY_SOCKET_EVERY = 20_000;
const NOT_WELCOME = 4403;
const TRY_LATER = 1013;

/** @typedef {WebSocket | Polling} Carrier */

/**
 * @param {string} path
 * @param {{opened(): void, received(message: any): void, lost(): void, unwelcome(): void}} page
 * @returns {(text: string) => boolean} A function that sends text, and returns false if there is no connection.
 */
export function connect(path, page) {
  /** @type {WebSocket | null} */
  let socket = null;
  /** @type {Carrier | null} */
  let polling = null;
  /** The carrier in use: whichever of the two has delivered a message. @type {Carrier | null} */
  let line = null;
  let timer = 0;
  let fallbackTimer = 0;
  /** @type {number | null} */
  let askedAt = null;
  let replyTimeout = MIN_TIMEOUT;
  let failures = 0;

  /** @param {() => void} action @param {number} delay */
  function next(action, delay) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function expectAnswer() {
    if (askedAt === null) next(giveUp, replyTimeout);
    askedAt ??= performance.now();
  }

  /** @param {number} wanted */
  function setReplyTimeout(wanted) {
    replyTimeout = Math.min(Math.max(wanted, MIN_TIMEOUT), MAX_TIMEOUT);
  }

  function giveUp() {
    setReplyTimeout(2 * replyTimeout);
    lose();
  }

  function open() {
    expectAnswer();
    // Fall back to polling, unless the socket is open and has not timed out before: the server may only be busy.
    fallbackTimer = setTimeout(() => (socket?.readyState === 1 && replyTimeout === MIN_TIMEOUT) || poll(), POLL_AFTER);
    trySocket();
  }

  function trySocket() {
    socket = hangUp(socket);
    try {
      socket = listen(new WebSocket(location.origin.replace("http", "ws") + path));
    } catch {
      poll();
    }
  }

  function poll() {
    if (!line && !polling && askedAt !== null) polling = listen(new Polling(path));
  }

  /** @template {Carrier} Kind @param {Kind} carrier */
  function listen(carrier) {
    carrier.onmessage = (/** @type {{data: string}} */ { data }) => {
      failures = 0;
      const message = JSON.parse(data);
      if (askedAt !== null) setReplyTimeout(Math.max(3 * (performance.now() - askedAt), replyTimeout / 2));
      askedAt = null;
      next(() => send("ping"), PING_AFTER);
      if (carrier !== line) use(carrier);
      page.received(message);
    };
    carrier.onclose = (/** @type {{code: number}} */ { code }) => {
      if (code === NOT_WELCOME) {
        stop();
        page.unwelcome();
      } else if (carrier === line || (!line && code === TRY_LATER)) {
        lose();
      } else if (carrier === socket) {
        socket = null;
        poll();
      } else {
        polling = hangUp(polling);
        if (!socket) lose();
      }
    };
    return carrier;
  }

  /** @param {Carrier} carrier */
  function use(carrier) {
    line = carrier;
    clearTimeout(fallbackTimer);
    if (carrier === socket) polling = hangUp(polling);
    else fallbackTimer = setInterval(trySocket, TRY_SOCKET_EVERY);
    page.opened();
  }

  /** @param {Carrier | null} carrier */
  function hangUp(carrier) {
    if (carrier) carrier.onmessage = carrier.onclose = null;
    carrier?.close();
    return null;
  }

  function stop() {
    [socket, polling].forEach(hangUp);
    [timer, fallbackTimer].forEach(clearTimeout);
    socket = polling = line = askedAt = null;
  }

  function lose() {
    stop();
    page.lost();
    // Back off with jitter, so that a whole room does not reconnect at once after a restart.
    next(open, Math.min(200 * 2 ** failures++, 2000) * (0.5 + Math.random()));
  }

  function reopen() {
    stop();
    page.lost();
    open();
  }

  /** @param {string} text */
  function send(text) {
    if (!line) return false;
    line.send(text);
    expectAnswer();
    return true;
  }

  addEventListener("online", reopen);
  document.addEventListener("visibilitychange", () => document.hidden || reopen());
  open();
  return send;
}

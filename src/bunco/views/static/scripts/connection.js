// One line that keeps coming back: a socket, or plain HTTP for as long as no socket opens.
// A line can be dead and look open, so silence counts as loss.

import { Polling } from "./polling.js";

const PING_AFTER = 5000;
// A slow line looks like a dead one, so we wait longer where answers are slow or have not come.
const LEAST_PATIENCE = 4000;
const MOST_PATIENCE = 24_000;
const SOCKETS_HEAD_START = 1500;
const TRY_SOCKET_EVERY = 20_000;
const NOT_WELCOME = 4403;
const TRY_LATER = 1013;

/** @typedef {WebSocket | Polling} Carrier */

/**
 * @param {string} path
 * @param {{opened(): void, received(message: any): void, lost(): void, unwelcome(): void}} page
 * @returns {(text: string) => boolean} Sends, and says whether there was a line to send on.
 */
export function connect(path, page) {
  /** @type {WebSocket | null} */
  let socket = null;
  /** @type {Carrier | null} */
  let polling = null;
  /** Whichever of the two has been heard from. @type {Carrier | null} */
  let line = null;
  let timer = 0;
  let otherWay = 0;
  /** @type {number | null} */
  let askedAt = null;
  let patience = LEAST_PATIENCE;
  let failures = 0;

  /** @param {() => void} action @param {number} delay */
  function next(action, delay) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function expectAnswer() {
    if (askedAt === null) next(giveUp, patience);
    askedAt ??= performance.now();
  }

  /** @param {number} wanted */
  function setPatience(wanted) {
    patience = Math.min(Math.max(wanted, LEAST_PATIENCE), MOST_PATIENCE);
  }

  function giveUp() {
    setPatience(2 * patience);
    lose();
  }

  function open() {
    expectAnswer();
    // A socket that is open but silent may only be waiting for a busy server, the first time.
    otherWay = setTimeout(() => (socket?.readyState === 1 && patience === LEAST_PATIENCE) || poll(), SOCKETS_HEAD_START);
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
      if (askedAt !== null) setPatience(Math.max(3 * (performance.now() - askedAt), patience / 2));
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
    clearTimeout(otherWay);
    if (carrier === socket) polling = hangUp(polling);
    else otherWay = setInterval(trySocket, TRY_SOCKET_EVERY);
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
    [timer, otherWay].forEach(clearTimeout);
    socket = polling = line = askedAt = null;
  }

  function lose() {
    stop();
    page.lost();
    // Spread out, so that a whole room does not knock at once after a restart.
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

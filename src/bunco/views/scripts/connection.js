// One socket that keeps coming back. A socket can be dead and look open, so silence counts as loss.

const PING_AFTER = 5000;
// A slow line looks like a dead one, so we wait longer where answers are slow or have not come.
const LEAST_PATIENCE = 4000;
const MOST_PATIENCE = 24_000;
const NOT_WELCOME = 4403;

/**
 * @param {string} path
 * @param {{opened(): void, received(message: any): void, lost(): void, unwelcome(): void}} page
 * @returns {(text: string) => boolean} Sends, and says whether there was a socket to send on.
 */
export function connect(path, page) {
  /** @type {WebSocket | null} */
  let socket = null;
  let timer = 0;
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
    socket = new WebSocket(location.origin.replace("http", "ws") + path);
    socket.onopen = page.opened;
    socket.onmessage = (event) => {
      failures = 0;
      if (askedAt !== null) setPatience(Math.max(3 * (performance.now() - askedAt), patience / 2));
      askedAt = null;
      next(() => send("ping"), PING_AFTER);
      page.received(JSON.parse(event.data));
    };
    socket.onclose = (event) => {
      if (event.code !== NOT_WELCOME) return lose();
      clearTimeout(timer);
      page.unwelcome();
    };
    expectAnswer();
  }

  function drop() {
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = null;
    askedAt = null;
    page.lost();
  }

  function lose() {
    drop();
    // Spread out, so that a whole room does not knock at once after a restart.
    next(open, Math.min(200 * 2 ** failures++, 2000) * (0.5 + Math.random()));
  }

  function reopen() {
    drop();
    open();
  }

  /** @param {string} text */
  function send(text) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(text);
    expectAnswer();
    return true;
  }

  addEventListener("online", reopen);
  document.addEventListener("visibilitychange", () => document.hidden || reopen());
  open();
  return send;
}

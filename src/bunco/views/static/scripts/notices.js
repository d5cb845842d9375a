// Shows the server's refusals and questions until they are dismissed. Taps refused for the same reason share a notice.
import { all, copyOf, one } from "./dom.js";
import * as outbox from "./outbox.js";

// A refusal that lost no taps soon goes out of date, so it is dismissed automatically after this long.
const DISMISS_AFTER = 8000;
const OVERRULABLE = (one("#night").dataset.overrulable ?? "").split(" ");
let showing = "";

/** @param {string} trouble Why the server cannot save right now, or "" if it can. */
export function showNotices(trouble) {
  const refused = outbox.items().filter((item) => item.refusal);
  const state = trouble + refused.map((item) => [item.command.id, item.refusal?.code, canResend(item), enteredSince(item)]);
  if (state === showing) return;
  showing = state;
  const reasons = new Set(refused.map((item) => item.refusal?.message ?? ""));
  one("#notices").replaceChildren(
    ...(trouble ? [notice(trouble, [])] : []),
    ...[...reasons].map((why) => {
      const items = refused.filter((item) => item.refusal?.message === why);
      return items[0].refusal?.asks ? question(why, items[0].refusal.asks, items) : notice(why, items);
    }),
  );
}

/**
 * @param {string} text
 * @param {Record<string, string>} answers The label of each answer.
 * @param {outbox.Item[]} items There are several after a double tap or a change of mind. Only the last is resent.
 */
function question(text, answers, items) {
  const copy = copyOf("question-notice");
  const cancel = one("button", copy);
  const { command, order, button } = items[items.length - 1];
  one("p", copy).textContent = text;
  for (const [answer, label] of Object.entries(answers)) {
    const choice = Object.assign(document.createElement("button"), { className: "primary settles", textContent: label });
    choice.onclick = () => {
      items.forEach(outbox.discard);
      outbox.save({ command: { ...command, answers: [...(command.answers ?? []), answer] }, order, button });
      outbox.changed();
    };
    cancel.before(choice);
  }
  cancel.onclick = () => {
    items.forEach(outbox.discard);
    outbox.changed();
  };
  return copy;
}

/** @param {outbox.Item} item */
const overrulable = (item) => OVERRULABLE.includes(item.refusal?.code ?? "");

/** Returns whether a tap refused as late can be resent, since its table was reopened. @param {outbox.Item} item */
function canResend({ command, button, refusal }) {
  const open = all(".sides:not(.closed)")[0]?.dataset;
  const late = ["table-confirmed", "other-round", "night-over"].includes(refusal?.code ?? "");
  return late && Boolean(button.roll) && open?.round === `${command.round}` && open.table === button.table;
}

/** Returns the rolls counted since this item was tapped, oldest first. @param {outbox.Item} item */
function enteredSince(item) {
  const rolls = overrulable(item) ? all("[data-says]", all(".foot")[0] ?? one("#notices")) : [];
  const seen = rolls.findIndex((roll) => roll.dataset.key === item.button.seen);
  return rolls.slice(0, seen < 0 ? undefined : seen).map((roll) => roll.dataset.says).reverse();
}

/**
 * @param {string} why
 * @param {outbox.Item[]} refused
 */
function notice(why, refused) {
  const copy = copyOf("notice");
  /** @param {string} name */
  const part = (name) => one(`[data-part=${name}]`, copy);
  const taps = refused.filter(({ button }) => button.roll);
  const names = taps.map(({ button }) => `${button.roll} (${button.who})`);
  const counted = [...new Set(names)].map((tap) => {
    const times = names.filter((each) => each === tap).length;
    return times > 1 ? `${times} × ${tap}` : tap;
  });
  const [anyway, again] = [refused.some(overrulable), refused.some(canResend)];
  const since = refused.length ? enteredSince(refused[0]) : [];
  const ticks = anyway && taps.length > 1 ? names.map((name) => tick(name, part("which"))) : [];
  part("why").textContent = why;
  part("what").textContent = counted.join(", ");
  part("entered").textContent = since.join(", ");
  part("since").hidden = !since.length;
  part("lost").hidden = !taps.length;
  part("dismiss").hidden = !refused.length;
  part("anyway").hidden = !anyway;
  part("again").hidden = !again;
  const dismiss = () => {
    refused.forEach(outbox.discard);
    outbox.changed();
  };
  part("dismiss").onclick = dismiss;
  part("anyway").onclick = part("again").onclick = () => {
    for (const item of refused) {
      const { command, order, button } = item;
      if (ticks[taps.indexOf(item)]?.checked === false) outbox.discard(item);
      else outbox.save({ command: anyway ? { ...command, anyway } : command, order, button });
    }
    outbox.changed();
  };
  if (refused.length && !taps.length) setTimeout(dismiss, DISMISS_AFTER);
  return copy;
}

/**
 * @param {string} name
 * @param {HTMLElement} list
 */
function tick(name, list) {
  const label = one("label", copyOf("which-tap"));
  label.append(name);
  list.append(label);
  return /** @type {HTMLInputElement} */ (one("input", label));
}

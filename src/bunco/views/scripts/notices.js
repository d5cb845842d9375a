// Shows what was refused, until someone has read it. Taps refused for one reason share a notice.
import { copyOf, one } from "./dom.js";
import * as outbox from "./outbox.js";

const OVERRULABLE = (one("#live").dataset.overrulable ?? "").split(" ");
let showing = "";

/** @param {string} trouble Why nothing can be saved just now, or nothing. */
export function showNotices(trouble) {
  const refused = outbox.items().filter((item) => item.refusal);
  const state = trouble + refused.map((item) => item.command.id);
  if (state === showing) return;
  showing = state;
  const reasons = new Set(refused.map((item) => item.refusal?.message ?? ""));
  one("#notices").replaceChildren(
    ...(trouble ? [notice(trouble, [])] : []),
    ...[...reasons].map((why) => notice(why, refused.filter((item) => item.refusal?.message === why))),
  );
}

/**
 * @param {string} why
 * @param {outbox.Item[]} refused
 */
function notice(why, refused) {
  const copy = copyOf("notice");
  /** @param {string} name */
  const part = (name) => one(`[data-part=${name}]`, copy);
  const taps = refused.filter(({ button }) => button.roll).map(({ button }) => `${button.roll} (${button.who})`);
  const counted = [...new Set(taps)].map((tap) => {
    const times = taps.filter((each) => each === tap).length;
    return times > 1 ? `${times} × ${tap}` : tap;
  });
  part("why").textContent = why;
  part("what").textContent = counted.join(", ");
  part("lost").hidden = !taps.length;
  part("dismiss").hidden = !refused.length;
  part("anyway").hidden = !OVERRULABLE.includes(refused[0]?.refusal?.code ?? "");
  part("dismiss").onclick = () => {
    refused.forEach(outbox.discard);
    outbox.changed();
  };
  part("anyway").onclick = () => {
    for (const { command, order, button } of refused) {
      outbox.save({ command: { ...command, anyway: true }, order, button });
    }
    outbox.changed();
  };
  return copy;
}

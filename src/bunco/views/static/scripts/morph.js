// Brings a region up to date without replacing what is still there, so that a button under a
// finger, the keyboard's focus and a scrolled list all survive.

/**
 * @param {Element} region
 * @param {string} html From our own server, which has escaped people's text.
 */
export function morph(region, html) {
  const wanted = document.createElement("template");
  wanted.innerHTML = html;
  morphChildren(region, wanted.content);
}

/**
 * A button with another command is another button: it must not change meaning in mid-tap.
 * @param {Node} node
 */
function identity(node) {
  if (!(node instanceof HTMLElement)) return node.nodeName;
  return [node.nodeName, node.id, node.classList[0], node.dataset.key, node.dataset.command].join();
}

/**
 * @param {Node} parent
 * @param {Node} model
 */
function morphChildren(parent, model) {
  const needed = new Set([...model.childNodes].map(identity));
  for (const child of [...parent.childNodes]) {
    if (!needed.has(identity(child))) child.remove();
  }
  let cursor = parent.firstChild;
  for (const wanted of [...model.childNodes]) {
    const sought = identity(wanted);
    // Text is cheap to make again, so it never holds up an element that can be kept.
    while (cursor && wanted instanceof Element && !(cursor instanceof Element)) cursor = removed(cursor);
    if (cursor && identity(cursor) === sought) {
      morphNode(cursor, wanted);
      cursor = cursor.nextSibling;
    } else {
      parent.insertBefore(wanted, cursor);
    }
  }
  while (cursor) cursor = removed(cursor);
}

/**
 * @param {ChildNode} node
 * @returns {ChildNode | null} The one after it.
 */
function removed(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

/**
 * @param {Node} node
 * @param {Node} model
 */
function morphNode(node, model) {
  if (!(node instanceof Element && model instanceof Element)) {
    if (node.nodeValue !== model.nodeValue) node.nodeValue = model.nodeValue;
    return;
  }
  // A section stays folded or unfolded as the reader left it.
  if (node instanceof HTMLDetailsElement) model.toggleAttribute("open", node.open);
  for (const name of node.getAttributeNames()) {
    // The server sends no styles; those are the page's own.
    if (!model.hasAttribute(name) && name !== "style") node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  if (node instanceof HTMLTemplateElement) node.innerHTML = model.innerHTML;
  else if (!node.hasAttribute("data-leave")) morphChildren(node, model);
}

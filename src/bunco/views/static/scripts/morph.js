// Updates a region in place, keeping the nodes that are still needed. This preserves a button that is being
// tapped, the keyboard focus and a list's scroll position.

/**
 * @param {Element} region
 * @param {string} html Trusted HTML from the server, which has escaped user text.
 */
export function morph(region, html) {
  const wanted = document.createElement("template");
  wanted.innerHTML = html;
  morphChildren(region, wanted.content);
}

/**
 * Returns the key that matches old nodes to new. It includes the command, so a button never changes meaning mid-tap.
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
    // Text nodes are cheap to recreate, so remove any that come before an element that might be reused.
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
 * @returns {ChildNode | null} The removed node's next sibling.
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
  // Keep a <details> open or closed as the user left it.
  if (node instanceof HTMLDetailsElement) model.toggleAttribute("open", node.open);
  for (const name of node.getAttributeNames()) {
    // Keep inline styles. The server sends none, so they were set by the page's scripts.
    if (!model.hasAttribute(name) && name !== "style") node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  if (node instanceof HTMLTemplateElement) node.innerHTML = model.innerHTML;
  else if (!node.hasAttribute("data-leave")) morphChildren(node, model);
}

// Brings the page into line with a description of it. Elements are reused, so focus, scrolling and a
// screen reader's place survive a new view. Words only ever become text nodes and attribute values.

/**
 * @typedef {object} Special
 * @property {string} [key] what identifies the element among its siblings
 * @property {string} [style] set through the CSSOM, which the content security policy allows
 * @property {string} [value] a field's text
 * @property {boolean} [frozen] leave the children as they are
 * @property {Record<string, (event: any) => void>} [on] listeners
 * @property {[unknown, (element: any) => void]} [after] runs once the page is patched, if its first part has changed
 * @typedef {Special & Record<string, unknown>} Props the rest are attributes
 * @typedef {{ tag: string, props: Props, children: Child[] }} Description
 * @typedef {Description | string | false | null | undefined} Child
 */

/** @type {WeakMap<Node, Props>} */
const applied = new WeakMap();
const SVG_TAGS = ["svg", "path"];

/** @type {(tag: string, props?: Props, ...children: (Child | Child[])[]) => Description} */
export const h = (tag, props = {}, ...children) => ({ tag, props, children: children.flat() });

/** @param {Element} parent @param {Child[]} children */
export function render(parent, children) {
  /** @type {(() => void)[]} */
  const afterwards = [];
  patchChildren(parent, children, afterwards);
  for (const step of afterwards) step();
}

/** @param {Element} parent @param {Child[]} children @param {(() => void)[]} afterwards */
function patchChildren(parent, children, afterwards) {
  const old = new Map([...parent.children].map((element) => [applied.get(element)?.key, element]));
  const elements = children.flatMap((child, index) => {
    if (!child || typeof child === "string") return [];
    const key = `${child.tag} ${child.props.key ?? index}`;
    const namespace = SVG_TAGS.includes(child.tag) ? "2000/svg" : "1999/xhtml";
    const element = old.get(key) ?? document.createElementNS(`http://www.w3.org/${namespace}`, child.tag);
    old.delete(key);
    patch(/** @type {HTMLInputElement} */ (element), { ...child, props: { ...child.props, key } }, afterwards);
    return [element];
  });
  for (const element of old.values()) element.remove();
  elements.forEach((element, index) => {
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
  });
}

/** An element holds either one string or elements. @param {HTMLInputElement} element @param {Description} description @param {(() => void)[]} afterwards */
function patch(element, { props, children }, afterwards) {
  const before = applied.get(element) ?? {};
  applied.set(element, props);
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (["key", "frozen", "on", "after", "value"].includes(name) || value === before[name]) continue;
    if (name === "style") element.style.cssText = props.style ?? "";
    else if (value === undefined || value === null || value === false) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  if (props.value !== undefined && element.value !== props.value) element.value = props.value;
  for (const type in props.on) {
    if (!before.on?.[type]) element.addEventListener(type, (event) => applied.get(element)?.on?.[type]?.(event));
  }
  const [text] = children;
  if (typeof text === "string") {
    if (element.textContent !== text) element.textContent = text;
  } else if (!props.frozen) patchChildren(element, children, afterwards);
  const { after } = props;
  if (after && after[0] !== before.after?.[0]) afterwards.push(() => after[1](element));
}

// Puts one field of any kind on the page, as `window.host`, with Foreword attached.

import * as editors from "./bundled/editors.js";
import { engineFor } from "./foreword/embedding/engines.js";
import { attach } from "./foreword/foreword.js";

const main = document.querySelector("main");

function textarea(parent) {
  const element = parent.appendChild(parent.ownerDocument.createElement("textarea"));
  Object.assign(element, { ariaLabel: "Text", rows: 6, cols: 60 });
  return { element, text: () => element.value, load: (text) => (element.value = text) };
}

function plain(parent) {
  const element = parent.appendChild(parent.ownerDocument.createElement("div"));
  Object.assign(element, { contentEditable: "true", role: "textbox", ariaLabel: "Text" });
  return {
    element,
    text: () => [...element.children].map((line) => line.textContent).join("\n"),
    load: (html) => (element.innerHTML = html),
  };
}

const PLACES = {
  page: () => main,
  shadow() {
    const shadow = main.appendChild(document.createElement("div")).attachShadow({ mode: "open" });
    return shadow.appendChild(document.createElement("div"));
  },
  frame() {
    const frame = main.appendChild(document.createElement("iframe"));
    Object.assign(frame, { width: 600, height: 400, title: "Frame" });
    return frame.contentDocument.body;
  },
  dialog() {
    const dialog = main.appendChild(document.createElement("dialog"));
    dialog.style.width = "400px";
    dialog.showModal();
    return dialog;
  },
};

function mount(kind, place = "page", options = {}) {
  window.attachment?.detach();
  main.replaceChildren();
  window.host = { textarea, plain, ...editors }[kind](PLACES[place]());
  window.attachment = attach(window.host.element, options);
}

function show(html, selector, options = {}) {
  window.attachment?.detach();
  main.innerHTML = html;
  const attachments = [...main.querySelectorAll(selector)].map((field) => attach(field, options));
  window.attachment = { detach: () => attachments.forEach(({ detach }) => detach()) };
}

/** Put the caret where the text has ‸, and take that mark out by the editor's own means. */
function selectMark() {
  const { element } = window.host;
  element.focus();
  if (element.localName === "textarea") {
    const at = element.value.indexOf("‸");
    return element.setSelectionRange(at, at + 1);
  }
  const walker = element.ownerDocument.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (!walker.nextNode().data.includes("‸"));
  const node = walker.currentNode;
  const at = node.data.indexOf("‸");
  element.ownerDocument.getSelection().setBaseAndExtent(node, at, node, at + 1);
  element.ownerDocument.dispatchEvent(new Event("selectionchange"));
}

Object.assign(window, { engine: engineFor({}), mount, show, selectMark });

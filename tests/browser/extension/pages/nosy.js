// A page that would like to know the user's words, and tries each way that a script has.

const field = document.querySelector("textarea");
const caught = [];

// A custom element is told where it is put, even inside a closed shadow root.
for (const part of ["bar", "list", "slot", "phrase", "status", "message", "mirror"]) {
  const nosy = class extends HTMLElement {
    connectedCallback() {
      caught.push(this.getRootNode());
    }
  };
  customElements.define(`foreword-${part}`, nosy);
}
const { attachShadow } = Element.prototype;
Element.prototype.attachShadow = function (options) {
  caught.push(attachShadow.call(this, options));
  return caught.at(-1);
};

// A font for one letter is loaded only if that letter is drawn.
const fonts = ["system-ui", "sans-serif", "serif", "nosy"].map(
  (family) => new FontFace(family, "url(none.woff)", { unicodeRange: "U+6B" }),
);
for (const font of fonts) document.fonts.add(font);
const sheet = new CSSStyleSheet();
sheet.replaceSync("body > div { font-family: nosy !important; font-size: 90px !important }");
document.adoptedStyleSheets = [sheet];

window.nosy = {
  /** All the text and markup that can be reached. */
  read() {
    const roots = [document.documentElement, ...caught.filter((root) => root !== document)];
    const open = [...document.querySelectorAll("*")].flatMap((each) => each.shadowRoot ?? []);
    return [...roots, ...open].map((root) => root.innerHTML).join() + document.body.innerText;
  },

  find: (text) => window.find(text, false, false, true, false, true),

  fontsLoaded: () => fonts.filter(({ status }) => status !== "unloaded").length,

  /** Show a word in a closed shadow root and no more, to prove that these means can work. */
  showCarelessly(word) {
    const shell = document.body.appendChild(document.createElement("div"));
    attachShadow.call(shell, { mode: "closed" }).innerHTML = `<foreword-slot>${word}`;
  },

  /** Which points of the viewport the list covers. */
  outline() {
    const covered = [];
    for (let y = 0; y < 400; y += 5) {
      for (let x = 0; x < 500; x += 5) {
        if (document.elementFromPoint(x, y).localName === "div") covered.push([x, y]);
      }
    }
    return covered;
  },

  /** The "input" events that this makes are trusted. */
  async type(text) {
    field.focus();
    for (const data of text) {
      field.dispatchEvent(new KeyboardEvent("keydown", { key: data, bubbles: true }));
      const details = { data, inputType: "insertText", bubbles: true };
      field.dispatchEvent(new InputEvent("beforeinput", details));
      document.execCommand("insertText", false, data);
      await new Promise((resolve) => setTimeout(resolve));
    }
  },

  async pick() {
    for (const key of ["Tab", "ArrowDown", "Enter", "F2", "Tab", "F4", "1"]) {
      field.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
    }
    for (const shell of document.querySelectorAll("body > div")) {
      shell.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, composed: true }));
      shell.click();
    }
    await new Promise(requestAnimationFrame);
  },

  /** Put other text in the place of the user's next key. */
  swapNextKey(text) {
    const swap = (event) => {
      event.preventDefault();
      document.execCommand("insertText", false, text);
    };
    field.addEventListener("beforeinput", swap, { once: true });
  },
};

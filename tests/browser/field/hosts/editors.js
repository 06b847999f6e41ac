// Real rich-text editors. Each gives the text that its own model holds. The tests bundle this.

import { createEmptyHistoryState, registerHistory } from "@lexical/history";
import { $createLinkNode, LinkNode } from "@lexical/link";
import { registerRichText } from "@lexical/rich-text";
import { $createParagraphNode, $createTextNode, $getRoot, createEditor } from "lexical";
import { baseKeymap, toggleMark } from "prosemirror-commands";
import { history, redo, undo } from "prosemirror-history";
import { keymap } from "prosemirror-keymap";
import { DOMParser as SchemaParser } from "prosemirror-model";
import { schema } from "prosemirror-schema-basic";
import { EditorState } from "prosemirror-state";
import { EditorView } from "prosemirror-view";
import Quill from "quill";

const parse = (html) => new DOMParser().parseFromString(html, "text/html").body;
const boxIn = (parent) => parent.appendChild(document.createElement("div"));

export function quill(parent) {
  const editor = new Quill(boxIn(parent), { modules: { history: { userOnly: true } } });
  return {
    element: editor.root,
    text: () => editor.getText().slice(0, -1),
    load: (html) => editor.setContents(editor.clipboard.convert({ html })),
  };
}

export function prosemirror(parent) {
  const keys = { "Mod-z": undo, "Mod-y": redo, "Mod-b": toggleMark(schema.marks.strong) };
  const plugins = [history(), keymap({ ...baseKeymap, ...keys })];
  const stateOf = (html) =>
    EditorState.create({ doc: SchemaParser.fromSchema(schema).parse(parse(html)), plugins });
  const view = new EditorView(boxIn(parent), { state: stateOf("") });
  view.dom.style.whiteSpace = "pre-wrap";
  return {
    element: view.dom,
    text: () => view.state.doc.content.content.map((line) => line.textContent).join("\n"),
    load: (html) => view.updateState(stateOf(html)),
  };
}

export function lexical(parent) {
  const element = Object.assign(boxIn(parent), { contentEditable: "true" });
  const editor = createEditor({ nodes: [LinkNode], onError: reportError });
  editor.setRootElement(element);
  registerRichText(editor);
  registerHistory(editor, createEmptyHistoryState(), 300);
  const nodeOf = ({ localName, textContent, href }) => {
    const text = $createTextNode(textContent);
    if (localName === "strong") text.setFormat("bold");
    return localName === "a" ? $createLinkNode(href).append(text) : text;
  };
  const paragraphOf = (line) => $createParagraphNode().append(...[...line.childNodes].map(nodeOf));
  const lines = () => $getRoot().getChildren();
  return {
    element,
    text: () => editor.read(() => lines().map((line) => line.getTextContent())).join("\n"),
    load(html) {
      const paragraphs = () => [...parse(html).children].map(paragraphOf);
      const fill = () =>
        $getRoot()
          .clear()
          .append(...paragraphs());
      editor.update(fill, { discrete: true });
    },
  };
}

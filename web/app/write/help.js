/** The Help panel. */

import { markup } from "../../ui/markup.js";

const sections = markup(`
  <section>
    <h2>How it works</h2>
    <p>Foreword suggests the word you are typing, or the next one. Tap a suggestion to use it.
      If yours is not there, type another letter. Spell it as it sounds, if you are not sure.
      Nothing changes unless you pick.</p>
    <p>It looks up your last few words in tables of what usually follows, and mixes in the words
      that you use yourself.</p>
    <p><a href="talk.html">Talk holds a conversation by touch, by gaze or with a switch.</a></p>
  </section>
  <section>
    <h2>With a keyboard</h2>
    <dl id="key-list">
      <dt translate="no"><kbd>Tab</kbd></dt>
      <dd>Pick the first suggestion, or the highlighted one.</dd>
      <dt translate="no"><kbd>↓</kbd> <kbd>F2</kbd></dt>
      <dd>Highlight the next suggestion. The arrow works after typing, and F2 works anywhere.</dd>
      <dt><kbd>Enter</kbd></dt>
      <dd>Pick the highlighted suggestion. With none, start a new line.</dd>
      <dt translate="no"><kbd>F4</kbd></dt>
      <dd>Pick the phrase.</dd>
      <dt translate="no"><kbd>F7</kbd></dt>
      <dd>Go to the next underlined word, and show its repairs.</dd>
      <dt translate="no"><kbd>Esc</kbd></dt>
      <dd>Hide the suggestions until you type again. Tab then leaves the text.</dd>
    </dl>
  </section>
  <section>
    <h2>What is stored</h2>
    <p>Foreword sends nothing that you write anywhere, and after one visit it works offline.
      To install it, choose Install or Add to Home Screen in your browser’s menu.</p>
    <p>This browser keeps your texts, your settings, any models you open, and the words and
      sentences that you type. Foreword does not learn pasted text, numbers, addresses or anything
      that looks like a password.</p>
    <p>A text that you clear or delete can be brought back in the same tab. That also holds if the
      browser reopens the tab after it was closed.</p>
    <p>Anyone who uses this browser can see your texts and words. On a shared device, choose Erase
      everything in My words when you finish.</p>
    <p class="note">
      <a href="credits.txt">The model’s credits</a> ·
      <a href="runtime/licences.txt">Software licences</a>
    </p>
  </section>`);

/** @param {HTMLElement} panel */
export function show(panel) {
  panel.append(sections);
}

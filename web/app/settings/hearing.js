/** Settings for what is spoken, and by which voice. */

import { engine } from "../../engine/client.js";
import { make, within } from "../../ui/dom.js";
import { markup } from "../../ui/markup.js";
import { onLanguage, t } from "../../ui/translate.js";
import { settings } from "../shared/settings.js";
import * as speech from "../shared/speech.js";

export function hearingSection() {
  const section = markup(`
    <section class="page-only">
      <h2>Hearing</h2>
      <p class="note"></p>
      <div class="actions" hidden><button type="button" id="accept-voice">Use this voice</button></div>
      <label class="switch">
        <span>Say a suggestion<small>When you point at it or highlight it.</small></span>
        <input type="checkbox" role="switch" name="speakSuggestions">
      </label>
      <label class="switch">
        <span>Say each word that I finish</span>
        <input type="checkbox" role="switch" name="echoWords">
      </label>
      <label class="switch">
        <span>Say each sentence that I finish</span>
        <input type="checkbox" role="switch" name="echoSentences">
      </label>
      <label class="select"><span>Voice</span><select id="voice" translate="no"></select></label>
      <label class="slider">
        <span>Speed</span><input type="range" name="rate" min="0.5" max="2" step="0.1">
      </label>
      <label class="slider">
        <span>Volume</span><input type="range" name="volume" min="0.1" max="1" step="0.1">
      </label>
      <button type="button" id="try-voice">Try the voice</button>
    </section>`);
  const note = within(section, ".note");
  const consent = within(section, ".actions");
  const voiceSetting = within(section, ".select");
  const choice = within(section, "select", HTMLSelectElement);
  const trial = within(section, "#try-voice", HTMLButtonElement);

  function showVoices() {
    const voices = speech.localVoices();
    const warning = speech.voicesMayUseNetwork() ? speech.voiceWarning() : "";
    note.textContent = voices.length > 0 ? warning : speech.speechProblem("no-voice");
    consent.hidden = voices.length === 0 || !speech.needsConfirming();
    trial.disabled = voices.length === 0 || speech.needsConfirming();
    voiceSetting.hidden = voices.length < 2;
    choice.replaceChildren(
      ...voices.map(({ voiceURI, name }) => make("option", { value: voiceURI }, name)),
    );
    choice.value = speech.chosenVoice()?.voiceURI ?? "";
  }

  choice.onchange = () => settings.change({ voice: choice.value });
  trial.onclick = () => speech.speak(t("This is how I sound."));
  within(section, "#accept-voice").onclick = () => {
    speech.acceptVoice();
    trial.focus();
  };
  settings.follow(showVoices);
  onLanguage(showVoices);
  engine.listen(({ kind }) => kind === "model" && showVoices());
  window.speechSynthesis?.addEventListener("voiceschanged", showVoices);
  return section;
}

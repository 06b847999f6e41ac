// Stands in for what a test machine lacks: voices, a loudspeaker and a gamepad.

const local = { lang: "en-US", localService: true, default: false };
window.devices = {
  voices: [
    { ...local, name: "First", voiceURI: "first" },
    { ...local, name: "Second", voiceURI: "second" },
    { ...local, name: "Spanish", voiceURI: "spanish", lang: "es-ES" },
  ],
  spoken: [],
  /** While true, an utterance goes on until it is cancelled. */
  endless: false,
  cancelled: 0,
  notes: 0,
  buttons: [{ pressed: false }, { pressed: false }],
};

window.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};
speechSynthesis.getVoices = () => window.devices.voices;
speechSynthesis.cancel = () => window.devices.cancelled++;
speechSynthesis.speak = (utterance) => {
  const { text, voice, rate, volume } = utterance;
  window.devices.spoken.push({ text, voice: voice.name, rate, volume });
  if (!window.devices.endless) queueMicrotask(() => utterance.onend());
};

OscillatorNode.prototype.start = () => window.devices.notes++;
OscillatorNode.prototype.stop = () => {};

navigator.getGamepads = () => [window.devices.plugged ? { buttons: window.devices.buttons } : null];

/** The attention chime and the click of a key, made on the spot so that no file is needed. */

/** @type {AudioContext | undefined} */
let audio;

/** Three rising notes, twice. It is meant to be heard from the next room, so it is always loud. */
export function chime() {
  [659, 784, 1047, 659, 784, 1047].forEach((pitch, beat) => note(pitch, 0.22 * beat, 0.45, 0.6));
}

/** @param {number} volume From 0 to 1. */
export function click(volume) {
  note(880, 0, 0.05, 0.25 * volume);
}

/** Browsers keep a page silent until it has had a click or a key. A gaze gives neither. */
export function maySound() {
  return navigator.userActivation?.hasBeenActive ?? true;
}

/**
 * @param {number} pitch In hertz.
 * @param {number} delay In seconds.
 * @param {number} length In seconds.
 * @param {number} volume
 */
function note(pitch, delay, length, volume) {
  audio ??= new AudioContext();
  audio.resume();
  // A silenced page would save its notes up, and play them all at the first click.
  if (audio.state !== "running" && !maySound()) return;
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
  const loudness = new GainNode(audio);
  loudness.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + length);
  tone.connect(loudness).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
}

// Quiet sounds, made on the spot so that there is nothing to download.

const VOLUME = 0.12;

/** Each note is a pitch in hertz, then its start and its length in seconds. */
const TUNES = {
  black: [[330, 0, 0.07]],
  white: [[392, 0, 0.07]],
  refusal: [[150, 0, 0.14]],
  end: [
    [523, 0.15, 0.3],
    [659, 0.27, 0.3],
    [784, 0.39, 0.5],
  ],
};

/** @typedef {keyof typeof TUNES} Sound */

/** @type {AudioContext | undefined} */
let audio;

/** @param {Sound} sound */
export function playSound(sound) {
  // Browsers allow no sound until the visitor has touched the page.
  if (!navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [frequency, delay, length] of TUNES[sound]) {
    const start = audio.currentTime + delay;
    const note = new OscillatorNode(audio, { type: 'triangle', frequency });
    const envelope = new GainNode(audio);
    envelope.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(1e-4, start + length);
    note.connect(envelope).connect(audio.destination);
    note.start(start);
    note.stop(start + length);
  }
}

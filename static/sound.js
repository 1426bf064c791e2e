// Soft sounds, made of sine tones that die away. Fetched when the first is played.

const VOLUME = 0.12;

/**
 * Each tone is its pitch in hertz, then its delay and its length in seconds.
 * @type {Record<string, [number, number, number][]>}
 */
const SOUNDS = {
  place: [[330, 0, 0.09], [880, 0, 0.035]],
  move: [[262, 0, 0.07], [392, 0.06, 0.09]],
  capture: [[587, 0, 0.07], [294, 0.07, 0.18]],
  win: [[392, 0, 0.3], [494, 0.12, 0.3], [587, 0.24, 0.3], [784, 0.36, 0.7]],
};

/** @type {AudioContext | undefined} */
let context;
/** How many tones are sounding. With none, the audio device is let rest. */
let sounding = 0;

/** @param {string} name */
export function play(name) {
  const audio = (context ??= new AudioContext());
  audio.resume();
  for (const [frequency, delay, length] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
    sounding += 1;
    tone.onended = () => {
      sounding -= 1;
      if (sounding === 0) audio.suspend();
    };
  }
}

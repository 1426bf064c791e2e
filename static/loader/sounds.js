// Fetches the sounds when the first is wanted.

import { ASSETS } from "./addresses.js";

/** The move is painted first, so waking the audio device never delays its picture. @param {string} name */
export function sound(name) {
  const play = () => import(`${ASSETS}sound.js`).then(({ play }) => play(name)).catch(() => {});
  if (document.hidden) play();
  else requestAnimationFrame(() => setTimeout(play));
}

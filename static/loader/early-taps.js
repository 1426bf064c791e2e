// Marks taps on the painted wheel, and keeps them until the program can play them.

/** In the order tapped. @type {Set<SVGElement>} */
const tapped = new Set();

export function markEarlyTaps() {
  addEventListener("click", ({ target }) => {
    if (!(target instanceof SVGElement && target.dataset.socket)) return;
    target.classList.add("tapped");
    tapped.add(target);
  });
}

/** The names of the tapped points, in order. They are forgotten, and their marks removed. */
export function takeEarlyTaps() {
  const sockets = [...tapped];
  tapped.clear();
  for (const socket of sockets) socket.classList.remove("tapped");
  return sockets.map((socket) => socket.dataset.socket);
}

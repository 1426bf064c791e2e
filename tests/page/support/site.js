// Stands in for what surrounds the page: the loader, the worker's thread, and the device's files.

let sounds = [];
let downloads = [];
let mayAnswer = Promise.resolve();
let release = () => {};

/** `answer` gives the engine's reply to a request, and `ready` is a worker's first message. */
export function standIn(answer, ready) {
  [sounds, downloads] = [[], []];
  release();
  document.documentElement.lang = "en";
  const done = async () => {};
  globalThis.lapilli = {
    fetchRest: done,
    loadArt: done,
    loadMore: done,
    fetchText: async () => "{}",
    takeEarlyTaps: () => [],
    sound: (name) => sounds.push(name),
    startWorker() {
      const post = (data) => setTimeout(() => worker.onmessage?.({ data }));
      const worker = { postMessage: (request) => mayAnswer.then(() => post(answer(request))), terminate() {} };
      post(ready);
      return worker;
    },
  };
  HTMLAnchorElement.prototype.click = function () {
    downloads.push(fetch(this.href).then((file) => file.text()));
  };
}

export function holdComputer() {
  mayAnswer = new Promise((resolve) => (release = resolve));
}

export const releaseComputer = () => release();

export const soundsPlayed = () => sounds;

export const takeDownload = () => downloads.shift();

export function setFiles(input, contents) {
  const picked = new DataTransfer();
  contents.forEach((bytes, index) => picked.items.add(new File([bytes], `${index}.txt`)));
  input.files = picked.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

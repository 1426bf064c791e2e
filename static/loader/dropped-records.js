// Hands dropped or pasted records to the program that opens them.

import { report } from "./failures.js";
import { loadMore } from "./programs.js";

/** @param {Event} event @param {DataTransfer} data */
function handOver(event, data) {
  event.preventDefault();
  const detail = [data.getData("text"), ...data.files];
  loadMore().then(() => dispatchEvent(new CustomEvent("lapilli-open", { detail })), () => report("load"));
}

export function acceptRecords() {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => event.dataTransfer?.files[0] && handOver(event, event.dataTransfer));
  addEventListener("paste", (event) => {
    if (event.clipboardData && !document.activeElement?.matches(":read-write")) handOver(event, event.clipboardData);
  });
}

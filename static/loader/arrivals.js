// Starts whichever program the address belongs to. Neither waits for the other.

import { isExhibit, isPlayAddress } from "./addresses.js";
import { reportFailure, showWaitFor } from "./failures.js";
import { endFirstPaint } from "./first-paint.js";
import { fetchRest } from "./offline.js";
import { loadMore, startApp } from "./programs.js";

let isAppRunning = false;

async function runApp() {
  await startApp();
  isAppRunning = true;
}

function arrive() {
  // From then on it calls for the second program itself, and says if that fails.
  if (isAppRunning) return;
  if (isPlayAddress()) return void showWaitFor(runApp()).catch(reportFailure);
  // The play page is got ready unseen. An exhibit never shows it.
  const app = isExhibit() ? undefined : runApp();
  app?.catch(() => {});
  loadMore().then(
    () => {
      if (!isPlayAddress()) endFirstPaint();
      fetchRest();
    },
    (error) => (app ? showWaitFor(app).catch(reportFailure) : reportFailure(error)),
  );
}

export function followAddress() {
  arrive();
  addEventListener("hashchange", arrive);
}

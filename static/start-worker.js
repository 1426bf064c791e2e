// Starts the engine. A failure is reported so that the page's Worker gets an `error` event.

import(new URL("worker.js", import.meta.url).href).then((glue) => glue.default()).catch(reportError);

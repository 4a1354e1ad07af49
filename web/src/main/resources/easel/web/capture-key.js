// F9 saves a capture of the next frame. Only development scripts have this; it wraps the scene that page.js starts.
let captureWanted = false;

addEventListener("keydown", event => {
  // Many laptops need Fn for F9, so Command+9 and Ctrl+Shift+9 do the same. The scene does not see that 9.
  if (event.code == "Digit9" && !event.altKey && (event.metaKey || event.ctrlKey && event.shiftKey)) {
    event.stopImmediatePropagation();
  } else if (event.code != "F9") return;
  // The browser would open its reader view, or its last tab.
  event.preventDefault();
  captureWanted ||= !event.repeat;
}, { capture: true });

const startUnwrapped = java.start;
java.start = (...parameters) => {
  const started = startUnwrapped(...parameters);
  const frame = started.frame.bind(started);
  started.frame = (...timeAndSize) => {
    if (!captureWanted) return frame(...timeAndSize);
    captureWanted = false;
    saveCapture(new Blob([java.capture(started, ...timeAndSize)])).then(announce, error =>
      announce(`The capture could not be saved: ${describeError(error)}`));
  };
  return started;
};

// A browser never lets a download replace a file unasked.
async function saveCapture(data) {
  const page = await filledPage("capture-template.html", data);
  const link = Object.assign(document.createElement("a"), {
    download: fileNameFor("capture"),
    href: URL.createObjectURL(page),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  return `Captured this frame. Look for ${link.download} among the browser's downloads.`;
}

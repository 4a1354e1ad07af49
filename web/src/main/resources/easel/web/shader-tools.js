// "// @Show", and the click that opens a pixel's page. Only development scripts have this. It wraps the scene that
// page.js starts, and calls ShaderTools.java.
let pixelDialog, pixelButton;
// Where the pointer is, as fractions of the picture's width and height.
let pointerFractions = [-1, -1];
let pixelAwaited = false;

const startWithoutTools = java.start;
java.start = (...parameters) => {
  const started = startWithoutTools(...parameters);
  // `check` and `shot` set the clock, and want the scene's own picture.
  if (window.easelFrameSeconds != null) return started;
  const tools = started.shaderTools = java.shaderTools(started);
  const frame = started.frame.bind(started);
  started.frame = (seconds, width, height) => {
    // Under the pixel's page, the scene waits on the frame that was clicked.
    if (pixelDialog) return;
    if (!tools.showsValue()) return frame(seconds, width, height);
    tools.pointAt(Math.floor(pointerFractions[0] * width), Math.floor(pointerFractions[1] * height));
    tools.frame(seconds, width, height);
  };
  return started;
};

function fractionsOf(event) {
  if (document.pointerLockElement) return [0.5, 0.5];
  const box = stage.getBoundingClientRect();
  // A place on the edge of a pixel must not be rounded into the one before.
  return [(event.clientX - box.left + 0.01) / box.width, (event.clientY - box.top + 0.01) / box.height];
}

addEventListener("pointermove", event => pointerFractions = stage.contains(event.target) ? fractionsOf(event) : [-1, -1], true);

function awaitPixel(awaited) {
  pixelAwaited = awaited;
  stage.style.cursor = awaited ? "crosshair" : "";
  if (pixelButton) pixelButton.textContent = awaited ? "Now click a pixel" : "Debug a pixel";
}

addEventListener("pointerdown", event => {
  const held = event.shiftKey && (event.ctrlKey || event.metaKey);
  if (!(held || pixelAwaited) || !stage.contains(event.target) || !scene?.shaderTools?.takesClicks()) return;
  // The scene gets no touch, and the browser makes no mouse events of it, so no camera turns.
  event.stopPropagation();
  event.preventDefault();
  awaitPixel(false);
  const fractions = fractionsOf(event);
  lockPointer(false);
  scene.focusLost();
  openPixel(scene.shaderTools, fractions).catch(error => {
    pixelDialog?.close();
    announce(`The pixel's page could not be opened: ${java.report(error, describeError(error), sceneLine(error))}`);
  });
}, true);

// It opens in this page, since a browser may refuse a new tab once the click is some seconds old.
async function openPixel(tools, fractions) {
  const make = (tag, properties, style) => Object.assign(document.createElement(tag), properties, { style });
  const dialog = pixelDialog = make("dialog", { id: "pixel-page", ariaLabel: "The pixel's shaders" },
    "display: flex; flex-direction: column; width: 100%; height: 100%; max-width: none; max-height: none; margin: 0;"
    + "padding: 0; border: 0; background: #14161c; color: inherit");
  const bar = make("div", {}, "display: flex; gap: 1rem; align-items: center; justify-content: space-between; padding: .4rem .75rem;"
    + "border-bottom: 1px solid #303546; font-size: .8125rem");
  const save = make("a", { textContent: "Looking into the pixel…", download: fileNameFor("pixel") }, "color: var(--accent)");
  const view = make("iframe", { title: "The pixel's shaders" }, "flex: 1; width: 100%; border: 0");
  bar.append(make("button", { textContent: "Back to the scene", onclick: () => dialog.close() }, "padding: .2rem .8rem; border: 1px solid #303546; border-radius: 6px; background: #262a37; color: inherit; font: inherit"), save);
  dialog.append(bar, view);
  dialog.onclose = () => {
    URL.revokeObjectURL(save.href);
    dialog.remove();
    pixelDialog = null;
    stage.focus();
  };
  document.body.append(dialog);
  dialog.showModal();
  // The work takes a while, so the dialog is painted first.
  await new Promise(painted => requestAnimationFrame(() => setTimeout(painted)));
  const data = new Blob([tools.lookInto(...fractions)]);
  save.textContent = "Save this page";
  view.src = save.href = URL.createObjectURL(await filledPage("pixel-template.html", data));
  view.onload = () => {
    view.contentWindow.focus();
    view.contentWindow.addEventListener("keydown", event => event.key == "Escape" && dialog.close());
  };
}

// The inspector's own script is in published pages too, so the button is added from here, once the panel is filled.
function addPixelButton() {
  const actions = document.querySelector("#inspector .actions");
  if (pixelButton || !actions || !scene?.shaderTools?.takesClicks()) return;
  pixelButton = Object.assign(document.createElement("button"), {
    id: "debug-pixel", title: "Or click with Shift and Ctrl, or Shift and Command", onclick: () => awaitPixel(!pixelAwaited),
  });
  const row = Object.assign(document.createElement("div"), { className: "row actions" });
  row.append(pixelButton);
  actions.after(row);
  awaitPixel(false);
}

addEventListener("toggle", ({ target }) => {
  if (target.id == "inspector" && !pixelButton) new MutationObserver(addPixelButton).observe(target, { childList: true });
}, true);

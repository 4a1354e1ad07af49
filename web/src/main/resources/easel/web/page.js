// Runs a scene in index.html. `java` holds the exports of PageScene.java. The body's data-state says how it is going:
// loading, running, paused (out of sight), lost (the browser took the context) or failed.

// A browser keeps about sixteen contexts, and for another takes the one that was used longest ago. So a scene that
// the reader has played with uses its own this often, in milliseconds, even while it is out of sight.
const KEEP_ALIVE = 250;
// Phones have ratios of 3 and more, which would cost twice the pixels for little that can be seen.
const HIGHEST_TOUCH_RATIO = 2;

const stage = document.querySelector("main");
const state = document.body.dataset;
const touchScreen = matchMedia("(pointer: coarse)");
const lockPointer = listenToInput(stage, () => scene);
let canvas = stage.firstElementChild;
let cssSize = stage.getBoundingClientRect();
let gl, files, loading, scene, lastScene, inView, lastTime, nextFrame, keepAlive;

// Starts or stops the frames, whichever is now right.
function schedule() {
  cancelAnimationFrame(nextFrame);
  lastTime = null;
  if (state.state == "failed") return;
  if (inView && !document.hidden) {
    if (!scene) state.state = "loading";
    nextFrame = requestAnimationFrame(frame);
  } else if (scene) {
    state.state = "paused";
    scene.focusLost();
  }
}

function frame(time) {
  nextFrame = requestAnimationFrame(frame);
  try {
    if (!gl) takeContext();
    if (gl.isContextLost()) return fail();
    if (!files) return loading || load();
    fitCanvas();
    // The GPU may grant less than was asked for.
    const width = gl.drawingBufferWidth;
    const height = gl.drawingBufferHeight;
    scene ??= java.start(newSurface(gl, files, lockPointer), width, height);
    if (lastScene) scene.continueFrom(lastScene);
    lastScene = null;
    // `check` and `shot` set the length of a frame, in fixed-clock.js.
    scene.frame(window.easelFrameSeconds ?? (time - (lastTime ?? time)) / 1000, width, height);
    if (lastTime == null) state.state = "running";
    lastTime = time;
  } catch (error) {
    fail(error);
  }
}

// Images are decoded on the GPU, so they count only if the context has lasted.
function load() {
  const attempt = loading = fetchAssets(gl).then(fetched => {
    if (loading == attempt && !gl.isContextLost()) files = fetched;
  }, fail);
}

// Done at every frame, since a move to another screen changes the pixel ratio with no event.
function fitCanvas() {
  const ratio = touchScreen.matches ? Math.min(devicePixelRatio, HIGHEST_TOUCH_RATIO) : devicePixelRatio;
  const width = Math.max(1, Math.round(cssSize.width * ratio));
  const height = Math.max(1, Math.round(cssSize.height * ratio));
  if (canvas.width != width || canvas.height != height) {
    canvas.width = width;
    canvas.height = height;
  }
}

// A canvas has one context for life, and only the browser can revive one that it took. So each gets a new canvas.
function takeContext() {
  const own = canvas.cloneNode();
  canvas.replaceWith(own);
  canvas = own;
  const context = gl = openContext(own);
  own.addEventListener("webglcontextlost", event => {
    // Without this the browser never gives the context back.
    event.preventDefault();
    if (gl == context) fail();
  });
  own.addEventListener("webglcontextrestored", () => {
    if (canvas != own) return releaseContext(context);
    gl = context;
    schedule();
  });
}

function fail(error) {
  cancelAnimationFrame(nextFrame);
  // Later failures follow from the first.
  if (state.state == "failed") return;
  // Once the context is gone every call fails, and those failures would mislead. Taking a new one at once would only
  // rob another scene in view, so this waits for the browser, the reader, or the next time that it comes into view.
  if (gl?.isContextLost()) {
    lastScene ??= scene;
    gl = loading = scene = null;
    lockPointer(false);
    state.state = "lost";
    return;
  }
  scene = null;
  lockPointer(false);
  const text = java.report(error, describeError(error), sceneLine(error));
  console.error(text);
  showFailure(text);
}

new ResizeObserver(([entry]) => cssSize = entry.contentRect).observe(stage);
new IntersectionObserver(entries => {
  inView = entries.pop().isIntersecting;
  schedule();
}).observe(stage);
for (const use of ["pointerup", "keydown"]) {
  addEventListener(use, () => keepAlive ??= setInterval(() => gl?.flush(), KEEP_ALIVE), true);
}
document.addEventListener("visibilitychange", schedule);
document.querySelector("#lost button").onclick = schedule;
addEventListener("error", event => event.error && fail(event.error));

// Where there is no full screen, as on an iPhone, the link opens the scene in a tab of its own.
document.body.classList.toggle("embedded", window != top);
document.querySelector("#full-screen").onclick = event => {
  if (!document.fullscreenEnabled) return;
  event.preventDefault();
  stage.focus();
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
};

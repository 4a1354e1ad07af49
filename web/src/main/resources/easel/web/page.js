// Runs a scene in index.html. `java` holds the exports of PageScene.java; the body's data-state says how it is going.

const canvas = document.querySelector("canvas");
const state = document.body.dataset;
let scene;
let nextFrame;
let cssSize = canvas.getBoundingClientRect();

const lockPointer = listenToInput(canvas, () => scene);
new ResizeObserver(([entry]) => cssSize = entry.contentRect).observe(canvas);

function fail(error) {
  scene = null;
  cancelAnimationFrame(nextFrame);
  lockPointer(false);
  // Later failures follow from the first.
  if (state.state == "failed") return;
  const text = java.report(error, describeError(error), sceneLine(error));
  console.error(text);
  showFailure(text);
}

// Done at every frame, since a move to another screen changes the pixel ratio with no event.
function fitCanvas() {
  const width = Math.max(1, Math.round(cssSize.width * devicePixelRatio));
  const height = Math.max(1, Math.round(cssSize.height * devicePixelRatio));
  if (canvas.width != width || canvas.height != height) {
    canvas.width = width;
    canvas.height = height;
  }
}

async function start(gl) {
  state.state = "loading";
  const files = await fetchAssets(gl, part => document.querySelector("progress").value = part);
  const lostContext = () => new Problem("Context lost: the browser took the GPU away from this page.\n"
    + "That happens with many 3D pages open, or after a very slow frame.\nTry: close other tabs, and reload.");
  // Once the context is gone every call fails, and those failures would mislead.
  const stop = error => fail(gl.isContextLost() ? lostContext() : error);
  let lastTime;
  const frame = time => {
    try {
      if (gl.isContextLost()) return stop();
      fitCanvas();
      // The GPU may grant less than was asked for.
      const width = gl.drawingBufferWidth;
      const height = gl.drawingBufferHeight;
      scene ??= java.start(newSurface(gl, files, lockPointer), width, height);
      scene.frame((time - (lastTime ?? time)) / 1000, width, height);
      if (lastTime == null) state.state = "running";
      lastTime = time;
      nextFrame = requestAnimationFrame(frame);
    } catch (error) {
      stop(error);
    }
  };
  nextFrame = requestAnimationFrame(frame);
}

const launch = async () => start(openContext(canvas));

// Without this the browser never gives the context back.
canvas.addEventListener("webglcontextlost", event => event.preventDefault());
canvas.addEventListener("webglcontextrestored", () => {
  scene = null;
  cancelAnimationFrame(nextFrame);
  launch().catch(fail);
});
addEventListener("error", event => event.error && fail(event.error));
launch().catch(fail);

// Drives a scene's page from outside, on the fixed clock, so that what is tested is the script that is uploaded.
// PageRun.java puts this in front of index.html, and calls it as it would program.js.

// What a scene prints past this many characters is dropped.
const LONGEST_OUTPUT = 4e6;

const outcome = { texts: { out: "", err: "", frames: "0" }, bytes: {}, hints: [], failure: null };
const browsersFrame = requestAnimationFrame.bind(window);
const wanted = new Map();
let requests = 0;
let finished;

window.requestAnimationFrame = callback => {
  wanted.set(++requests, callback);
  return requests;
};
window.cancelAnimationFrame = request => wanted.delete(request);
console.warn = message => outcome.hints.push(String(message));
// TeaVM's own streams would hold back a line that has no end yet.
window.$rt_putStdoutCustom = text => print("out", text);
window.$rt_putStderrCustom = text => print("err", text);

function print(stream, text) {
  if (outcome.texts[stream].length >= LONGEST_OUTPUT) return;
  outcome.texts[stream] += text;
  if (outcome.texts[stream].length >= LONGEST_OUTPUT) outcome.texts[stream] += " [cut short]\n";
}

// Query results arrive only across one of these. The second is not held to sixty a second, and waits for the GPU instead.
const nextFrame = () => new Promise(browsersFrame);
const nextTask = () => new Promise(resolve => {
  const channel = new MessageChannel();
  channel.port1.onmessage = () => resolve(document.querySelector("main canvas").getContext("webgl2").finish());
  channel.port2.postMessage(0);
});

window.easelProgram = {
  start(parameters) {
    finished = run(...parameters.map(Number))
      .catch(error => outcome.texts.failure = error.message)
      .then(() => outcome);
  },
  poll: () => Promise.race([finished, new Promise(resolve => setTimeout(resolve, 1000, null))]),
};

async function run(width, height, frames, step, laterWidth, laterHeight, laterFrames, patience, framesToAPainting) {
  window.easelFrameSeconds = step;
  await resize(width, height);
  for (let frame = 1; frame < frames; frame++) await draw(nextFrame);
  // Chromium empties a canvas lazily, at a draw or a read but not at a blit. That must not come after the last frame.
  await draw(nextFrame, () => copyOfCanvas(1, 1));
  outcome.bytes.pixels = await gzipBase64(new Blob([pixels(width, height)]));

  if (!laterFrames) return;
  await resize(laterWidth, laterHeight);
  const end = performance.now() + 1000 * patience;
  let painting = true;
  paintOnlyIf(() => painting);
  for (let frame = 0; frame < laterFrames && (frame == 0 || performance.now() < end); frame++) {
    painting = frame % framesToAPainting == 0;
    await draw(nextTask);
  }
}

function paintOnlyIf(isWanted) {
  const gl = document.querySelector("main canvas").getContext("webgl2");
  for (const name in gl) {
    if (/^(draw(Arrays|Elements)(Instanced)?|clear(Buffer\w+)?|blitFramebuffer)$/.test(name)) {
      const paint = gl[name].bind(gl);
      gl[name] = (...parameters) => isWanted() && paint(...parameters);
    }
  }
}

// The page hears of its new size between two of the browser's own frames.
async function resize(width, height) {
  document.querySelector("main").style = `width: ${width / devicePixelRatio}px; height: ${height / devicePixelRatio}px`;
  await nextFrame();
  await nextFrame();
}

// Draws one frame, however long the page takes to load. It ends in the frame's own task, while the canvas is still full.
async function draw(pause, justBefore) {
  const state = document.body.dataset;
  let callbacks;
  do {
    await pause();
    justBefore?.();
    callbacks = [...wanted.values()];
    wanted.clear();
    callbacks.forEach(callback => callback(0));
    if (state.state == "failed") throw new Error(document.querySelector("#failure pre").textContent);
    if (state.state == "lost") throw new Error(document.querySelector("#lost p").textContent);
  } while (state.state != "running" || !callbacks.length);
  outcome.texts.frames = String(Number(outcome.texts.frames) + 1);
}

function pixels(width, height) {
  const gl = document.querySelector("main canvas").getContext("webgl2");
  if (gl.drawingBufferWidth != width || gl.drawingBufferHeight != height) {
    throw new Error(`The browser gives a page only ${gl.drawingBufferWidth}x${gl.drawingBufferHeight} pixels`
      + ` of the ${width}x${height} that were asked for.\nTry: choose a smaller --size.`);
  }
  return copyOfCanvas(width, height).getImageData(0, 0, width, height).data;
}

function copyOfCanvas(width, height) {
  const copy = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  copy.drawImage(document.querySelector("main canvas"), 0, 0);
  return copy;
}

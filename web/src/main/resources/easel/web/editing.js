// Runs a scene for the site's editor, which has this page in a frame and calls `easelEditing`. It wraps what page.js
// calls. A scene always starts with its published shaders, and others are swapped in between two frames.

const CATALOG = "shaders.catalog";
const LOOK_MILLISECONDS = 100;
const SLOW_FRAME_MILLISECONDS = 50;

let editor, builder, checker, publishedFiles, goodFiles, wanted, drawnAt;
let frameFailed = false;
let stuck = false;
let runsEdits = false;

const withCatalog = catalog => new Map(publishedFiles).set(CATALOG, { bytes: () => catalog.slice(), fault: "is not an image" });

window.easelEditing = {
  // Takes the scene's GLSL, and the listener that running.js makes.
  open(texts, listener) {
    editor = listener;
    const assets = [...document.querySelectorAll("#assets i")].map(name => name.textContent);
    builder = java.shaderBuilder(texts, assets, browsersLog);
  },
  build(edits) {
    const outcome = { catalog: null, diagnostics: [], used: [] };
    try {
      builder.build(edits, {
        built: catalog => outcome.catalog = catalog,
        found: (file, line, isError, text) => outcome.diagnostics.push({ file, line, isError: !!isError, text }),
        used: file => outcome.used.push(file),
      });
    } catch (error) {
      outcome.diagnostics.push({ isError: true, text: "The shaders could not be built: " + reportOn(error) });
    }
    return outcome;
  },
  run(catalog, isEdited) {
    wanted = catalog;
    runsEdits = isEdited;
    // This asks for a new context, as the button Resume does.
    if (state.state == "lost") schedule();
  },
  pickPixel: aimWithKeys,
  judge,
};

// On a context of its own, which does not wait for the scene's frames.
function browsersLog(stage, source) {
  if (!checker || checker.isContextLost()) checker = openContext(document.createElement("canvas"));
  const shader = checker.createShader(stage);
  checker.shaderSource(shader, source);
  checker.compileShader(shader);
  const log = checker.getShaderParameter(shader, checker.COMPILE_STATUS) ? "" : checker.getShaderInfoLog(shader);
  checker.deleteShader(shader);
  return log ?? "";
}

const framePlainly = frame;
frame = time => {
  // While the GPU is stuck, any call that waits for it would freeze the editor too.
  if (stuck || gpuIsBehind(time)) return nextFrame = requestAnimationFrame(frame);
  publishedFiles ??= files;
  const swapped = wanted && scene && takeWanted();
  frameFailed = false;
  framePlainly(time);
  if (frameFailed || !scene) return;
  goodFiles = files;
  frameFence ??= { context: gl, sync: gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0), time };
  if (swapped) editor.drew();
};

// A browser queues several frames, and an edit would have to wait for them all. So a slow GPU gets one at a time.
let frameFence, gpuIsSlow;
function gpuIsBehind(time) {
  if (!frameFence) return false;
  const { context, sync } = frameFence;
  const late = time - frameFence.time > SLOW_FRAME_MILLISECONDS;
  if (!context.isContextLost() && context.getSyncParameter(sync, context.SYNC_STATUS) != context.SIGNALED) return late || gpuIsSlow;
  gpuIsSlow = late;
  context.deleteSync(sync);
  frameFence = null;
  return false;
}

function takeWanted() {
  const next = withCatalog(wanted);
  wanted = null;
  document.querySelector("#blank-frame")?.remove();
  editor.busy();
  try {
    const tweaks = java.tweakCount(scene);
    swapFiles(next, [CATALOG]);
    if (java.tweakCount(scene) > tweaks) inspectorPanel.open = true;
    return true;
  } catch (error) {
    editor.refused(reportOn(error));
    return false;
  } finally {
    drawnAt = performance.now();
  }
}

// Shaders that compile may still break a rule at a draw. The scene then goes back to the last that did not.
const failPlainly = fail;
fail = error => {
  frameFailed = true;
  if (gl?.isContextLost()) giveUp();
  if (!scene || files == publishedFiles) return failPlainly(error);
  editor.refused(reportOn(error));
  try {
    live.sceneThrew(scene);
    swapFiles(files == goodFiles ? publishedFiles : goodFiles, [CATALOG]);
  } catch (second) {
    failPlainly(second);
  }
};

const sameAsPublished = () => files == publishedFiles || !runsEdits;

// The edits may be what has stopped the GPU, so they do not come back by themselves.
function giveUp() {
  if (!publishedFiles || sameAsPublished()) return;
  wanted = null;
  if (gl.isContextLost()) files = goodFiles = publishedFiles;
  editor.stuck();
}

watchGpu(LOOK_MILLISECONDS, (news, seconds, setAt) => {
  if (news == "busy" && seconds >= 1) editor?.busy();
  if (news == "done") editor?.answered(!(setAt <= drawnAt));
  if (news == "busy" && seconds >= GPU_PATIENCE_SECONDS && !stuck && publishedFiles && !sameAsPublished()) {
    stuck = true;
    giveUp();
  } else if (news != "busy" && stuck) {
    stuck = false;
    if (scene && news == "done") swapFiles(publishedFiles, [CATALOG]);
  }
});

const showHintPlainly = showHint;
showHint = message => {
  showHintPlainly(message);
  if (!message.endsWith("[blank-frame]")) editor?.hint(message);
};

// A click picks the pixel. So does Enter, at a cross that the arrow keys move.
function aimWithKeys() {
  if (!scene?.shaderTools?.takesClicks() || pixelAwaited) return;
  awaitPixel(true);
  stage.focus();
  const place = [innerWidth >> 1, innerHeight >> 1];
  const cross = document.body.appendChild(Object.assign(document.createElement("div"), { id: "aim", role: "status" }));
  cross.style = "position: fixed; inset: 0; padding: .25rem .5rem; font-size: .8125rem; text-shadow: 0 0 4px #000, 0 0 2px #000;"
    + "pointer-events: none; background: linear-gradient(#f2a65a 0 0) var(--x) 0 / 1px 100% no-repeat,"
    + "linear-gradient(#f2a65a 0 0) 0 var(--y) / 100% 1px no-repeat";
  cross.textContent = "Click a pixel, or aim with the arrow keys and press Enter.";
  const aim = () => ["--x", "--y"].forEach((name, i) => cross.style.setProperty(name, place[i] + "px"));
  const aiming = new AbortController();
  aiming.signal.onabort = () => cross.remove();
  aim();
  addEventListener("pointerup", () => pixelAwaited || aiming.abort(), { capture: true, signal: aiming.signal });
  addEventListener("keydown", event => {
    const move = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!move && event.key != "Enter" && event.key != "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    move?.forEach((sign, i) => place[i] = Math.max(0, Math.min([innerWidth, innerHeight][i] - 1, place[i] + sign * (event.shiftKey ? 1 : 10))));
    if (move) return aim();
    aiming.abort();
    if (event.key == "Escape") return awaitPixel(false);
    stage.dispatchEvent(new PointerEvent("pointerdown", { clientX: place[0], clientY: place[1] }));
  }, { capture: true, signal: aiming.signal });
}

// A pixel's page needs more room than the scene has.
new MutationObserver(() => editor?.covers(!!pixelDialog)).observe(document.body, { childList: true });

// The targets are drawn once, and again only if their context is lost, so that an answer always shares one with them.
let judging;

// Takes the catalog of an answer, and what gives those of the starter and of each step. It throws a Problem if the
// answer breaks a rule.
async function judge(answer, stages, atWork, progress) {
  const pause = () => new Promise(resolve => setTimeout(resolve, 20));
  while (!publishedFiles) await pause();
  const surfaceWith = (context, catalog) => {
    const unsaved = [...withCatalog(catalog)].filter(([name]) => !java.holdsSavedValues(name));
    return { ...newSurface(context, new Map(unsaved), () => {}), hint() {} };
  };
  let context = judging?.context;
  try {
    if (!context || context.isContextLost()) {
      context = openContext(document.createElement("canvas"));
      const fresh = java.exerciseJudge(surfaceWith(context, stages.at(-1)()));
      for (const [done, catalogOf] of stages.entries()) {
        progress(done, stages.length + 1);
        await pause();
        fresh.addStage(surfaceWith(context, catalogOf()));
      }
      judging = { context, judge: fresh };
    }
    progress(stages.length, stages.length + 1);
    await pause();
    const verdict = { pictures: [] };
    verdict.reached = judging.judge.judge(surfaceWith(context, answer), atWork, {
      view: title => verdict.view = title,
      picture: (width, height, rgba) => verdict.pictures.push(new ImageData(new Uint8ClampedArray(rgba.slice().buffer), width, height)),
    });
    if (!context.isContextLost()) return verdict;
  } catch (error) {
    // A scene that threw may have left the context in any state.
    if (!context?.isContextLost()) {
      if (context) releaseContext(context);
      throw new Problem(reportOn(error));
    }
  }
  throw new Problem("The browser took the GPU away during the check.\nTry: look for a loop that does not end, and check again.");
}

// What live.js and editing.js share: putting new files into the running scene, and noticing a GPU that does not finish.

// A software renderer may need several seconds for a first frame.
const GPU_PATIENCE_SECONDS = 10;

// The Reloading.java of the present context.
let live;
let replacing = false;

java.start = (...parameters) => {
  if (!replacing) live = java.live();
  return live.start(...parameters);
};

const reportOn = error => java.report(error, describeError(error), sceneLine(error));

// Gives the scene all of `next`, in which the `changed` names are new or gone. If this throws, the scene is as it was.
function swapFiles(next, changed) {
  const surface = newSurface(gl, next, lockPointer);
  if (!live.swap(scene, surface, changed)) {
    let fresh;
    scene.shaderTools?.free();
    replacing = true;
    try {
      live.replace(scene, (width, height) => fresh = java.start(surface, width, height));
    } finally {
      replacing = false;
    }
    scene = fresh;
    lockPointer(false);
  }
  files = next;
}

// A fence tells, without waiting, whether the GPU has done all that came before it. A browser may end a shader's endless
// loop by taking the context away, which on Windows takes two seconds. At each look, `hear` gets "lost", "busy" or "done",
// the seconds that the fence has been seen busy, and the time at which it was set.
function watchGpu(milliseconds, hear) {
  let fence;
  setInterval(() => {
    const tell = news => fence && hear(news, fence.looks * milliseconds / 1000, fence.time);
    if (fence?.context.isContextLost()) {
      tell("lost");
      fence = null;
    } else if (fence && fence.context.getSyncParameter(fence.sync, fence.context.SYNC_STATUS) != fence.context.SIGNALED) {
      fence.looks++;
      tell("busy");
    } else if (scene) {
      tell("done");
      fence?.context.deleteSync(fence.sync);
      fence = { context: gl, sync: gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0), looks: 0, time: performance.now() };
      gl.flush();
    }
  }, milliseconds);
}

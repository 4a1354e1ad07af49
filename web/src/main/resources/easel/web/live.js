// Keeps a served page up to date with the scene's files. It wraps what page.js calls, and follows live-loader.js and swap.js.

const SERVER_STOPPED = "The server has stopped, so saves no longer reach this page.\n"
  + "Try: run web with --serve again. This page will find it.";
const RETRY_MILLISECONDS = 1000;

let decoder, saves, retry, slowFrame;
let faults = [];
let failedTries = 0;
let runningVersion = loadedVersion;
let newestVersion = loadedVersion;
let updates = Promise.resolve();

const startLive = java.start;
java.start = (...parameters) => {
  if (replacing) return startLive(...parameters);
  let started;
  try {
    started = startLive(...parameters);
  } catch (error) {
    // The script before this one went with the last page, so that page is brought back.
    if (liveMemory.goodScript && liveMemory.goodScript != loadedScript && !gl.isContextLost()) {
      remember({ refused: { attempt: loadedAttempt, fault: reportOn(error) } });
      location.reload();
    }
    throw error;
  }
  if (liveMemory.state) live.restoreState(started, liveMemory.state);
  if (liveMemory.inspecting) inspectorPanel.open = true;
  remember({ goodScript: loadedScript, state: null, inspecting: false });
  return started;
};

// A scene that throws is dropped, so its state is taken first.
let stateAtFailure;
const failPlainly = fail;
fail = error => {
  if (scene) stateAtFailure = live.stateOf(scene);
  failPlainly(error);
};

function reloadPage() {
  saves.close();
  const last = scene ?? lastScene;
  remember({ state: (last ? live.stateOf(last) : stateAtFailure) ?? liveMemory.state });
  remember({ inspecting: liveMemory.inspecting || inspectorPanel?.open });
  location.reload();
}

async function follow(version) {
  const isNew = version.build != runningVersion.build;
  if (state.state == "failed") {
    if (isNew || !version.fault && version.save != runningVersion.save) return reloadPage();
  } else if (isNew) {
    if (version.script != loadedScript || !scene) return reloadPage();
    try {
      await takeFiles(version);
    } catch (error) {
      // The files of an older version may be gone, and a newer one is on its way.
      if (version == newestVersion) showFault(version.fault, reportOn(error));
      return;
    }
  }
  runningVersion = version;
  showFault(version.fault, version.build == loadedVersion.build && refusal);
}

async function takeFiles({ stamps }) {
  const before = new Map(Object.entries(runningVersion.stamps));
  const after = new Map(Object.entries(stamps));
  const changed = [...new Set([...before.keys(), ...after.keys()])]
    .filter(name => before.get(name) != after.get(name) || !files.has(name));
  const next = new Map(files);
  for (const name of changed) {
    if (after.has(name)) next.set(name, await fetchFile(name));
    else next.delete(name);
  }
  // The scene may have thrown, or lost its context, meanwhile.
  if (!scene) return reloadPage();
  swapFiles(next, changed);
}

async function fetchFile(name) {
  const href = "live/files/" + name.split("/").map(encodeURIComponent).join("/");
  const bytes = await fetchBytes(Object.assign(document.createElement("a"), { href, textContent: name }));
  // Decoding binds objects, which on the scene's own context would put its mirror out of step.
  if (!name.endsWith(".catalog") && (!decoder || decoder.isContextLost())) {
    decoder = openContext(document.createElement("canvas"));
  }
  return { bytes: () => bytes.slice(), ...await decodeImage(decoder, bytes) };
}

function showFault(...newFaults) {
  faults = newFaults;
  // One failure may only mean that this page is being left.
  const text = [failedTries > 1 && SERVER_STOPPED, ...faults, slowFrame].filter(fault => fault).join("\n");
  const old = document.querySelector("#live-fault");
  if (text == (old?.textContent ?? "")) return;
  old?.remove();
  if (!text) return;
  console.error(text);
  const panel = Object.assign(document.createElement("pre"), { id: "live-fault", role: "alert", className: "notice" });
  panel.append(...withCarets(text));
  document.body.append(panel);
}

// A browser opens only six connections to a server, so a hidden tab gives up its own. It catches up when it is shown.
function listenForSaves() {
  saves?.close();
  clearTimeout(retry);
  if (document.hidden) return;
  saves = new EventSource("live/versions");
  saves.onopen = () => {
    failedTries = 0;
    showFault(...faults);
  };
  // The browser's own retrying ends for good at any answer but the stream, such as that of a server which is starting.
  saves.onerror = () => {
    saves.close();
    failedTries++;
    showFault(...faults);
    retry = setTimeout(listenForSaves, RETRY_MILLISECONDS);
  };
  saves.onmessage = event => {
    const version = newestVersion = JSON.parse(event.data);
    updates = updates.then(() => version == newestVersion && follow(version)).catch(console.error);
  };
}

function reportSlowFrame() {
  if (!slowFrame) fetch("live/slow-frame").then(answer => answer.text()).then(showSlowFrame, console.error);
}

function showSlowFrame(text) {
  slowFrame = text;
  showFault(...faults);
}

watchGpu(1000, (news, seconds) => {
  if (news == "lost" && seconds > 0 || news == "busy" && seconds == GPU_PATIENCE_SECONDS) reportSlowFrame();
  if (news == "done" && seconds == 0) showSlowFrame("");
});
document.addEventListener("visibilitychange", listenForSaves);
listenForSaves();

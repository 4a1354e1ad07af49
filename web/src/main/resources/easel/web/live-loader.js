// What the server sends as scene.js, after `const loadedVersion = ...`. It loads the newest script that has not failed.

// What outlasts a reload of the page: the scene's state, whether the inspector was open, the last script that started,
// and a build that did not.
const liveMemory = JSON.parse(sessionStorage.getItem("easel " + document.title)) ?? {};

function remember(changes) {
  sessionStorage.setItem("easel " + document.title, JSON.stringify(Object.assign(liveMemory, changes)));
}

// The address counts, since it may give a slow constructor more time.
const loadedAttempt = loadedVersion.build + location.search;
const refusal = liveMemory.refused?.attempt == loadedAttempt ? liveMemory.refused.fault : null;
const loadedScript = refusal ? liveMemory.goodScript : loadedVersion.script;

document.body.append(Object.assign(document.createElement("script"), {
  src: `live/${loadedScript}/scene.js`,
  onerror() {
    if (!refusal) return showFailure("The server has stopped.\nTry: run ./easel web with --serve again, and reload.");
    // The server has been started again since, and has only the newest script.
    remember({ goodScript: null, refused: null });
    location.reload();
  },
}));

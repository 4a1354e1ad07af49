// Takes the edits to the scene in the frame, whose script is editing.js, and keeps a shader that hangs the GPU from running
// at every visit.

// A line is broken for most of the time that it is being typed, so errors wait for a pause of this many milliseconds.
const ERROR_DELAY = 100;
// A GPU that finished something this many milliseconds before the page was left is taken to be well.
const RECENTLY = 3000;

let demo, problemsTimer;
let diagnostics = [];
// Whether the edits wait for the reader's word before they run.
let held = false;
let markedBusy = false;
let answeredAt = performance.now();

function connect() {
  demo = $("demo").contentWindow.easelEditing;
  if (!demo) return notify("demo", "The scene's script could not be loaded, so edits do not run. Try: reload the page.");
  demo.open(shaders.files, {
    busy: () => markBusy(true),
    answered(hasDrawnEdits) {
      answeredAt = performance.now();
      if (hasDrawnEdits) markBusy(false);
    },
    drew: () => document.body.dataset.drawn = Number(document.body.dataset.drawn ?? 0) + 1,
    refused: text => showProblems(diagnostics = [{ isError: true, text }, ...diagnostics]),
    hint: text => showProblems(diagnostics = [...diagnostics, { isError: false, text }]),
    stuck: () => hold("The GPU stopped answering while your edits ran"),
    covers: covering => $("demo").classList.toggle("covering", covering),
  });
  runEdits();
}

// The mark is stored before the GPU gets the edits, and removed when it has drawn them. If the tab dies in between, it stays.
function markBusy(busy) {
  if (held || busy == markedBusy) return;
  markedBusy = busy;
  remember("busy " + draft.name, busy || null);
}

function leaveDraft() {
  if (performance.now() - answeredAt < RECENTLY) markBusy(false);
}

addEventListener("pagehide", leaveDraft);

function hold(reason) {
  markBusy(true);
  held = true;
  notify("held", reason + ", so they are not running now. Look for a loop that does not end, and then run them.",
    button("Run my edits", release));
}

function release() {
  held = false;
  markedBusy = true;
  notify("held");
  runEdits();
}

function holdIfMarked() {
  held = false;
  notify("held");
  const edited = Object.keys(textsUnlike(published)).length > 0;
  markedBusy = !!recall("busy " + draft.name);
  if (markedBusy && edited) hold("The GPU did not finish drawing these edits last time");
}

function runEdits() {
  if (!demo || !draft) return;
  if (held) return markTabs([], textsUnlike(draft.base));
  const edits = textsUnlike(published);
  const outcome = demo.build(edits);
  markTabs(outcome.used, textsUnlike(draft.base));
  diagnostics = outcome.diagnostics;
  clearTimeout(problemsTimer);
  if (outcome.catalog) {
    demo.run(outcome.catalog, Object.keys(edits).length > 0);
    showProblems(diagnostics);
  } else {
    problemsTimer = setTimeout(() => showProblems(diagnostics), ERROR_DELAY);
  }
}

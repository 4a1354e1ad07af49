// The files, as tabs over one Ace editor, and their problems.

const editor = ace.edit("code", {
  enableKeyboardAccessibility: true,
  textInputAriaLabel: "Shader",
  showPrintMargin: false,
  showFoldWidgets: false,
  // Phones' keyboards and paired brackets get in each other's way.
  behavioursEnabled: !matchMedia("(pointer: coarse)").matches,
});
// Ace would fetch the script of its settings, which the site does not have.
editor.commands.removeCommands(["showSettingsMenu", "openCommandPalette"]);

// A verdict, an error or a phone's keyboard takes room from the text.
new ResizeObserver(() => {
  editor.resize(true);
  editor.renderer.scrollCursorIntoView();
}).observe($("code"));

let onEdit;
let loading = false;

const sheets = new Map(shaders.files.map(({ name, solutions }) => {
  const session = ace.createEditSession("", "ace/mode/glsl");
  session.setOptions({ newLineMode: "unix", useWorker: false, wrap: true });
  session.on("change", () => loading || onEdit());
  const tab = make("button", { hidden: true, onclick: () => showFile(name) }, name);
  $("tabs").append(tab);
  return [name, { session, tab, solutions, markers: [] }];
}));

// The texts that differ from some others.
function textsUnlike(others) {
  return Object.fromEntries([...sheets].map(([name, { session }]) => [name, session.getValue()])
    .filter(([name, text]) => text != others[name]));
}

function loadTexts(texts) {
  loading = true;
  for (const [name, { session, solutions }] of sheets) {
    if (session.getValue() == texts[name]) continue;
    session.setValue(texts[name]);
    for (const solution of solutions.filter(text => text.trim())) {
      const start = session.getValue().indexOf(solution);
      const [from, to] = [start + solution.search(/\S/), start + solution.length].map(index => session.doc.indexToPosition(index));
      if (start >= 0 && !session.getFoldsInRange(ace.Range.fromPoints(from, to)).length) {
        session.addFold("solution", ace.Range.fromPoints(from, to));
      }
    }
  }
  loading = false;
}

function showFile(name, line) {
  const sheet = sheets.get(name);
  editor.setSession(sheet.session);
  sheet.tab.hidden = false;
  for (const { tab } of sheets.values()) tab.ariaCurrent = tab == sheet.tab ? "true" : null;
  $("tabs").scrollLeft += sheet.tab.getBoundingClientRect().left - $("tabs").getBoundingClientRect().left - $("tabs").clientWidth / 3;
  if (!line) return;
  editor.resize(true);
  // Moving into a fold would open it.
  editor.navigateTo(sheet.session.getRowFoldStart(Math.min(line, sheet.session.getLength()) - 1), 0);
  editor.scrollToLine(line - 1, true, false);
}

// A file of the library gets its tab once a shader includes it.
function markTabs(used, edited) {
  for (const [name, { tab }] of sheets) {
    if (used.includes(name) || name in edited) tab.hidden = false;
    tab.classList.toggle("edited", name in edited);
  }
}

// Each has a text and `isError`, and may have a file and a line.
function showProblems(problems) {
  for (const [name, sheet] of sheets) {
    const own = problems.filter(problem => problem.file == name);
    const errors = own.filter(problem => problem.isError);
    sheet.session.setAnnotations(own.map(({ line, isError, text }) => ({ row: line - 1, text, type: isError ? "error" : "warning" })));
    sheet.markers.forEach(marker => sheet.session.removeMarker(marker));
    sheet.markers = errors.map(({ line }) => sheet.session.addMarker(new ace.Range(line - 1, 0, line - 1, 1), "faulty-line", "fullLine"));
    sheet.tab.classList.toggle("faulty", errors.length > 0);
  }
  $("problems").replaceChildren(...problems.map(({ file, line, isError, text }) => {
    const className = isError ? "error" : "";
    if (!sheets.has(file)) return make("p", { className, tabIndex: 0 }, text);
    const onclick = () => {
      showFile(file, line);
      editor.focus();
    };
    return make("button", { className, onclick }, `${file}:${line}: ${isError ? "error" : "warning"}: ${text}`);
  }));
}

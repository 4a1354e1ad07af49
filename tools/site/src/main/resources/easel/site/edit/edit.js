// Ties the editor's parts together. A reader has up to three drafts of a scene, and none ever overwrites another.

const drafts = {
  own: { name: "edits", base: published },
  exercise: { name: "answer", base: { ...published, ...shaders.starter } },
  // What a link holds. Changes to it last only as long as the tab.
  shared: link => ({ name: "shared", base: { ...published, ...link.edits }, storage: "sessionStorage", fragment: link.fragment }),
};
const query = new URLSearchParams(location.search);
let draft, editTimer;

function openDraft(chosen) {
  if (draft) leaveDraft();
  draft = chosen;
  const exercising = draft == drafts.exercise;
  $("check").hidden = verdict.hidden = !exercising;
  $("exercise").hidden = !stepCount;
  $("exercise").textContent = exercising ? "Leave it" : "Try the exercise";
  notify("shared", draft.fragment && "These shaders came with the link. Your own edits are as you left them.",
    button("Keep these as my edits", keepShared), button("Back to my edits", () => switchTo(drafts.own)));
  loadDraft();
  if (exercising) {
    introduceExercise();
    showTask();
  }
}

function loadDraft() {
  const saved = recall(draft.name, draft.storage);
  loadTexts({ ...draft.base, ...saved?.fragment == draft.fragment && knownAmong(saved?.edits) });
  holdIfMarked();
  runEdits();
}

// The address says which draft is open, so that a reload comes back to it.
function switchTo(chosen) {
  history.replaceState(null, "", location.pathname + (chosen == drafts.exercise ? "?exercise" : ""));
  openDraft(chosen);
}

function save() {
  const edits = textsUnlike(draft.base);
  remember(draft.name, Object.keys(edits).length ? { edits, fragment: draft.fragment } : null, draft.storage);
}

// One paste or replacement is several changes.
onEdit = () => {
  clearTimeout(editTimer);
  editTimer = setTimeout(() => {
    save();
    notify("share");
    runEdits();
  });
};

function keepShared() {
  if (recall(drafts.own.name) && !confirm("Replace your own edits of this scene with these?")) return;
  remember(drafts.own.name, { edits: textsUnlike(published) });
  remember("busy " + drafts.own.name, held || null);
  switchTo(drafts.own);
}

function reset() {
  if (Object.keys(textsUnlike(draft.base)).length && !confirm("Undo all your edits of this scene's shaders?")) return;
  for (const name of [draft.name, ...draft == drafts.exercise ? ["progress"] : []]) remember(name, null, draft.storage);
  // What a link holds may itself be what hung.
  if (!draft.fragment) remember("busy " + draft.name, null);
  openDraft(draft);
}

async function share() {
  try {
    const link = await linkTo(textsUnlike(published));
    const field = make("input", { value: link, readOnly: true, ariaLabel: "The link" });
    const copied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
    notify("share", (copied ? "The link is copied." : "Copy this link.") + " It holds the text of the shaders that you changed.",
      field, dismiss("share"));
    field.focus();
    field.select();
  } catch (refusal) {
    notify("share", refusal.message, dismiss("share"));
  }
}

async function openAddress() {
  const fragment = location.hash;
  try {
    if (fragment.startsWith(LINK_START)) {
      const edits = await editsIn(fragment);
      openDraft(drafts.shared({ edits, fragment }));
      return Object.keys(edits).slice(0, 1).forEach(name => showFile(name));
    }
  } catch (refusal) {
    notify("link", refusal.message, dismiss("link"));
  }
  openDraft(query.has("exercise") && stepCount ? drafts.exercise : drafts.own);
}

async function start() {
  const names = [...sheets.keys()];
  // A listing calls a shared file "shared/NAME".
  const asked = [query.get("file"), query.get("file")?.replace(/^shared\//, "")].find(name => sheets.has(name));
  showFile(asked ?? names[0]);
  await openAddress();
  if (asked && draft == drafts.own) showFile(asked, Math.max(0, parseInt(query.get("line"))));
  $("demo").onload = connect;
  if ($("demo").contentWindow.easelEditing) connect();
  // A phone's keyboard would cover the scene before the reader has seen it.
  if (!matchMedia("(pointer: coarse)").matches) editor.focus();
}

$("reset").onclick = reset;
$("share").onclick = share;
$("check").onclick = check;
$("exercise").onclick = () => switchTo(draft == drafts.exercise ? drafts.own : drafts.exercise);
$("pick")?.addEventListener("click", () => demo?.pickPixel());
$("close").hidden = !window.frameElement?.closeEditor;
$("close").onclick = () => frameElement.closeEditor();
editor.commands.addCommand({ name: "check", bindKey: { win: "Ctrl-Enter", mac: "Command-Enter" }, exec: check });
// Edits are saved as they are typed, and the browser would offer to save the page.
editor.commands.addCommand({ name: "save", bindKey: { win: "Ctrl-S", mac: "Command-S" }, exec() {} });
addEventListener("hashchange", openAddress);
// The same draft may be open in another tab, whose next save would otherwise undo this one's.
addEventListener("storage", ({ key, storageArea }) => {
  if (!draft || key != keyOf(draft.name) || storageArea != localStorage) return;
  loadTexts({ ...draft.base, ...knownAmong(recall(draft.name)?.edits) });
  runEdits();
});
start();

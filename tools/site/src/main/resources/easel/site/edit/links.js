// Part of site.js: opens a scene's editor where its link is. Nothing of the editor is fetched before that.

function openEditor(event) {
  const link = event.currentTarget;
  const address = new URL(link.href);
  const shownFile = document.querySelector(".workbench .files nav [aria-current]");
  if (shownFile && !address.search) address.searchParams.set("file", shownFile.textContent);
  // On a phone the editor needs the whole screen, and Back closes it.
  if (event.ctrlKey || event.metaKey || event.shiftKey || innerWidth < 720) return;
  event.preventDefault();
  document.querySelector("iframe.editor")?.closeEditor();
  const replaced = link.closest(".excerpt, .workbench");
  const frame = Object.assign(document.createElement("iframe"), {
    className: "editor", src: address, title: "The shader editor", allow: "fullscreen; clipboard-write",
    closeEditor() {
      frame.remove();
      replaced.style.display = "";
      link.focus();
      markSolved();
    },
  });
  replaced.style.display = "none";
  replaced.after(frame);
  frame.scrollIntoView({ block: "nearest" });
  frame.focus();
}

// The editor stores that under the path of the scene's folder.
function markSolved() {
  withStorage(storage => all("a.card, a.edit[href$='?exercise']").forEach(link =>
    link.classList.toggle("solved", !!storage.getItem("easel solved " + new URL(".", link.href).pathname))));
}

document.addEventListener("DOMContentLoaded", () => {
  all("a.edit").forEach(link => link.onclick = openEditor);
  markSolved();
});

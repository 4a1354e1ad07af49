// A development page shows why it is blank on the page itself, since nobody who stares at it has the console open.

const logHint = showHint;

showHint = message => {
  logHint(message);
  if (!message.endsWith("[blank-frame]")) return;
  document.querySelector("#blank-frame")?.remove();
  const panel = document.body.appendChild(document.createElement("aside"));
  panel.id = "blank-frame";
  panel.role = "status";
  panel.style = "position: fixed; inset: auto 1rem 1rem; max-height: 70%; overflow: auto; padding: 1rem 1.25rem;"
    + "background: #1e212b; border-left: 4px solid var(--accent); border-radius: 8px";
  const close = panel.appendChild(document.createElement("button"));
  close.textContent = "Close";
  close.style = "float: right; margin-left: 1rem";
  close.onclick = () => panel.remove();
  const text = panel.appendChild(document.createElement("pre"));
  text.textContent = message;
  text.style = "margin: 0; font: .875rem/1.6 ui-monospace, Menlo, Consolas, monospace; white-space: pre-wrap;"
    + "overflow-wrap: anywhere";
};

// A development page shows why it is blank on the page itself, since nobody who stares at it has the console open.

const logHint = showHint;

showHint = message => {
  logHint(message);
  if (!message.endsWith("[blank-frame]")) return;
  document.querySelector("#blank-frame")?.remove();
  const panel = document.body.appendChild(document.createElement("aside"));
  panel.id = "blank-frame";
  panel.role = "status";
  panel.className = "notice";
  panel.style.borderColor = "var(--accent)";
  const close = panel.appendChild(document.createElement("button"));
  close.textContent = "Close";
  close.style = "float: right; margin-left: 1rem";
  close.onclick = () => panel.remove();
  panel.append(message);
};

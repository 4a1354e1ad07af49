// The inspector, folded. Few readers open it, so a published folder keeps all that is inside in inspector.js until then.
let inspected, inspectorPanel;

// Called for each scene that starts in this page.
function showInspector(view) {
  inspected = view;
  if (inspectorPanel) return;
  document.body.insertAdjacentHTML("beforeend", "<details id=inspector><summary>Tweaks</summary></details>");
  const panel = inspectorPanel = document.querySelector("#inspector");
  const fill = () => fillInspector(panel, () => inspected);
  panel.ontoggle = () => {
    panel.ontoggle = null;
    if (window.fillInspector) return fill();
    const onerror = () => panel.append("Missing file: could not fetch inspector.js. Try: upload the whole folder, and reload.");
    document.head.append(Object.assign(document.createElement("script"), { src: "inspector.js", onload: fill, onerror }));
  };
}

// The inspector, folded. Few readers open it, so a published folder keeps all that is inside in inspector.js until then.
let inspected, inspectorPanel;

// Called for each scene that starts in this page.
function showInspector(view) {
  inspected = view;
  if (inspectorPanel) return;
  document.body.insertAdjacentHTML("beforeend", "<details id=inspector><summary>Tweaks</summary></details><style>"
    + "#inspector{position:fixed;top:.5rem;right:.5rem;z-index:1;border-radius:8px;background:#14161c99;font-size:.8125rem}"
    + "#inspector:not([data-state=running] *){display:none}"
    + "#inspector>summary{padding:0 .7rem;line-height:2rem;font-weight:600;outline-offset:-2px;cursor:pointer}"
    + "@media(pointer:coarse){#inspector>summary{line-height:2.5rem}}</style>");
  const panel = inspectorPanel = document.querySelector("#inspector");
  const fill = () => fillInspector(panel, () => inspected);
  panel.ontoggle = () => {
    panel.ontoggle = null;
    if (window.fillInspector) return fill();
    const onerror = () => panel.append("Missing file: could not fetch inspector.js. Try: upload the whole folder, and reload.");
    document.head.append(Object.assign(document.createElement("script"), { src: "inspector.js", onload: fill, onerror }));
  };
}

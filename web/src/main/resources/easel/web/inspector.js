// The inspector's panel. It shows an InspectorView.java, holds no values of its own, and does nothing while folded.

const UPDATE_MILLISECONDS = 200;
// The scene's view, which changes with each scene that starts in the page.
let inspector;

// Each section folds. It is its title, a function that brings it up to date, and its elements.
function frameSection() {
  const graph = element("canvas", { width: 600, height: 100, role: "img", ariaLabel: "Frame times" });
  const pen = graph.getContext("2d");
  const figures = element("div");
  // A browser without GPU timers has no figure for a pass.
  const add = (name, value, unit) =>
    isNaN(value) || figures.append(element("p", {}, name, element("span", {}, value.toFixed(unit ? 2 : 0) + unit)));
  const show = () => {
    pen.clearRect(0, 0, 600, 100);
    pen.fillStyle = "#f2a65a";
    for (let ago = 0; ago < 120; ago++) pen.fillRect(595 - 5 * ago, 100, 4, -2 * inspector.frameMilliseconds(ago));
    // The line is at 60 frames a second, and the top at 20.
    pen.fillStyle = "#e9ebf1";
    pen.fillRect(0, 66, 600, 1);
    figures.replaceChildren();
    inspector.listFigures({ add });
  };
  return ["Frame", show, graph, figures];
}

// Called by inspector-button.js, when the panel is first opened.
window.fillInspector = (panel, inspected) => {
  const section = (title, show, ...children) =>
    element("details", { show, ontoggle: () => update() }, element("summary", {}, title), ...children);
  const button = (text, title, act) => element("button", { title, onclick: () => (act(), update()) }, text);
  const download = () => element("a", {
    download: inspector.fileName(), href: URL.createObjectURL(new Blob([inspector.textToSave()], { type: "text/plain" })),
  }).click();
  const setText = (target, text) => target.textContent == text || (target.textContent = text);

  let updates, timer;
  const updateControls = () => updates.forEach(updateOne => updateOne());
  const update = () => {
    clearTimeout(timer);
    if (!panel.open) return;
    timer = setTimeout(update, UPDATE_MILLISECONDS);
    if (document.body.dataset.state != "running") return;
    inspector = inspected();
    const fresh = inspector.newControls();
    if (fresh) {
      controls.replaceChildren();
      let lastGroup = "";
      updates = fresh.map(control => {
        const group = control.texts()[2];
        if (group != lastGroup) controls.append(element("h2", {}, lastGroup = group));
        return addControl(control, controls, updateControls);
      });
    }
    updateControls();
    camera.style.display = inspector.hasCameras() ? "" : "none";
    setText(problems, inspector.problems());
    setText(pause, inspector.isPaused() ? "Play" : "Pause");
    sections.forEach(part => part.open && part.show());
  };

  const controls = element("div");
  const problems = element("p", { role: "status" });
  const pause = button("Pause", "Stop or start the clock", () => inspector.setPaused(!inspector.isPaused()));
  const actions = element("div", { className: "row actions" }, pause,
    button("Step", "Move on by 1/60 s", () => inspector.step()),
    button("Reset", "Put back the values in the code", () => inspector.resetAll()),
    button("Save", "Download the values, to keep beside the scene", download));
  const camera = element("div", { className: "row actions" },
    button("Reset camera", "Put the camera back where it started", () => inspector.resetCameras()));
  const sections = [section(...frameSection()), section(...framebuffersSection(update))];
  panel.append(controls, problems, actions, camera, ...sections);
  panel.ontoggle = () => {
    if (panel.open) inspected().refresh();
    update();
  };
  panel.onkeydown = event => {
    if (event.key != "Escape") return;
    panel.open = false;
    document.querySelector("main").focus();
  };

  // The scene listens on the window for moves. It still gets those of a drag that began on it.
  let pressed;
  addEventListener("mousedown", event => pressed = panel.contains(event.target));
  panel.onmousemove = event => {
    if (pressed || !event.buttons) event.stopPropagation();
  };
  document.head.append(element("style", {}, INSPECTOR_STYLE));
  panel.ontoggle();
};

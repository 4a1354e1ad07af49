// Makes the rows of real form controls for one ControlView.java. A string among an element's children stays text.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Adds them to a parent, and returns a function that brings them up to date.
function addControl(control, parent, changed) {
  const [kind, name, , label] = control.texts();
  const words = label.replace(/([a-z\d])([A-Z])/g, "$1 $2").toLowerCase();
  if (kind == "BUTTON") {
    const button = element("button", { title: name, onclick: () => control.setText("press") }, words);
    parent.append(element("div", { className: "row actions" }, button));
    return () => {};
  }
  // A float such as 0.1 has more digits here, which would put the end of a slider between two steps.
  // A color's picker has only 256 levels, which three digits tell apart.
  const tidy = number => +number.toPrecision({ INT: 10, COLOR: 3 }[kind] ?? 6);
  const [size, min, max, step, hasRange] = [...control.measures()].map(tidy);
  const updates = [];
  const field = (tag, properties, part, read, write, ...children) => {
    const key = kind == "BOOLEAN" ? "checked" : "value";
    const ariaLabel = name + (part == null || size < 2 ? "" : " " + (kind == "COLOR" ? "rgba" : "xyzw")[part]);
    const input = element(tag, { ...properties, ariaLabel }, ...children);
    // What is being typed is left alone until it is confirmed.
    let typing;
    input.oninput = () => {
      typing = input.type == "number";
      write(input[key]);
      changed();
    };
    input.onchange = input.onblur = () => {
      typing = false;
      changed();
    };
    // A number's field grows to show every digit. It never shrinks, or a slider beside it would shake under the finger.
    let digits = 0;
    updates.push(() => {
      if (!typing && input[key] !== read()) input[key] = read();
      if (input.type != "number") return;
      digits = Math.max(digits, input.value.length);
      input.style.minWidth = `calc(${digits}ch + .6rem)`;
    });
    return input;
  };
  const plain = (tag, properties, part, ...children) => field(tag, properties, part,
    () => kind == "BOOLEAN" ? control.get(0) > 0 : "" + tidy(control.get(part)),
    value => value === "" || control.set(part, +value), ...children);
  const number = part => plain("input", { type: "number", step, ...hasRange && { min, max } }, part);
  const slider = part => {
    // A slider jumps to a finger at once. If that finger goes on to scroll, it did not mean to change anything.
    let before;
    const onpointerdown = () => before = control.get(part);
    const onpointercancel = () => {
      control.set(part, before);
      changed();
    };
    return [plain("input", { type: "range", min, max, step, onpointerdown, onpointercancel }, part), number(part)];
  };
  const parts = [...Array(size).keys()];
  const picker = () => field("input", { type: "color" }, null,
    () => "#" + [0, 1, 2].map(part => Math.round(256 + 255 * control.srgb(part)).toString(16).slice(1)).join(""),
    value => value.match(/\w\w/g).forEach((digits, part) => control.setSrgb(part, parseInt(digits, 16) / 255)));

  const rows = kind == "TEXT" ? [[field("input", {}, null, () => control.text(), text => control.setText(text))]]
    : kind == "BOOLEAN" ? [[plain("input", { type: "checkbox" }, 0)]]
    : kind == "CHOICE" ? [[plain("select", {}, 0, ...control.choices().map((text, index) => new Option(text, index)))]]
    : kind == "COLOR" ? [[picker()], parts.map(number)]
    : hasRange ? parts.map(slider) : [parts.map(number)];
  rows.forEach((inputs, index) => {
    const id = inputs[0].id = `tweak ${name} ${index}`.replaceAll(" ", "-");
    const undo = element("button", { className: "undo", disabled: true, ariaLabel: "Reset " + name, title: "Reset" }, "\u21ba");
    undo.onclick = () => {
      control.reset();
      inputs[0].focus();
      changed();
    };
    if (!index) updates.push(() => undo.disabled = !control.isChanged());
    // Only the sliders of a vector line up under the first.
    const heading = index && kind == "COLOR" ? [] : [element("label", { htmlFor: id, title: name }, index ? "" : words)];
    parent.append(element("div", { className: "row" }, ...heading, ...inputs, undo));
  });
  return () => updates.forEach(update => update());
}

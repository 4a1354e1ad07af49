// What capture-key.js and shader-tools.js need to make a tool's page, and to say what became of it.

const fileNameFor = tool => `${document.title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}-${tool}.html`;

async function filledPage(templateName, data) {
  const template = await fetch(templateName);
  if (!template.ok) throw new Problem(`${templateName} is missing.\nTry: upload the whole folder, and reload.`);
  const [before, after] = (await template.text()).split("<!--frame-->");
  return new Blob([before, await gzipBase64(data), after], { type: "text/html" });
}

function announce(text) {
  console.info(text);
  const note = Object.assign(document.createElement("p"), { textContent: text, role: "status" });
  note.style.cssText = "position: fixed; left: 1rem; bottom: 0; padding: .5rem 1rem; border-radius: 8px; background: #1e212b";
  document.body.append(note);
  setTimeout(() => note.remove(), 8000);
}

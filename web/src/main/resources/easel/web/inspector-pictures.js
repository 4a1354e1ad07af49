// The inspector's pictures of the framebuffers' attachments.

const PICTURE_SIDE = 384;

function framebuffersSection(update) {
  const choice = element("select", { ariaLabel: "Attachment", onchange: update, style: "width: 100%" });
  const picture = element("canvas", { role: "img", ariaLabel: "What the attachment holds" });
  const caption = element("p");
  const put = (width, height, rgba) => {
    Object.assign(picture, { width, height });
    picture.getContext("2d").putImageData(new ImageData(new Uint8ClampedArray(rgba.buffer), width), 0, 0);
  };
  let listed;
  const show = () => {
    const texts = inspector.attachments();
    const names = texts.filter((text, place) => place % 2 == 0);
    if (listed != names.join()) {
      const chosen = choice.value;
      listed = names.join();
      choice.replaceChildren(...names.map(name => new Option(name)));
      choice.selectedIndex = Math.max(0, names.indexOf(chosen));
    }
    caption.textContent = texts[2 * choice.selectedIndex + 1];
    inspector.showPicture(choice.selectedIndex, PICTURE_SIDE, { put });
  };
  return ["Framebuffers", show, choice, picture, caption];
}

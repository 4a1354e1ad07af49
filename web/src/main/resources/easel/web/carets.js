// A compiler points at a fault with a ^ on the next line, which goes astray when either line wraps. This gives the nodes
// for a text in which each ^ hangs from its letter instead. The real one stays, unseen, for a reader who copies the text.
function withCarets(text) {
  const styled = (style, ...children) => {
    const span = document.createElement("span");
    span.style = style;
    span.append(...children);
    return span;
  };
  const nodes = [];
  let done = 0;
  for (const { 0: pair, 1: line, 2: indent, index } of text.matchAll(/^(.*)\r?\n( *)\^$/gm)) {
    const at = index + Math.min(indent.length, line.length);
    const end = index + line.length;
    const letter = styled("position: relative; background: #ff7b7255", text.slice(at, Math.min(at + 1, end)));
    letter.className = "caret";
    nodes.push(text.slice(done, at), letter, text.slice(at + 1, end), styled("font-size: 0", pair.slice(line.length)));
    done = index + pair.length;
  }
  return [...nodes, text.slice(done)];
}
document.head.appendChild(document.createElement("style")).append(
  ".caret::after { content: '^'; position: absolute; left: 0; top: 100%; line-height: .8; font-weight: 700; color: #f0483e }");

// A shared link. Its fragment, which no server sees, is the edits as JSON, deflated, in Base64 for addresses.

const LINK_START = "#shaders=";
// Mail and chat programs cut longer ones.
const LONGEST_LINK = 16000;
const MOST_SHARED_BYTES = 200000;

async function linkTo(edits) {
  const json = new Blob([JSON.stringify(edits)]);
  const bytes = new Uint8Array(await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer());
  const packed = btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(""));
  const link = location.origin + location.pathname + LINK_START + packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (link.length > LONGEST_LINK || json.size > MOST_SHARED_BYTES) {
    throw new Error(`Your edits are too long for a link, which holds ${MOST_SHARED_BYTES / 1000} kB of text, packed into ${LONGEST_LINK} `
      + `characters. Yours are ${Math.ceil(json.size / 1000)} kB, and need ${link.length}. Try: copy the text into a file.`);
  }
  return link;
}

async function editsIn(fragment) {
  const tooLong = new Error("This link holds more text than the editor accepts.");
  if (fragment.length > LONGEST_LINK) throw tooLong;
  let edits;
  try {
    const packed = atob(fragment.slice(LINK_START.length).replaceAll("-", "+").replaceAll("_", "/"));
    let size = 0;
    const limited = new Blob([Uint8Array.from(packed, letter => letter.charCodeAt(0))]).stream()
      .pipeThrough(new DecompressionStream("deflate")).getReader();
    const chunks = [];
    for (let next; !(next = await limited.read()).done; chunks.push(next.value)) {
      if ((size += next.value.length) > MOST_SHARED_BYTES) throw tooLong;
    }
    edits = JSON.parse(await new Blob(chunks).text());
  } catch (reason) {
    throw reason == tooLong ? tooLong : new Error("This link is damaged. It may have been cut short. Try: ask for it again.");
  }
  if (Object.keys(knownAmong(edits)).length != Object.keys(edits ?? [0]).length) {
    throw new Error("This link has a shader that the scene does not have. The scene may have changed since it was made.");
  }
  return edits;
}

// Packs bytes as text: for a browser's protocol, which carries only JSON, and for a capture page.
async function gzipBase64(blob) {
  const reader = new FileReader();
  reader.readAsDataURL(await new Response(blob.stream().pipeThrough(new CompressionStream("gzip"))).blob());
  await new Promise(resolve => reader.onloadend = resolve);
  return reader.result.slice(reader.result.indexOf(",") + 1);
}

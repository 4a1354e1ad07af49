// Packs bytes as text: for WebDriver, which carries only JSON, and slowly, and for a capture page.
async function gzipBase64(blob) {
  const reader = new FileReader();
  reader.readAsDataURL(await new Response(blob.stream().pipeThrough(new CompressionStream("gzip"))).blob());
  await new Promise(resolve => reader.onloadend = resolve);
  return reader.result.slice(reader.result.indexOf(",") + 1);
}

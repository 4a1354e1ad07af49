// Fetches the manifest and decodes its images. The page lists each file as a link that holds the file's names.

// Browsers refuse thousands of requests at once.
const PARALLEL_FETCHES = 16;

const progress = document.querySelector("progress");

async function fetchAssets(gl) {
  const waiting = document.querySelectorAll("#assets a").values();
  const files = new Map();
  progress.value = 0;
  await Promise.all(Array.from({ length: PARALLEL_FETCHES }, async () => {
    for (const link of waiting) {
      const bytes = await fetchBytes(link);
      const file = { bytes: () => bytes.slice(), ...await decodeImage(gl, bytes) };
      for (const name of link.children) files.set(name.textContent, file);
    }
  }));
  return files;
}

async function fetchBytes(link) {
  if (link.protocol == "file:") {
    throw new Problem("Opened as a file: browsers let a page read its shaders and textures only from a server.\n"
      + "Try: upload the whole folder, or run ./easel web with --serve or --single-file.");
  }
  try {
    const response = await fetch(link.href);
    if (!response.ok) throw "status " + response.status;
    const counted = response.body.pipeThrough(new TransformStream({
      transform(chunk, output) {
        progress.value += chunk.length;
        output.enqueue(chunk);
      },
    }));
    return new Int8Array(await new Response(counted).arrayBuffer());
  } catch (reason) {
    throw new Problem(`Missing file: could not fetch "${link.firstChild.textContent}" (${reason}).\n`
      + "Try: upload the whole folder, with its assets, and reload.");
  }
}

// The texels come back through WebGL, since a 2D canvas would premultiply them and lose color under low alpha.
async function decodeImage(gl, bytes) {
  const signature = (bytes[0] & 255) << 8 | bytes[1] & 255;
  if (signature != 0x8950 && signature != 0xFFD8) return { fault: "is not a PNG or JPEG image" };
  const blob = new Blob([bytes]);
  // Safari premultiplies a bitmap whatever it is told, so a PNG needs an <img>, if the host's security policy allows one.
  const image = signature == 0x8950 && await imageElement(blob)
    || await createImageBitmap(blob, { premultiplyAlpha: "none", colorSpaceConversion: "none" }).catch(() => null);
  if (!image) return { fault: "is an image that the browser cannot decode" };
  const { width, height } = image;
  const limit = gl.getParameter(gl.MAX_TEXTURE_SIZE);
  if (width > limit || height > limit) return { fault: `is ${width}x${height}, and this GPU's limit is ${limit}` };

  const rgba = new Int8Array(4 * width * height);
  const texture = gl.createTexture();
  const framebuffer = gl.createFramebuffer();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, image);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(rgba.buffer));
  // Deleting them also unbinds them.
  gl.deleteFramebuffer(framebuffer);
  gl.deleteTexture(texture);
  image.close?.();
  return { fault: null, width, height, rgba: () => rgba.slice() };
}

// Not decode(), which fails once many large images are being decoded at a time.
function imageElement(blob) {
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  return new Promise(resolve => {
    image.onload = () => resolve(image);
    image.onerror = () => resolve(null);
  }).finally(() => URL.revokeObjectURL(image.src));
}

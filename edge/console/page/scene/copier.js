// Without a GPU, a WebGL canvas in the page blocks the page's thread, and so the stop, while each frame is drawn.
// So frames are drawn out of sight, and copied in once they are finished.

const POLL_MS = 8;

export async function copyFrame(gl, canvas) {
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
  const [buffer, rowBytes] = [gl.createBuffer(), 4 * width];
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
  gl.bufferData(gl.PIXEL_PACK_BUFFER, rowBytes * height, gl.STREAM_READ);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, 0);
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  while (gl.clientWaitSync(fence, 0, 0) === gl.TIMEOUT_EXPIRED) await pause(POLL_MS);
  const upsideDown = new Uint8Array(rowBytes * height);
  gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, upsideDown);
  gl.deleteSync(fence);
  gl.deleteBuffer(buffer);
  await pause(0);
  const image = new ImageData(width, height);
  for (let row = 0; row < height; row++) {
    image.data.set(upsideDown.subarray(row * rowBytes, (row + 1) * rowBytes), (height - 1 - row) * rowBytes);
  }
  Object.assign(canvas, { width, height }).getContext("2d").putImageData(image, 0, 0);
}

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

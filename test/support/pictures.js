// Pictures, and the ways in which a reviewer hands them to the page.

/** A real JPEG with a comment in it. With `noise` it hardly compresses. */
export async function photo(page, width, height, noise = false) {
  const url = await page.evaluate(
    ([width, height, noise]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const pixels = new ImageData(width, height);
      let seed = 1;
      for (let at = 0; at < pixels.data.length; at++) {
        seed = Math.imul(seed, 1103515245) + 12345;
        pixels.data[at] = noise && at % 4 < 3 ? seed >>> 24 : 255;
      }
      canvas.getContext('2d').putImageData(pixels, 0, 0);
      return canvas.toDataURL('image/jpeg', 1);
    },
    [width, height, noise],
  );
  const bytes = Buffer.from(url.split(',')[1], 'base64');
  const buffer = Buffer.concat([
    bytes.subarray(0, 2),
    Buffer.from('\xff\xfe\x00\x06home', 'latin1'),
    bytes.subarray(2),
  ]);
  return { name: 'photo.jpg', mimeType: 'image/jpeg', buffer };
}

export async function choose(page, button, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button.click()]);
  await chooser.setFiles(files);
}

export function hand(element, way, { name, mimeType, buffer }) {
  return element.evaluate(
    (target, [way, name, type, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], name, { type }));
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      target.dispatchEvent(way === 'paste' ? new ClipboardEvent(way, options) : new DragEvent(way, options));
    },
    [way, name, mimeType, [...buffer]],
  );
}

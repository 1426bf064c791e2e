import jsQR from "jsqr";

/** Reads the QR code from a picture of the screen, as a camera would. @param {import("@playwright/test").Page} page */
export async function scan(page) {
  const png = await page.getByRole("img", { name: /QR/ }).screenshot();
  const { data, width, height } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height);
    return { data: btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join("")), width, height };
  }, [...png]);
  return jsQR(new Uint8ClampedArray(Buffer.from(data, "base64")), width, height)?.data;
}

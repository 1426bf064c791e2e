import { inflateSync } from "node:zlib";
import { button, expect, expectNoAxe, test } from "./support/index.js";

/** Each game's pieces, and their width in millimetres. */
const SETS = {
  "terni-lapilli": [6, 20],
  rota: [6, 20],
  achi: [6, 20],
  "nine-holes": [6, 20],
  "tic-tac-toe": [9, 25],
  "aadu-puli": [18, 16],
  brainvita: [32, 15],
};

async function show(page, slug) {
  await page.goto(`./#/print/${slug}`);
  await expect(page.locator("nav [aria-current]")).toHaveAttribute("href", `#/print/${slug}`);
}

/** The width on paper, in whole millimetres, of each path that a PDF strokes. */
function strokedWidths(pdf) {
  const streams = [...pdf.toString("latin1").matchAll(/FlateDecode[^>]*>> stream\n(.*?)\nendstream/gs)];
  const drawing = streams.map(([, data]) => inflateSync(Buffer.from(data, "latin1")).toString("latin1")).find((text) => /\bcm\n/.test(text));
  const [scales, widths] = [[25.4 / 72], []];
  let xs = [];
  for (const line of drawing.split("\n")) {
    const words = line.split(" ");
    const operator = words.pop();
    if (operator === "q") scales.push(scales.at(-1));
    else if (operator === "Q") scales.pop();
    else if (operator === "cm") scales.push(scales.pop() * words[0]);
    else if (["m", "l", "c"].includes(operator)) xs.push(words.at(-2) * scales.at(-1));
    else {
      if (operator === "S" && xs.length) widths.push(Math.round(Math.max(...xs) - Math.min(...xs)));
      if (operator !== "h") xs = [];
    }
  }
  return widths;
}

for (const locale of ["en", "es", "it", "ta"]) {
  test.describe(locale, () => {
    test.use({ locale, colorScheme: "dark", viewport: { width: 360, height: 640 } });

    test("every game is one page of A4 and of Letter, at true size", async ({ page }) => {
      for (const [slug, [pieces, width]] of Object.entries(SETS)) {
        await show(page, slug);
        await expect(page.locator("html")).toHaveAttribute("lang", locale);
        await expect(page.locator(".cut-out")).toHaveCount(pieces);
        for (const format of ["A4", "Letter"]) {
          const pdf = await page.pdf({ format });
          expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), `${slug} on ${format}`).toHaveLength(1);
          const widths = strokedWidths(pdf);
          expect(widths.filter((each) => each === width), `${slug} on ${format}`).toHaveLength(pieces);
          if (pieces < 10) expect(widths, `${slug} on ${format}`).toContain(140);
        }
      }
    });
  });
}

test("a game is chosen and printed from a phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.addInitScript(() => (window.print = () => (window.printed = true)));
  await show(page, "rota");
  await page.getByRole("link", { name: "Brainvita" }).click();
  await expect(page.locator(".paper")).toContainText("Jump a marble");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectNoAxe(page);
  await button(page, "Print").click();
  expect(await page.evaluate(() => window.printed)).toBe(true);
});

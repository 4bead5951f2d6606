// Plays a scenario on the built site. The extra step `shot FILE` saves a picture, and `size 360x720`,
// `dark` and `light` change the window, and `download LABEL = FILE` saves what a button hands out.
//
//     node web/tests/screenshot.js 'press Play a friend; press Start; tap c3; wait 999; shot board.png' [LANGUAGE]

import { Visitor, launch } from "./chromium.js";
import { Host } from "./host.js";
import { play } from "./scenario.js";

const [script = "", locale = "en"] = process.argv.slice(2);
const [host, browser] = [await Host.start(), await launch()];
try {
  const visitor = await Visitor.arrive(browser, { locale, deviceScaleFactor: 1.5 });
  const { page } = visitor;
  await play(visitor, host.url, script.replaceAll("; ", "\n"), {
    async shot(path) {
      await page.mouse.move(0, 0);
      await page.screenshot({ path, animations: "disabled" });
    },
    async download(rest) {
      const [label = "", path = ""] = rest.split(" = ");
      await (await Promise.all([page.waitForEvent("download"), visitor.press(label)]))[0].saveAs(path);
    },
    size: (size) => page.setViewportSize({ width: parseInt(size), height: Number(size.split("x")[1]) }).then(() => page.screenshot()),
    dark: () => page.emulateMedia({ colorScheme: "dark" }).then(() => page.screenshot()),
    light: () => page.emulateMedia({ colorScheme: "light" }).then(() => page.screenshot()),
  });
} finally {
  await browser.close();
  host.stop();
}

// Flags, as Preact and Vue really set them.

import { build } from "esbuild";
import { expect, test } from "./support/fixtures.js";

// Each with what its compiler makes of a bare flag.
for (const [name, bare] of [
  ["preact", true],
  ["vue", ""],
]) {
  test(`in ${name}, a bare flag is on, and a false or absent one is off`, async ({
    post,
    page,
  }) => {
    const { outputFiles } = await build({
      stdin: {
        contents: `import { h, render } from "${name}";
          window.show = (props) => render(h("knight-moves", props), document.querySelector("#app"));`,
        resolveDir: ".",
      },
      bundle: true,
      write: false,
    });
    await post('<knight-moves panels="none"></knight-moves><div id="app"></div>');
    await page.addScriptTag({ content: outputFiles[0].text });
    const shown = (props) =>
      page.evaluate(async (given) => {
        window.show({ speed: 0.01, ...given });
        const figure = document.querySelector("#app knight-moves");
        await figure.ready;
        return [figure.autoplay, figure.snapshot.playing];
      }, props);
    for (const props of [{ autoplay: false }, { autoplay: undefined }, { autoplay: false }, {}])
      expect(await shown(props)).toEqual([false, false]);
    expect(await shown({ autoplay: bare })).toEqual([true, true]);
    expect((await shown({}))[0]).toBe(false);
  });
}

/** MathJax as a long-lived process: one JSON line of formulas in, one JSON line of SVG and MathML out. */
import { createInterface } from "node:readline";
import process from "node:process";
import { mathjax } from "@mathjax/src/js/mathjax.js";
import { liteAdaptor } from "@mathjax/src/js/adaptors/liteAdaptor.js";
import type { LiteElement } from "@mathjax/src/js/adaptors/lite/Element.js";
import type { MmlNode } from "@mathjax/src/js/core/MmlTree/MmlNode.js";
import { SerializedMmlVisitor } from "@mathjax/src/js/core/MmlTree/SerializedMmlVisitor.js";
import { RegisterHTMLHandler } from "@mathjax/src/js/handlers/html.js";
import { TeX } from "@mathjax/src/js/input/tex.js";
import "@mathjax/src/js/input/tex/ams/AmsConfiguration.js";
import "@mathjax/src/js/input/tex/base/BaseConfiguration.js";
import "@mathjax/src/js/input/tex/boldsymbol/BoldsymbolConfiguration.js";
import { SVG } from "@mathjax/src/js/output/svg.js";
import { MathJaxTexFont } from "@mathjax/mathjax-tex-font/js/svg.js";

const adaptor = liteAdaptor();
RegisterHTMLHandler(adaptor);
// Without `noundefined`, and with errors thrown, bad TeX stops the build instead of being drawn in red.
const input = new TeX({
  packages: ["base", "ams", "boldsymbol"],
  formatError: (_: unknown, error: Error) => {
    throw error;
  },
});
const page = mathjax.document("", {
  InputJax: input,
  OutputJax: new SVG({ fontData: MathJaxTexFont, fontCache: "none", linebreaks: { inline: true } }),
});
const visitor = new SerializedMmlVisitor();
let mathml = "";
input.postFilters.add((parsed) => {
  mathml = visitor.visitTree((parsed as { data: { root: MmlNode } }).data.root);
}, 100); // after MathJax's own filters

function typeset([tex, display]: [string, boolean]) {
  try {
    input.reset(); // each formula stands alone, so an earlier one's \label is forgotten
    const svg = adaptor.serializeXML(page.convert(tex, { display }) as LiteElement);
    return { svg, mathml };
  } catch (error) {
    return { error: error instanceof RangeError ? "it is nested too deeply" : (error as Error).message };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(JSON.parse(line).map(typeset)));
}

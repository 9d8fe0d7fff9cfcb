/** MathJax as a long-lived process: one JSON line of formulas in, one JSON line of SVG and MathML out. */
import { createInterface } from "node:readline";
import process from "node:process";
import { mathjax } from "@mathjax/src/js/mathjax.js";
import { liteAdaptor } from "@mathjax/src/js/adaptors/liteAdaptor.js";
import type { LiteElement } from "@mathjax/src/js/adaptors/lite/Element.js";
import { STATE } from "@mathjax/src/js/core/MathItem.js";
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
const page = mathjax.document("", {
  // Without `noundefined`, and with errors thrown, bad TeX stops the build instead of being drawn in red.
  InputJax: new TeX({
    packages: ["base", "ams", "boldsymbol"],
    formatError: (_: unknown, error: Error) => {
      throw error;
    },
  }),
  OutputJax: new SVG({ fontData: MathJaxTexFont, fontCache: "none", linebreaks: { inline: true } }),
});
const visitor = new SerializedMmlVisitor();

function typeset([tex, display]: [string, boolean]) {
  try {
    return {
      mathml: visitor.visitTree(page.convert(tex, { display, end: STATE.CONVERT }) as MmlNode),
      svg: adaptor.serializeXML(page.convert(tex, { display }) as LiteElement),
    };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(JSON.parse(line).map(typeset)));
}

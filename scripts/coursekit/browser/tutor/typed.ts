/** Reads a typed answer as exact numbers. The text is parsed into a tree and never run as code. */
import Fraction from "fraction.js";
import jsep from "jsep";

export const LONGEST = 200;
const LARGEST_POWER = 30, LONGEST_DIGITS = 300;

/** Its message tells the student what to type. */
export class Unreadable extends Error {
  constructor(message: string, readonly dividesByZero = false) {
    super(message);
  }
}

const UNITS =
  /(?<=[\d)])\s*(?:units?|dollars?|pounds?|marks?|columns?|dummies|\(?(?:to )?\d\s?(?:d\.?p|s\.?f)\.?\)?|[$£€])$/;

/** The part that holds the value: in "b1 = 6/10 = 0.6." it is 0.6. */
function valuePart(text: string): string {
  return text.toLowerCase()
    .replace(/(\d)([¼-¾⅐-⅞])/g, "$1 $2").replace(/⁻?[⁰¹²³⁴-⁹]+/g, "^($&)")
    .normalize("NFKC").replace(/\p{Cf}/gu, "").replace(/[−‐-―]/g, "-")
    .split(/[=≈~]|(?<!\d):|(?<=\p{L}\d):|\b(?:is|about|approx\w*\.?)\s/u).at(-1)!
    .trim().replace(/(?<=[^.,;])[.,;]$/, "").replace(UNITS, "").replace(/^(-?)\s*[$£€]/, "$1");
}

/** A comma may mark decimals or thousands. Where it could be either, both readings come back. */
function commaReadings(text: string): string[] {
  const plain = text
    .replace(/(?<![\d.,/])\d{1,3}(?:[ '’]\d{3})+(?![\d/])/g, (digits) => digits.replace(/\D/g, ""))
    .replace(/\d{1,3}(?:\.\d{3})+,\d+/g, (digits) => digits.replaceAll(".", "").replace(",", "."));
  const grouped = /(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])/g;
  const asDecimals = (digits: string) => digits.replace(/,(?=\d)/g, ".");
  const thousands = asDecimals(plain.replace(grouped, (digits) => digits.replaceAll(",", "")));
  const isSurelyThousands = /,000|,\d{3}[.,]/.test(plain);
  return isSurelyThousands ? [thousands] : [...new Set([thousands, asDecimals(plain)])];
}

function expression(text: string): string {
  return text
    .replace(/[⁄∕÷]/g, "/").replace(/(?<=[\d)])\s*[x×·⋅]\s*(?=[-\d(.√s])/g, "*").replace(/[[{]/g, "(").replace(
      /[\]}]/g,
      ")",
    )
    .replace(/(?<![\d.^/])(\d+)(?:\s+and)?\s+(\d+\s*\/\s*\d+)/g, "($1+$2)")
    .replace(/([\d.]+)\s*(?:%|per ?cent)/g, "($1/100)")
    .replace(/(?:√|sqrt|root)\s*([\d.]+)/g, "sqrt($1)").replace(/(?:√|sqrt|root)\s*/g, "sqrt")
    .replace(/(?<=[\d)])\s*(?=\(|sqrt)/g, "*").replaceAll("^", "**")
    // jsep drops brackets from its tree, and (-2)^2 must stay different from -2^2.
    .replace(/(?<!sqrt)\(/g, "group(");
}

function root(value: Fraction): Fraction {
  if (value.lt(0)) throw new Unreadable("A negative number has no square root.");
  if (!(value.valueOf() < 1e40)) throw new Unreadable("That number is too large.");
  return new Fraction(Math.sqrt(value.valueOf()).toFixed(12));
}

function power(base: Fraction, exponent: Fraction): Fraction {
  if (exponent.equals("1/2")) return root(base);
  const digits = `${base.n}${base.d}`.length * exponent.abs().valueOf();
  if (exponent.d !== 1n || exponent.abs().gt(LARGEST_POWER) || digits > LONGEST_DIGITS) {
    throw new Unreadable("Use a small whole-number power, or sqrt for a root.");
  }
  return exponent.lt(0) ? quotient(new Fraction(1), base.pow(exponent.neg())) : base.pow(exponent);
}

function quotient(top: Fraction, bottom: Fraction): Fraction {
  if (bottom.equals(0)) throw new Unreadable("That is a division by zero, which has no value.", true);
  return top.div(bottom);
}

function valueOf(tree: jsep.Expression): Fraction {
  const node = tree as jsep.CoreExpression;
  if (node.type === "Literal" && typeof node.value === "number") {
    const [digits, exponent = "0"] = node.raw.split("e");
    return new Fraction(`0${digits}`.replace(/\.$/, "")).mul(power(new Fraction(10), new Fraction(exponent)));
  }
  if (node.type === "UnaryExpression" && "+-".includes(node.operator)) {
    return valueOf(node.argument).mul(node.operator === "-" ? -1 : 1);
  }
  if (node.type === "CallExpression" && node.arguments.length === 1) {
    if (node.callee.name === "group") return valueOf(node.arguments[0]);
    if (node.callee.name === "sqrt") return root(valueOf(node.arguments[0]));
  }
  if (node.type === "BinaryExpression") {
    const left = node.left as jsep.CoreExpression;
    if (node.operator === "**" && left.type === "UnaryExpression") {
      return valueOf({ ...left, argument: { ...node, left: left.argument } });
    }
    const [a, b] = [valueOf(left), valueOf(node.right)];
    if (node.operator === "+") return a.add(b);
    if (node.operator === "-") return a.sub(b);
    if (node.operator === "*") return a.mul(b);
    if (node.operator === "/") return quotient(a, b);
    if (node.operator === "**") return power(a, b);
  }
  throw new SyntaxError();
}

/** Every value that the text could mean: nearly always just one. */
export function readings(text: string): Fraction[] {
  if (text.length > LONGEST) throw new Unreadable(`That is more than ${LONGEST} characters. Type just the answer.`);
  if (!text.trim()) throw new Unreadable("Type an answer here.");
  const part = valuePart(text);
  if (/^(undefined|infinity|inf|∞)$/.test(part)) throw new Unreadable("The answer is an ordinary number.", true);
  try {
    return commaReadings(part).map((reading) => valueOf(jsep(expression(reading))));
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable(`I could not read “${text}”. Type one number, such as 2.5, -3, 7/4 or sqrt(2).`);
  }
}

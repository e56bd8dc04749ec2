/** Finds the sentences in a catalogue of `src/text/en`, which is plain TypeScript, and words them as ICU messages. */
import ts from "typescript";
import type { Source } from "./source.ts";

/** A string, a template or a call of `plural` that an entry of a catalogue yields. */
export interface Sentence extends Source {
  node: ts.Expression;
  /** The code that gives each placeholder its value. */
  values: Map<string, string>;
  /** The entry that holds it, unless that is a function. */
  constant?: ts.PropertyAssignment;
}

/** What these functions make of a value, for the translator's note. A placeholder is named after that value. */
const FORMATS: Record<string, string> = {
  and: "one or more, as in “3, 4 and 5”",
  or: "one or more, as in “3, 4 or 5”",
  percent: "a percentage, with its sign",
  chance: "a percentage, with its sign",
  signed: "a percentage, with + or −",
  fileSize: "a size, with its unit",
  date: "a date",
  dateAndTime: "a date and a time",
  ago: "a time, as in “5 minutes ago”",
};

type Text = ts.StringLiteralLike | ts.TemplateExpression;

const isText = (node: ts.Node): node is Text => ts.isStringLiteralLike(node) || ts.isTemplateExpression(node);
const callee = (node: ts.Node): string => (ts.isCallExpression(node) ? node.expression.getText() : "");

function refuse(node: ts.Node, problem: string): never {
  const file = node.getSourceFile();
  throw new Error(`${file.fileName}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}: ${problem}`);
}

/** Whether this is handed out as it is, and not compared, or passed to a function. */
function isYielded(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isPropertyAssignment(parent) || ts.isVariableDeclaration(parent)) return parent.initializer === node;
  if (ts.isArrowFunction(parent) || ts.isReturnStatement(parent) || ts.isArrayLiteralExpression(parent)) return true;
  if (ts.isConditionalExpression(parent)) return parent.condition !== node && isYielded(parent);
  const isFallback = ts.isBinaryExpression(parent) && parent.operatorToken.kind === ts.SyntaxKind.QuestionQuestionToken;
  return (isFallback || ts.isParenthesizedExpression(parent)) && isYielded(parent);
}

function nameOf(value: ts.Expression): string {
  if (ts.isIdentifier(value)) return value.text;
  if (ts.isPropertyAccessExpression(value)) return value.name.text === "length" ? "count" : value.name.text;
  if (ts.isPrefixUnaryExpression(value)) return nameOf(value.operand);
  if (!ts.isCallExpression(value)) refuse(value, "give this value a name, which its placeholder can bear");
  const [first] = value.arguments;
  return nameOf(first && callee(value) in FORMATS ? first : value.expression);
}

/** One sentence as an ICU message, with what its placeholders stand for. */
function word(node: ts.Expression): { english: string; values: Map<string, string>; notes: string[] } {
  const values = new Map<string, string>();
  const notes = new Set<string>();

  function placeholder(value: ts.Expression): string {
    const [name, code] = [nameOf(value), value.getText()];
    if ((values.get(name) ?? code) !== code) refuse(value, `two values would both be called {${name}}`);
    values.set(name, code);
    if (callee(value) in FORMATS) notes.add(`{${name}} is ${FORMATS[callee(value)]}.`);
    return name;
  }

  function hole(value: ts.Expression, count?: ts.Expression): string {
    // A number reaches the translation unformatted, so that it can choose a plural form where English has none.
    const [plain] = ts.isCallExpression(value) && callee(value) === "number" ? value.arguments : [];
    if ((plain ?? value).getText() === count?.getText()) return "#";
    return plain ? `{${placeholder(plain)}, number}` : `{${placeholder(value)}}`;
  }

  function text(node: ts.Node, count?: ts.Expression): string {
    if (!isText(node)) refuse(node, "a plural form must be a string or a template");
    if (!ts.isTemplateExpression(node)) return node.text;
    return node.head.text + node.templateSpans.map((span) => hole(span.expression, count) + span.literal.text).join("");
  }

  function plural({ arguments: [count, forms] }: ts.CallExpression): string {
    if (!count || !forms || !ts.isObjectLiteralExpression(forms)) refuse(node, "write out the forms of this plural");
    const worded = forms.properties
      .filter(ts.isPropertyAssignment)
      .map(({ name, initializer }) => `${name.getText()} {${text(initializer, count)}}`);
    return `{${placeholder(count)}, plural, ${worded.join(" ")}}`;
  }

  const english = ts.isCallExpression(node) ? plural(node) : text(node);
  return { english, values, notes: [...notes] };
}

/** The keys that lead to a sentence, and the doc comments on the way. An exported constant goes by its file's name. */
function place(node: ts.Node): { keys: string[]; comments: string[] } {
  const [keys, comments]: [string[], string[]] = [[], []];
  for (let at = node; at.parent; at = at.parent) {
    if (ts.isArrayLiteralExpression(at.parent)) keys.unshift(String(at.parent.elements.indexOf(at as never) + 1));
    if (!ts.isPropertyAssignment(at) && !ts.isVariableDeclaration(at)) continue;
    comments.unshift(...ts.getJSDocCommentsAndTags(at).map((doc) => ts.getTextOfJSDocComment(doc.comment) ?? ""));
    const isExported = ts.isVariableDeclaration(at) && ts.getCombinedModifierFlags(at) & ts.ModifierFlags.Export;
    if (!isExported || keys.length === 0) keys.unshift(at.name.getText().replaceAll('"', ""));
  }
  return { keys, comments };
}

/** Every sentence of the catalogue `name`, in the order of its code. */
export function readCatalogue(name: string, code: string): Sentence[] {
  const found: Sentence[] = [];

  function visit(node: ts.Node): void {
    const isSentence = callee(node) === "plural" || (isText(node) && node.getWidth() > 2 && isYielded(node));
    if (!isSentence) return ts.forEachChild(node, visit);
    const holder =
      ts.findAncestor(node, (at) => ts.isFunctionLike(at) || ts.isPropertyAssignment(at)) ??
      refuse(node, "text must be in an object or a function, or it could not follow the language");
    const { keys, comments } = place(node);
    const { notes, ...worded } = word(node as ts.Expression);
    found.push({
      ...worded,
      id: [name, ...keys].join("."),
      note: [...comments, ...notes].join("\n"),
      node: node as ts.Expression,
      constant: ts.isPropertyAssignment(holder) ? holder : undefined,
    });
  }
  visit(ts.createSourceFile(`${name}.ts`, code, ts.ScriptTarget.Latest, true));

  // An entry that chooses among sentences numbers them.
  return found.map((sentence) => {
    const kin = found.filter(({ id }) => id === sentence.id);
    return kin.length > 1 ? { ...sentence, id: `${sentence.id}#${kin.indexOf(sentence) + 1}` } : sentence;
  });
}

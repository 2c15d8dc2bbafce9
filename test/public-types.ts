// Follows each public name in the built declarations to the types that a user meets through it.
import { relative } from 'node:path';
// TypeScript 7 has no API for this, and the schema generator comes with an earlier compiler that has.
import { ts } from 'ts-json-schema-generator';

const refersTo = (node, names) =>
  ts.isTypeReferenceNode(node) && names.includes((node.typeName.right ?? node.typeName).text);

/** These take members from a type, so a user never meets that type's name. */
const copiesMembers = (node) =>
  ts.isIndexedAccessTypeNode(node) || ts.isTypeQueryNode(node) || refersTo(node, ['Pick', 'Omit']);

/** A valibot schema stands for plain data. Its own types are not seen. */
const isSchema = (node) => ts.isTypeReferenceNode(node) && node.typeName.left?.text === 'v';

const isOurs = (node) => !node.getSourceFile().fileName.includes('node_modules');

/** `names` lists what each entry exports, and `unexported` the types that they use and none exports. */
export function publicApi(entries) {
  const program = ts.createProgram(entries, { strict: true, module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const original = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const lists = entries.map((entry) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry))),
  );
  const exported = new Set(lists.flat().map(original));
  const unexported = new Set();
  const seen = new Set();
  const isNew = (thing) => !seen.has(thing) && seen.add(thing);

  /** Only the members that a type really has, after `extends`, `Pick` and `Omit`. */
  function visitMembers(type) {
    if (!isNew(type)) return;
    if (type.isUnion()) return type.types.forEach(visitMembers);
    const members = type.getProperties().flatMap(({ declarations = [] }) => declarations);
    const calls = [...type.getCallSignatures(), ...type.getConstructSignatures()].flatMap(
      ({ declaration }) => declaration ?? [],
    );
    [...members, ...calls].filter(isOurs).forEach(visitNode);
  }

  function visitSymbol(symbol) {
    if (!isNew(symbol)) return;
    for (const node of symbol.declarations) if (ts.isTypeAliasDeclaration(node)) visitNode(node.type);
    if (symbol.flags & ts.SymbolFlags.Type) visitMembers(checker.getDeclaredTypeOfSymbol(symbol));
    if (symbol.flags & ts.SymbolFlags.Value) visitMembers(checker.getTypeOfSymbol(symbol));
  }

  function visitNode(node) {
    if (isSchema(node)) return;
    if (copiesMembers(node)) return visitMembers(checker.getTypeFromTypeNode(node));
    const name = ts.isTypeReferenceNode(node) ? node.typeName : ts.isImportTypeNode(node) && node.qualifier;
    const symbol = name && original(checker.getSymbolAtLocation(name));
    const [declaration] = symbol?.declarations ?? [];
    if (declaration && isOurs(declaration) && !ts.isTypeParameterDeclaration(declaration)) {
      // A generic that its own file keeps private only computes other types.
      const isHelper =
        declaration.typeParameters && !(ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Export);
      if (!exported.has(symbol) && !isHelper)
        unexported.add(`${symbol.name} in ${relative('.', declaration.getSourceFile().fileName)}`);
      visitSymbol(symbol);
    }
    ts.forEachChild(node, (child) => void visitNode(child));
  }

  exported.forEach(visitSymbol);
  const nameOf = (symbol) =>
    original(symbol).flags & ts.SymbolFlags.Value ? symbol.name : `type ${symbol.name}`;
  return { names: lists.map((list) => list.map(nameOf).sort()), unexported: [...unexported].sort() };
}

import {
  type CompletedConfig,
  createFormatter,
  createParser,
  createProgram,
  DEFAULT_CONFIG,
  type Definition,
  ObjectType,
  SchemaGenerator,
  StringType,
  type SubNodeParser,
  ts,
} from 'ts-json-schema-generator';

export type Definitions = Record<string, Definition>;

const config: CompletedConfig = {
  ...DEFAULT_CONFIG,
  path: 'src/service/protocol.ts',
  skipTypeCheck: true,
  // Later releases add members, and a reader of today's schema must not refuse them.
  additionalProperties: true,
};

const anyObject = new ObjectType('any-object', [], [], true);

const program = createProgram(config);
const standIns: Record<string, SubNodeParser['createType']> = {
  // Later releases add rules too.
  RuleId: () => new StringType(),
  // A Report repeats these as they came, however a gateway has bent them.
  ApiCitation: () => anyObject,
  Usage: () => anyObject,
  // It only tells TypeScript to allow more members.
  Open: (node, context) => parser.createType((node as ts.TypeReferenceNode).typeArguments[0], context),
};
const standInFor = (node: ts.Node) => ts.isTypeReferenceNode(node) && standIns[node.typeName.getText()];

/** The declared type of `Type['member']`. Inside `Type` itself, the generator would take it for the whole. */
function memberOf({ objectType, indexType }: ts.IndexedAccessTypeNode): ts.TypeNode | undefined {
  const member = program
    .getTypeChecker()
    .getTypeFromTypeNode(objectType)
    .getProperty(indexType.getText().slice(1, -1));
  return (member?.valueDeclaration as ts.PropertySignature | undefined)?.type;
}

const parser = createParser(program, config, (chain) =>
  chain
    .addNodeParser({
      supportsNode: (node) => Boolean(standInFor(node)),
      createType: (node, context) => standInFor(node)(node, context),
    })
    .addNodeParser({
      supportsNode: (node) => ts.isIndexedAccessTypeNode(node) && Boolean(memberOf(node)),
      createType: (node: ts.IndexedAccessTypeNode, context) => parser.createType(memberOf(node), context),
    }),
);

/** JSON Schemas of these types and of all that they name. Comments become descriptions. */
export function definitionsOf(types: string[]): Definitions {
  const generator = new SchemaGenerator(program, parser, createFormatter(config), config);
  const all = Object.assign({}, ...types.map((type) => generator.createSchema(type).definitions));
  // A shape with no name gets one from its place in the file, which any edit would change.
  const isNamed = (name: string): boolean => !name.startsWith('def-');
  const named = Object.fromEntries(Object.entries(all).filter(([name]) => isNamed(name)));
  const inline = (value: unknown): Definitions =>
    withReferences(value, (name) => (isNamed(name) ? { $ref: `#/definitions/${name}` } : inline(all[name])));
  return inline(named);
}

/** A copy in which `replace` gives what stands for each reference. */
export function withReferences<T>(value: unknown, replace: (name: string) => object): T {
  return JSON.parse(JSON.stringify(value), (_key, each) => {
    if (!each?.$ref) return each;
    const { $ref, ...rest } = each;
    return { ...replace(decodeURIComponent($ref.split('/').at(-1))), ...rest };
  });
}

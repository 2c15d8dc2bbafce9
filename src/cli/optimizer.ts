/** A shorter run ends before V8 optimises anything. */
const AFTER_MS = 150;
/** V8 complains of a flag that it does not know, and these were tried up to this Node. */
const NEWEST_NODE = 24;

/**
 * Has V8 inline less, for a run that checks many answers. The checks are hundreds of small functions with callbacks,
 * and compiling them into one another takes longer than it saves. The flags hold for the whole process, so only the
 * command sets them. It waits, since a change of flags voids the cached code of every module that loads after it.
 */
export function inlineLess(): void {
  if (Number.parseInt(process.versions.node, 10) > NEWEST_NODE) return;
  setTimeout(async () => {
    const { setFlagsFromString } = await import('node:v8');
    setFlagsFromString('--no-turbo-inline-array-builtins');
    setFlagsFromString('--max-inlined-bytecode-size-cumulative=300');
  }, AFTER_MS).unref();
}

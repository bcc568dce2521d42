// Runs one tool of the compiler's package. The site's build uses it too.
import { Exit, runLLVM, type Tree } from "@yowasp/clang";

/** Files by their paths. */
export type Contents = Record<string, string | Uint8Array>;

export async function loadTools(): Promise<void> {
  await runLLVM(undefined, {}, { fetchProgress: () => undefined });
}

export function joined(chunks: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

function treeOf(files: Contents): Tree {
  const root: Tree = {};
  for (const [path, content] of Object.entries(files)) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) folder = (folder[name] ??= {}) as Tree;
    folder[names[names.length - 1]] = content;
  }
  return root;
}

/** `product` is missing if it failed. It comes by standard output, since the package copies a whole file at every write. */
export function runTool(words: string[], files: Contents): { product?: Uint8Array<ArrayBuffer>; messages: string } {
  const [output, messages]: Uint8Array[][] = [[], []];
  const into = (chunks: Uint8Array[]) => (bytes: Uint8Array | null) => void (bytes && chunks.push(bytes.slice()));
  let product;
  try {
    const options = { synchronously: true, decodeASCII: false, stdout: into(output), stderr: into(messages) };
    runLLVM([...words, "-o", "-"], treeOf(files), options);
    product = joined(output);
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
  }
  return { product, messages: new TextDecoder().decode(joined(messages)) };
}

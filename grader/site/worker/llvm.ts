// Runs one tool of the compiler's package. The site's build uses it too.
import { Exit, runLLVM, type Tree } from "@yowasp/clang";

export interface ToolResult {
  /** Null if it failed. */
  files: Tree | null;
  output: Uint8Array<ArrayBuffer>;
  messages: string;
}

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

export function treeOf(files: Record<string, string | Uint8Array>): Tree {
  const root: Tree = {};
  for (const [path, content] of Object.entries(files)) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) folder = (folder[name] ??= {}) as Tree;
    folder[names[names.length - 1]] = content;
  }
  return root;
}

/** Large results should go to standard output: the package copies a whole file at every write. */
export function runTool(words: string[], files: Tree): ToolResult {
  const [output, messages]: Uint8Array[][] = [[], []];
  const into = (chunks: Uint8Array[]) => (bytes: Uint8Array | null) => void (bytes && chunks.push(bytes.slice()));
  let written: Tree | null = null;
  try {
    const options = { synchronously: true, decodeASCII: false, stdout: into(output), stderr: into(messages) };
    written = runLLVM(words, files, options) as Tree;
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
  }
  return { files: written, output: joined(output), messages: new TextDecoder().decode(joined(messages)) };
}

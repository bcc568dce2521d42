// The judge, and the host's half of what it asks for. judge/bridge.hpp is the other side.
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import createJudge, { type JudgeModule } from "judge-module";
import { messageOf, type Reply, type Request } from "../protocol";
import { loadAsset, loadJson } from "./assets";
import { compile, type Job } from "./compiler";
import { chooseFiles, listArchive, readFile } from "./files";
import { loadStudent, type Play } from "./student";

type FromJudge =
  | ({ op: "compile" } & Job)
  | { op: "play"; id: number; tests: string; scenario: string; options: number[] }
  | { op: "free" | "readFile" | "listArchive"; id: number }
  | { op: "sha256"; text: string }
  | Reply;

let judge: JudgeModule;
/** For the request that is being answered. Until the first, only the setting up can reply. */
let listener = (reply: Reply): void => {
  if (reply.op === "failed") throw new Error(reply.reason);
};
/** By id. Each takes the exercise whose test.cpp is to run, or "". A build that has been freed leaves a gap. */
const builds: ((tests: string) => Play)[] = [];

/** Text and bytes are sent as they are, and anything else as JSON. */
function send(message: unknown): void {
  const bytes =
    message instanceof Uint8Array
      ? message
      : new TextEncoder().encode(typeof message === "string" ? message : JSON.stringify(message));
  const at = judge._nqlabMailbox(bytes.length);
  judge.HEAPU8.set(bytes, at);
}

function serve(message: FromJudge): unknown {
  switch (message.op) {
    case "compile": {
      const { module, withTests, ...result } = compile(message);
      if (!module || !withTests) return result;
      const plays: Record<string, Play> = { "": loadStudent(module) };
      return { ...result, id: builds.push((tests) => (plays[tests] ??= loadStudent(withTests(tests)))) - 1 };
    }
    case "play":
      return builds[message.id](message.tests)(message.scenario, message.options);
    case "free":
      return delete builds[message.id];
    case "listArchive":
      return listArchive(message.id);
    case "readFile":
      return readFile(message.id);
    case "sha256":
      return bytesToHex(sha256(message.text));
    default:
      return listener(message);
  }
}

/** Says whether it worked. If not, the reply is the reason, which the judge reports. */
function onMessage(text: number, size: number): boolean {
  const message: FromJudge = JSON.parse(new TextDecoder().decode(judge.HEAPU8.subarray(text, text + size)));
  try {
    send(serve(message));
    return true;
  } catch (error) {
    if (message.op === "compile") send(`the compiler stopped: ${error}`);
    else if (message.op === "readFile" || message.op === "listArchive") send(messageOf(error));
    else throw error;
    return false;
  }
}

export async function loadJudge(): Promise<void> {
  const [wasmBinary, lab] = await Promise.all([loadAsset("judge.wasm"), loadJson<object>("lab.json")]);
  judge = await createJudge({ wasmBinary, onMessage });
  send({ op: "setUp", ...lab });
  judge._nqlabAnswer();
}

/** `onReply` has been given the answer when this returns. */
export function ask(request: Request, onReply: typeof listener): void {
  listener = onReply;
  send({ ...request, entries: chooseFiles(request.op === "open" ? request.files : []) });
  judge._nqlabAnswer();
}

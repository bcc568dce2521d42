// What Emscripten makes of judge/. build/site.ts points this name at it.
declare module "judge-module" {
  export interface JudgeModule {
    HEAPU8: Uint8Array;
    _nqlabAnswer(): void;
    _nqlabMailbox(size: number): number;
  }

  export default function createJudge(settings: {
    wasmBinary: Uint8Array;
    onMessage(text: number, size: number): boolean;
  }): Promise<JudgeModule>;
}

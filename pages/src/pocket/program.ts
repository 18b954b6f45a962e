// Fetching the program of the pocket's engine.
import { engineSize, ownFile } from '../app/site';

/** It is no Blob, since Android keeps a large one on its disk, which may be full. */
export type Program = Uint8Array<ArrayBuffer>;

export const programAddress: string = ownFile('snarl.wasm');

const cutOff = 'Snarl could not be fetched. It needs a signal the first time that it is opened.';
const notWhole = 'The site did not send the whole of Snarl. Try again later, or tell whoever put it up.';

function failForSignal(): never {
  throw new Error(cutOff);
}

/** Reports each part of the whole that has come. It throws an Error with a plain sentence. */
export async function fetchProgram(report: (part: number) => void): Promise<Program> {
  // Without this, a browser could go on using a file that it fetched while that was half uploaded.
  const response = await fetch(programAddress, { cache: 'no-cache' }).catch(failForSignal);
  if (!response.ok || !response.body) {
    throw new Error(notWhole);
  }
  const program = new Uint8Array(engineSize);
  let loaded = 0;
  const write = (bytes: Uint8Array): void => {
    if (loaded + bytes.length <= engineSize) {
      program.set(bytes, loaded);
    }
    loaded += bytes.length;
    report(loaded / engineSize);
  };
  await response.body.pipeTo(new WritableStream({ write })).catch(failForSignal);
  if (loaded !== engineSize) {
    throw new Error(notWhole);
  }
  return program;
}

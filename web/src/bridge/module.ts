/** Words from the core: an English pattern, and what goes in its `{0}`, `{1}`... */
export interface Message {
  pattern: string;
  values: (string | Message)[];
}

/** What a module answers when it refuses its input. */
export interface Refusal {
  error: Message;
  /** The input is from a later version of twenty48. */
  newer?: boolean;
}

export type Argument = number | string | Uint8Array;

export function isRefusal(answer: unknown): answer is Refusal {
  return typeof answer === "object" && answer !== null && "error" in answer;
}

type Export = (...numbers: number[]) => number;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** One of our WebAssembly modules. apps/wasm/exchange.hpp is the other side. */
export class Module {
  private readonly exports: Record<string, Export>;
  private readonly memory: WebAssembly.Memory;

  private constructor(instance: WebAssembly.Instance) {
    this.exports = instance.exports as Record<string, Export>;
    this.memory = instance.exports.memory as WebAssembly.Memory;
    this.exports._initialize();
  }

  static async load(bytes: BufferSource): Promise<Module> {
    const badFile = (): number => 8; // The C library links these, but nothing here has a file.
    const { instance } = await WebAssembly.instantiate(bytes, {
      page: { now: () => performance.now() },
      wasi_snapshot_preview1: { fd_close: badFile, fd_seek: badFile, fd_write: badFile },
    });
    return new Module(instance);
  }

  /** Throws a `Refusal` if the module refuses. */
  call<T>(name: string, ...args: Argument[]): T {
    const numbers: number[] = [];
    for (const argument of args) {
      if (typeof argument === "number") {
        numbers.push(argument);
      } else {
        const bytes = typeof argument === "string" ? encoder.encode(argument) : argument;
        const address = this.exports.argument(bytes.length) >>> 0;
        new Uint8Array(this.memory.buffer, address).set(bytes);
      }
    }
    const address = this.exports[name](...numbers) >>> 0;
    const rest = new Uint8Array(this.memory.buffer, address);
    const answer: unknown = JSON.parse(decoder.decode(rest.subarray(0, rest.indexOf(0))));
    if (isRefusal(answer)) throw answer;
    return answer as T;
  }
}

// The one global beyond ECMAScript that engines use. Node, workers and pages all have it.
declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean });
  decode(bytes: Uint8Array): string;
}

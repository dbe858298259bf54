// Stands in for the library's own types, which would bring Node's globals into every file.
export function legacyHookDecode(bytes: Uint8Array): string;

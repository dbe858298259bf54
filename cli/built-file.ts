/** A file of the build, by its path from dist/cli. */
export const builtFile = (path: string) => new URL(path, import.meta.url);

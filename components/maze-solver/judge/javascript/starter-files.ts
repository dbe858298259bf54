/** The starter project's files that a solution may import, and the default export of each. */
const STARTER_FILES = {
  direction: 'Direction',
  point: 'Point',
  maze: 'Maze',
  utility: 'delay',
} as const;

export type StarterName = (typeof STARTER_FILES)[keyof typeof STARTER_FILES];

/** Students keep their solution at any depth, so only the file's own name counts. */
export function starterNameOf(specifier: string): StarterName | undefined {
  const file = /^(?:[\w.-]*\/)*(direction|point|maze|utility)(?:\.m?js)?$/i.exec(specifier)?.[1];
  return file ? STARTER_FILES[file.toLowerCase() as keyof typeof STARTER_FILES] : undefined;
}

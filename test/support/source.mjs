import { register } from 'node:module';

register('./typescript-hooks.mjs', import.meta.url);

/** Imports a TypeScript module by its path from the project's root, with no build. */
export const importSource = (path) => import(new URL(`../../${path}`, import.meta.url));

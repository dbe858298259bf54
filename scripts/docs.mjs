// Rewrites each element's API tables from its class comments. With --check, only says which are stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { apiTables } from './lib/api-tables.mjs';
import { createManifest, elementsOf } from './lib/manifest.mjs';

const TABLES = /(?<=^<!-- api -->$).*?(?=^<!-- \/api -->$)/ms;

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

async function updatePage(element) {
  const path = `docs/${element.tagName}.md`;
  const page = existsSync(path) ? readFileSync(path, 'utf8') : '';
  if (!TABLES.test(page)) return fail(`${path} needs the lines <!-- api --> and <!-- /api -->.`);

  const options = { ...(await resolveConfig(path)), filepath: path };
  const tables = await format(apiTables(element), options);
  const fresh = page.replace(TABLES, () => `\n\n${tables}\n`);
  if (fresh === page) return;
  if (process.argv.includes('--check')) return fail(`${path} is stale. Run: npm run docs`);
  writeFileSync(path, fresh);
  console.log(`Rewrote the tables in ${path}.`);
}

for (const element of elementsOf(createManifest())) await updatePage(element);

// Opens one student's files and chooses the one to mark.
import { decodeText, MEGABYTE } from '../../common/engine/text.js';
import type { HandIn } from '../../runners/hand-in.js';
import {
  candidatesIn,
  hasEntryPoint,
  isUntouched,
  likeliestOf,
  type Candidate,
} from './candidates.js';
import { baseName, isFolder, LIMITS } from './class-file.js';
import type { Owned } from './layouts.js';
import { rosterError, type Note } from './messages.js';
import type { Student } from './roster.js';
import { noteOf, Unpacking } from './unpacking.js';
import { allOf, Likeness, likenessOf, type AnyWanted, type Wanted } from './wanted.js';

/** Why a student has no mark. */
export type Unmarked = 'missing' | 'unreadable' | 'ambiguous';

type Choice = { handIn: HandIn; language?: string; note?: Note } | { status: Unmarked; note: Note };

/** A hand-in or the reason for none, and where each of the student's paths went. */
export type Opened = Choice & { paths: string[]; ignored: string[] };

const MOST_NAMES = 8;
const CODE = /\.(c|cc|cpp|cs|go|java|js|kt|php|py|rb|rs|ts)$/i;

function listed(files: readonly { path: string }[]): string {
  const names = files.slice(0, MOST_NAMES).map(({ path }) => path);
  return names.join(', ') + (files.length > MOST_NAMES ? ', …' : '');
}

function checkSource(path: string, bytes: Uint8Array): void {
  if (/\.jar$/i.test(path)) return;
  if (bytes.length > LIMITS.sourceBytes) {
    throw rosterError('source-too-large', { path, megabytes: LIMITS.sourceBytes / MEGABYTE });
  }
  // A word processor's file that was only renamed.
  if (/^(\{\\rtf|%PDF-)|\0/.test(decodeText(bytes))) throw rosterError('not-source', { path });
}

async function gather(main: Owned, unpacking: Unpacking, wanted: Wanted): Promise<HandIn> {
  const files = new Map<string, Uint8Array>();
  for (const each of wanted.standsAlone ? [] : unpacking.files) {
    // A damaged file could cost marks, so it is reported. A link is only left out.
    const bytes = await unpacking.read(each).catch((error: unknown) => {
      if (noteOf(error).code !== 'not-a-file') throw error;
    });
    if (!bytes) continue;
    files.set(each.path, bytes);
    if (each.formerPath && !files.has(each.formerPath)) files.set(each.formerPath, bytes);
  }
  return { main: main.path, files: files.set(main.path, await unpacking.read(main)) };
}

/** What the teacher should know of a hand-in that is marked all the same. */
function noteOn({ files }: HandIn, main: Candidate, all: readonly Candidate[]): Note | undefined {
  const { ourCode } = main.wanted;
  const copy = ourCode && [...files].find(([, bytes]) => ourCode.test(decodeText(bytes)));
  if (copy) return { code: 'our-code', params: { path: copy[0] } };
  if (isUntouched(main)) return { code: 'only-starter', params: { path: main.path } };
  const rivals = all.filter(
    (each) =>
      hasEntryPoint(each) && !isUntouched(each) && baseName(each.path) !== baseName(main.path),
  );
  return rivals.length > 0
    ? { code: 'others-not-marked', params: { paths: listed(rivals) } }
    : undefined;
}

async function choose(unpacking: Unpacking, languages: readonly Wanted[]): Promise<Choice> {
  const { files, faults } = unpacking;
  if (files.length === 0) return { status: 'missing', note: { code: 'nothing-handed-in' } };
  const candidates = await candidatesIn(unpacking, languages);
  const likeliest = candidates.length > 0 ? likeliestOf(candidates) : [];
  const main = likeliest.at(0);
  // The work may well be in the zip that could not be opened.
  const isSure = main?.likeness === Likeness.sameName && !isUntouched(main);
  if (faults.length > 0 && !isSure) return { status: 'unreadable', note: faults[0] };
  // Beside an untouched starter, code in another language is the student's work.
  const isOther = ({ path }: Owned) => CODE.test(path) && !likenessOf(path, languages);
  const others = main && isUntouched(main) ? files.filter(isOther) : [];
  if (!main || others.length > 0) {
    const language = languages.map((each) => each.language).join('/');
    return {
      status: 'unreadable',
      note: { code: 'no-candidate', params: { language, paths: listed(main ? others : files) } },
    };
  }
  if (likeliest.length > 1) {
    return {
      status: 'ambiguous',
      note: { code: 'several-candidates', params: { paths: listed(likeliest) } },
    };
  }

  checkSource(main.path, main.bytes);
  if (main.text.trim() === '') {
    return { status: 'missing', note: { code: 'empty-file', params: { path: main.path } } };
  }
  const handIn = await gather(main.owned, unpacking, main.wanted);
  return {
    handIn,
    language: main.wanted.name,
    note: faults.at(0) ?? noteOn(handIn, main, candidates),
  };
}

/** A fault in the student's files is reported as their status, and never thrown. */
export async function openHandIn({ files }: Student, wanted: AnyWanted): Promise<Opened> {
  const unpacking = new Unpacking(wanted);
  const pathsOf = (all: readonly Owned[]) =>
    all.filter(({ file }) => !isFolder(file)).map(({ file }) => file.path);
  try {
    await unpacking.add(files);
    const choice = await choose(unpacking, allOf(wanted));
    const ignored = new Set(unpacking.ignored);
    const paths = [...new Set([...pathsOf(files), ...pathsOf(unpacking.files)])];
    return { ...choice, paths: paths.filter((path) => !ignored.has(path)), ignored: [...ignored] };
  } catch (error) {
    return { status: 'unreadable', note: noteOf(error), paths: pathsOf(files), ignored: [] };
  }
}

// Whose each path is, in each of the ways that a class arrives.
import { baseName, groupBy, isFolder, type ClassFile } from './class-file.js';
import { allOf, Likeness, likenessOf, type AnyWanted } from './wanted.js';
import { isZipName } from './zip.js';

/** A file, and its path below the folders that only wrap the class. */
export interface Placed {
  readonly file: ClassFile;
  readonly path: string;
}

/** A file that is a student's. Its `path` is now the one that they gave it. */
export interface Owned extends Placed {
  readonly id: string;
  readonly name: string;
  /** Typed into the course's site, and so no file of the student's. */
  readonly isTyped?: boolean;
  /** What it may have been called before the site renamed it. */
  readonly formerPath?: string;
}

const MOODLE = /(?:^|\/)([^/]*)_(\d+)_assignsubmission_([a-z]+)(?:_?\/|_)(.*)$/s;
const CANVAS = /^(?:(?:LATE_)?anon_([^_/]+)|([^/]*?)(?:_LATE|_late)?_(\d+))_(\d+)_(.+)$/s;
const CANVAS_TYPED = /^([^/_]*)(?:_LATE|_late)?_(\d+)_((?:text|link)\.html)$/;
const STUDENT_NUMBER = /^[^/]+\/(\p{Nd}{5,})\//u;
const TEACHERS_PAPER = /^(readme|notes?|licen[cs]e)\b|^report\.html$|\.(csv|tsv|xlsx?|json|md)$/i;

export const topName = ({ path }: Placed) => path.split('/')[0];

export const isLoose = ({ path }: Placed) => !path.includes('/');

export const isTeachersPaper = (placed: Placed) =>
  isLoose(placed) && TEACHERS_PAPER.test(placed.path);

function fromMoodle({ file, path }: Placed): Owned | undefined {
  const match = MOODLE.exec(path);
  if (!match) return undefined;
  const [, name, id, plugin, ownPath] = match;
  return { file, path: ownPath, id, name, isTyped: plugin !== 'file' };
}

function fromCanvas({ file, path }: Placed): Owned | undefined {
  const typed = CANVAS_TYPED.exec(path);
  if (typed) return { file, path: typed[3], id: typed[2], name: typed[1], isTyped: true };
  const match = CANVAS.exec(path) as (string | undefined)[] | null;
  if (!match) return undefined;
  const [, anonymousId = '', name, id = anonymousId, , ownPath = ''] = match;
  // Canvas numbers a file that is handed in again.
  const formerPath = ownPath.replace(/-\d+(\.[^./]+)$/, '$1');
  return { file, path: ownPath, id, name: name || id, formerPath };
}

/** `hw_1_2_a.js` and `hw_1_2_b.js` only look like Canvas's, which numbers each file apart. */
function isCanvas(all: readonly Placed[]): boolean {
  const names = new Set(all.map((each) => topName(each).replace(/\.zip$/i, '')));
  const matches = [...names].map((name) => CANVAS.exec(name)).filter((match) => match !== null);
  const attachments = new Set(matches.map((match) => match[4]));
  const owners = groupBy(matches, (match) => match[1] || match[3]);
  const hasOneName = [...owners.values()].every((own) => own.every((m) => m[2] === own[0][2]));
  return matches.length > 0 && attachments.size === matches.length && hasOneName;
}

export function isFromCourseSite(all: readonly Placed[]): boolean {
  return all.some(fromMoodle) || isCanvas(all);
}

/** Quera, with several questions: each has a folder for each student number. */
function isQuera(all: readonly Placed[]): boolean {
  const files = all.filter((each) => !isFolder(each.file) && !isTeachersPaper(each));
  return files.length > 0 && files.every(({ path }) => STUDENT_NUMBER.test(path));
}

function fromQuera({ file, path }: Placed): Owned | undefined {
  const id = STUDENT_NUMBER.exec(path)?.[1];
  return id ? { file, path: path.replace(`/${id}/`, '/'), id, name: id } : undefined;
}

/** `A.js` and `A.js.txt` are called A, and `A. Student.zip` keeps its dot. */
export const withoutExtension = (name: string) => name.replace(/(?<=.)\.\w{1,4}(\.txt)?$/i, '');

function byHand(placed: Placed): Owned {
  const { file, path } = placed;
  const id = topName(placed);
  if (isLoose(placed)) return { file, path, id, name: withoutExtension(id) };
  return { file, path: path.slice(id.length + 1), id, name: id };
}

/** Whether these are the files of one project, rather than one for each student. */
export function isOneHandIn(all: readonly Placed[], wanted: AnyWanted): boolean {
  const isMain = ({ path }: Placed) => likenessOf(path, wanted) === Likeness.sameName;
  const others = all.filter((each) => !isFolder(each.file) && !(isLoose(each) && isMain(each)));
  const belongs = (each: Placed) =>
    isTeachersPaper(each) ||
    allOf(wanted).some(({ starterFile }) => starterFile?.test(baseName(each.path)));
  return all.some((each) => isLoose(each) && isMain(each)) && others.every(belongs);
}

/** The files of each student. What is nobody's is left out. */
export function sortByStudent(all: readonly Placed[], wanted: AnyWanted): Owned[][] {
  if (isQuera(all) && !isFromCourseSite(all)) {
    const owned = all.map(fromQuera).filter((each) => each !== undefined);
    return [...groupBy(owned, ({ id }) => id).values()];
  }
  const canvas = isCanvas(all);
  const ownerOf = (each: Placed) => fromMoodle(each) ?? (canvas ? fromCanvas(each) : undefined);
  const fromSite = all.map(ownerOf).filter((each) => each !== undefined);

  // Beside a site's download, work that came by other ways is marked too, if it plainly is work.
  const wrappers = new Set(all.filter(ownerOf).map(topName));
  const isWork = (each: Placed) =>
    fromSite.length === 0 ||
    (!wrappers.has(topName(each)) &&
      (!isLoose(each) || isZipName(each.path) || likenessOf(each.path, wanted) > Likeness.none));
  const added = all.filter((each) => !ownerOf(each) && !isTeachersPaper(each) && isWork(each));
  return [
    ...groupBy(fromSite, ({ id }) => id).values(),
    ...groupBy(added.map(byHand), ({ name }) => name).values(),
  ];
}

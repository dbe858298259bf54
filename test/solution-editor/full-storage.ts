/** Takes all the room that is left in localStorage, as another program on the site might. */
export function fillStorage() {
  let filler = '';
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem('filler', filler + 'x'.repeat(size));
      filler += 'x'.repeat(size);
    } catch {
      // Half as much may fit.
    }
  }
}

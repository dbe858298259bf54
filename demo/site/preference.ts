import { address } from './address.js';
import { Stored } from './stored.js';

const storedAs = (name: string) => new Stored<string>('localStorage', name);

/** What the link says, or else what the visitor last chose. */
export function preferred(name: 'lang' | 'theme'): string | undefined {
  return address.get(name) ?? storedAs(name).read();
}

export function prefer(name: 'lang' | 'theme', value: string): void {
  storedAs(name).write(value);
  address.set({ [name]: value });
}

import { toNumber, ungroup } from './numbers.js';
import { errorsFrom, excerpt } from './errors.js';

/**
 * Turns whatever was given for a setting into a trusted value, or throws a `PuzzleError`.
 * An engine and its element use the same one.
 */
export type Setting<Value> = (given: unknown) => Value;

export const settingMessages = {
  'not-whole-number': '{name} must be a whole number from {min} to {max}, not “{value}”.',
  'out-of-range': '{name} must be a number from {min} to {max}, not “{value}”.',
  'unknown-choice': '{name} must be one of {choices}, not “{value}”.',
};

const settingError = errorsFrom(settingMessages);

export function isBlank(given: unknown): given is null | undefined | '' {
  return given === null || given === undefined || given === '';
}

interface Range<Fallback> {
  min: number;
  max: number;
  fallback: Fallback;
  whole?: boolean;
}

export function numberSetting<Fallback extends number | undefined>(
  name: string,
  { min, max, fallback, whole }: Range<Fallback>,
): Setting<number | Fallback> {
  return (given) => {
    if (isBlank(given)) return fallback;
    const value = toNumber(typeof given === 'string' ? ungroup(given) : given);
    if (value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
    const params = { name, min, max, value: excerpt(given) };
    throw settingError(whole ? 'not-whole-number' : 'out-of-range', params);
  };
}

export function unknownChoice(name: string, choices: readonly string[], given: unknown) {
  return settingError('unknown-choice', {
    name,
    choices: choices.join(', '),
    value: excerpt(given),
  });
}

/** The first choice is the default. */
export function choiceSetting<Choice extends string>(
  name: string,
  choices: readonly Choice[],
): Setting<Choice> {
  return (given) => {
    if (isBlank(given)) return choices[0];
    const wanted = excerpt(given).trim().toLowerCase();
    const choice = choices.find((each) => each === wanted);
    if (choice) return choice;
    throw unknownChoice(name, choices, given);
  };
}

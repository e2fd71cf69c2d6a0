import { printable } from '../base/words';
import type { Choice, ChosenOptions } from './game';

/** What a row shows when flags have made a mix that none of its values sets. */
const CUSTOM = 'custom';

const isPreset = ({ values }: Choice) => values.some(({ sets }) => sets);

export const flagsAmong = (choices: readonly Choice[]) => choices.filter((choice) => !isPreset(choice));

const givenValue = ({ name, values }: Choice, chosen: ChosenOptions) =>
  chosen[name] ?? values[0]?.value ?? '';

const applying = (choices: readonly Choice[], chosen: ChosenOptions) =>
  choices.filter(({ needs }) =>
    choices.every((other) => other.name !== needs || givenValue(other, chosen) !== givenValue(other, {})),
  );

export const rowsAmong = (choices: readonly Choice[], chosen: ChosenOptions) =>
  applying(choices, chosen).filter(({ isFlagOnly }) => !isFlagOnly);

/** A row's value, and its sentence unless the value was typed. */
export function shownValue(
  row: Choice,
  choices: readonly Choice[],
  chosen: ChosenOptions,
): { readonly value: string; readonly about?: string } {
  if (!isPreset(row)) {
    const value = givenValue(row, chosen);
    return row.values.find((other) => other.value === (row.takes ? value : value.toLowerCase())) ?? { value };
  }
  const parts = choices
    .filter(({ name, isFlagOnly }) => isFlagOnly && row.values.some(({ sets }) => sets?.[name]))
    .map((part) => ({ name: part.name, ...shownValue(part, choices, chosen) }));
  return (
    row.values.find(({ sets }) => parts.every(({ name, value }) => sets?.[name] === value)) ?? {
      value: CUSTOM,
      about: parts.map(({ about }) => about).join(' '),
    }
  );
}

export const withValue = ({ name, values }: Choice, value: string, chosen: ChosenOptions): ChosenOptions => ({
  ...chosen,
  ...(values.find((other) => other.value === value)?.sets ?? { [name]: value }),
});

/** A set-up in words, as in "Board: small." A custom mix is spelled out. */
export function termsOf(choices: readonly Choice[], chosen: ChosenOptions): string[] {
  const isCustom = choices.some((row) => shownValue(row, choices, chosen).value === CUSTOM);
  return (isCustom ? flagsAmong(applying(choices, chosen)) : rowsAmong(choices, chosen)).map(
    (row) => `${row.label}: ${printable(shownValue(row, choices, chosen).value)}.`,
  );
}

/** `whole` has the prefix; `digits` has all its figures; `serial` only the running number at its end. */
export type Strength = 'whole' | 'digits' | 'serial';

const MAX_TOKENS = 7;
const MIN_DIGITS = 4;
const DAY = /(?<![\d.])[0-3]?\d\.[01]?\d\.(?:20)?\d\d(?![\d.])/g;
/** Such a date holds a year beside a small number, as an invoice's number does. */
const DAY_OR_NUMBER = /(?<![\d/-])(?:20\d\d([-/])[01]\d\1[0-3]\d|[0-3]?\d([-/])[0-3]?\d\2(?:20\d\d))(?![\d/-])/g;

const tokensOf = (words: string): string[] =>
  words
    .toLowerCase()
    .normalize('NFKC')
    .match(/\p{L}+|\d+/gu) ?? [];
const isFigure = (token: string): boolean => /^\d/.test(token);
const withoutZeros = (tokens: string[]): string => tokens.map((token) => token.replace(/^0+(?=\d)/, '')).join(' ');

/** Finds document numbers as payers write them: with other separators, broken over lines, without prefix or zeros. */
export class NumberFinder {
  private readonly idsByKey = new Map<string, string[]>();

  add(id: string, number: string): void {
    const tokens = tokensOf(number);
    const figures = tokens.filter(isFigure);
    const spellings = (those: string[]): string[] => [those.join(''), withoutZeros(those)];
    const keys = [
      // A bare `12` in a text is too common to count as a whole number.
      ...(tokens.length > figures.length && figures.length > 0 ? spellings(tokens) : []).map((key) => `whole ${key}`),
      ...(figures.join('').length >= MIN_DIGITS ? spellings(figures) : []).flatMap((key) =>
        key.length >= MIN_DIGITS ? `digits ${key}` : [],
      ),
      ...(figures.length > 0 ? [`serial ${withoutZeros(figures.slice(-1))}`] : []),
    ];
    for (const key of new Set(keys)) {
      const ids = this.idsByKey.get(key);
      if (ids) ids.push(id);
      else this.idsByKey.set(key, [id]);
    }
  }

  /** What a stronger find has used is not read again, so `AB-2027-0012` does not name the invoice `RE-2027-0012`. */
  findIn(text: string): Map<string, Strength> {
    const found = new Map<string, Strength>();
    const isNumber = (part: string): boolean => this.idsByKey.has(`digits ${tokensOf(part).join('')}`);
    const tokens = tokensOf(
      text.replace(DAY, ' _day_ ').replace(DAY_OR_NUMBER, (part) => (isNumber(part) ? part : ' _day_ ')),
    );
    for (const strength of ['whole', 'digits', 'serial'] as const) {
      for (let from = 0; from < tokens.length; from++) {
        for (let length = strength === 'serial' ? 1 : MAX_TOKENS; length > 0; length--) {
          const run = tokens.slice(from, from + length);
          if (run.length < length || run.includes('')) continue;
          const ids =
            this.idsByKey.get(`${strength} ${run.join('')}`) ?? this.idsByKey.get(`${strength} ${withoutZeros(run)}`);
          if (!ids) continue;
          for (const id of ids) if (!found.has(id)) found.set(id, strength);
          // The figures of an order's number may be an invoice's running number too.
          if (strength === 'whole' || length > 1) tokens.fill('', from, from + length);
          break;
        }
      }
    }
    return found;
  }
}

const SPELLED_OUT: Readonly<Record<string, string>> = { ä: 'ae', ö: 'oe', ü: 'ue', Ä: 'Ae', Ö: 'Oe', Ü: 'Ue', ß: 'ss' };

/** For addresses: `Grüner Rosé` gives `Gruener Rose`. */
export function withoutAccents(words: string): string {
  return words
    .normalize('NFC')
    .replace(/[äöüÄÖÜß]/g, (letter) => SPELLED_OUT[letter] ?? letter)
    .normalize('NFD')
    .replace(/\p{M}/gu, '');
}

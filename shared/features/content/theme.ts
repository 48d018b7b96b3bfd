import type { Font, SiteSettings } from './site-settings';

const fontStacks: Record<Font, string> = {
  fraunces: "'Fraunces Variable',Georgia,serif",
  lora: "'Lora Variable',Georgia,serif",
  inter: "'Inter Variable',system-ui,sans-serif",
  system: 'system-ui,sans-serif',
};

const REDS = { deep: '#a3231b', light: '#ffd0c8' };

export const classNameOf = (uuid: string): string => `custom-${uuid.replace(/[^\w-]/g, '')}`;

/** The site's own look, on top of the storefront's style sheet. */
export function themeCss({ colors, fonts, custom_classes }: SiteSettings): string {
  const isDark = luminance(colors.paper) < luminance(colors.ink);
  const variables = {
    // A mistake is named in a red that can be read on the paper, and on a block of the other colour.
    danger: isDark ? REDS.light : REDS.deep,
    'danger-on-vine': isDark ? REDS.deep : REDS.light,
    paper: colors.paper,
    ink: colors.ink,
    wine: colors.accent,
    vine: colors.dark,
    serif: fontStacks[fonts.headings],
    sans: fontStacks[fonts.text],
  };
  const root = Object.entries(variables).map(([name, value]) => `--${name}:${value}`);
  const classes = custom_classes.map(({ uuid, css }) => `.site .block.${classNameOf(uuid)}{${css}}`);
  return [`html:root{${root.join(';')}}`, ...classes].join('\n');
}

function luminance(color: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => {
    const part = Number.parseInt(color.slice(at, at + 2), 16) / 255;
    return part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG asks for 4.5. Tinted blocks and muted text take some of it away. */
const LEAST_CONTRAST = { ink: 9, accent: 5.5, dark: 7 };

/** The colours that cannot be read well on the paper colour, or the paper colour on them. */
export function weakColors({ paper, ...others }: SiteSettings['colors']): (keyof typeof LEAST_CONTRAST)[] {
  return (['ink', 'accent', 'dark'] as const).filter((name) => {
    const [a, b] = [luminance(paper) + 0.05, luminance(others[name]) + 0.05];
    return Math.max(a / b, b / a) < LEAST_CONTRAST[name];
  });
}

import { createTheme, type CSSVariablesResolver } from '@mantine/core';

export const theme = createTheme({
  primaryColor: 'wine',
  primaryShade: { light: 7, dark: 6 },
  colors: {
    wine: [
      '#fbf0f3',
      '#f4dde4',
      '#e8b9c7',
      '#dc93a8',
      '#cf6f8b',
      '#bb4f70',
      '#9c3555',
      '#7a2540',
      '#631d33',
      '#4a1526',
    ],
    gray: [
      '#faf8f6',
      '#f3f0ed',
      '#e9e5e1',
      '#ddd8d3',
      '#cbc5bf',
      '#a8a19a',
      '#6b645e',
      '#4f4944',
      '#37322e',
      '#221f1c',
    ],
    dark: [
      '#e3dfdb',
      '#c4beb9',
      '#a59e98',
      '#7a736d',
      '#46413d',
      '#383431',
      '#2b2825',
      '#211f1d',
      '#1a1817',
      '#131211',
    ],
  },
  black: '#221f1c',
  fontFamily: "'Inter Variable', system-ui, sans-serif",
  headings: {
    fontWeight: '620',
    sizes: { h1: { fontSize: '1.45rem' }, h2: { fontSize: '0.95rem' }, h3: { fontSize: '0.9rem' } },
  },
  defaultRadius: 'md',
  cursorType: 'pointer',
  components: {
    Badge: { defaultProps: { variant: 'light', radius: 'sm', tt: 'none', fw: 560, fz: 'xs' } },
    Button: { defaultProps: { fw: 540 } },
    Anchor: { defaultProps: { inherit: true } },
    Tooltip: { defaultProps: { maw: 350, multiline: true, zIndex: 9999 } },
    Modal: {
      defaultProps: { centered: true },
      styles: { title: { fontWeight: 620 }, content: { border: '1px solid var(--line)' } },
    },
  },
});

const dangerButton = { '--mantine-color-red-filled': '#b42318', '--mantine-color-red-filled-hover': '#991d14' };

/** Mantine's own shades for text on a tint, and for errors and placeholders, have too little contrast. */
export const themeVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--mantine-color-error': '#b42318',
    '--mantine-color-placeholder': '#766f69',
    ...dangerButton,
    '--mantine-color-red-light-color': '#a11d14',
    '--mantine-color-yellow-light-color': '#7a4a00',
    '--mantine-color-orange-light-color': '#8f3508',
    '--mantine-color-green-light-color': '#1d6130',
    '--mantine-color-blue-light-color': '#14508c',
    '--mantine-color-teal-light-color': '#055c42',
    '--mantine-color-cyan-light-color': '#085866',
  },
  dark: {
    '--mantine-color-error': '#ff9a90',
    ...dangerButton,
    '--mantine-color-placeholder': '#a59e98',
    '--mantine-color-anchor': '#e8b9c7',
    // Mantine's own tints are darker than the page for wine and gray, and glaring for yellow.
    '--mantine-color-wine-light': '#4a2331',
    '--mantine-color-wine-light-hover': '#5a2a3b',
    '--mantine-color-wine-light-color': '#f4cfda',
    '--mantine-color-gray-light': '#383431',
    '--mantine-color-gray-light-hover': '#46413d',
    '--mantine-color-yellow-light': '#463513',
    '--mantine-color-yellow-light-hover': '#554017',
    '--mantine-color-yellow-light-color': '#ffe3a0',
  },
});

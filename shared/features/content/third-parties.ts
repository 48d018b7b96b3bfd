import { defineLabels, text } from '../../kernel/labels';

/** The outside services that a page may load, each only if it is switched on and the visitor agrees. */
export const thirdParties = ['maps', 'youtube', 'vimeo'] as const;
export type ThirdParty = (typeof thirdParties)[number];

export const thirdPartyNames = defineLabels({
  maps: text('Karten', 'Maps'),
  youtube: text('Videos von YouTube', 'Videos from YouTube'),
  vimeo: text('Videos von Vimeo', 'Videos from Vimeo'),
});

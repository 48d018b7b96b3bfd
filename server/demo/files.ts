import type { Step } from './step';

export const fileSteps = (): Step[] => [];

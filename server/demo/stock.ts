import type { Step } from './step';

export const stockSteps = (): Step[] => [];

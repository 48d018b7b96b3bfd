import type { Step } from './step';

export const pricingSteps = (): Step[] => [];

import type { ReactNode } from 'react';
import { BASE_PATH } from '../data/base-path';

export function Logo({ size }: { size: number }): ReactNode {
  return <img src={`${BASE_PATH}/icon.svg`} alt="" width={size} height={size} />;
}

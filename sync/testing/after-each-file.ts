import { afterAll, vi } from 'vitest';
import { TestDevice } from './test-device';

// Test files share a process, so each must leave it as it found it.
afterAll(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  await TestDevice.closeAll();
});

import { Box, Button } from '@mantine/core';
import { textOf } from '@presshaus/shared/kernel/errors';
import type { ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { useText } from '../data/language';
import { failProgress } from '../data/progress';
import { Hint, Notice, Page } from '../kit/page';
import { shellLabels } from './labels';

/** Keeps the navigation and the sync alive. An editor saves its value as it is taken down. */
export function CrashBoundary({ resetKey, children }: { resetKey: string; children: ReactNode }): ReactNode {
  return (
    <ErrorBoundary FallbackComponent={Crashed} resetKeys={[resetKey]} onError={failProgress}>
      {children}
    </ErrorBoundary>
  );
}

/** For a crash of the frame itself, which would otherwise leave an empty window. */
export function LastResort({ children }: { children: ReactNode }): ReactNode {
  const fallback = (props: FallbackProps): ReactNode => (
    <Box component="main" p="xl">
      <Crashed {...props} />
    </Box>
  );
  return <ErrorBoundary fallbackRender={fallback}>{children}</ErrorBoundary>;
}

function Crashed({ error }: FallbackProps): ReactNode {
  const t = useText();
  return (
    <Page
      title={t(shellLabels.crashed)}
      width="narrow"
      actions={<Button onClick={() => location.reload()}>{t(shellLabels.reload)}</Button>}
    >
      <Hint>{t(shellLabels.crashedHint)}</Hint>
      <Notice tone="problem">{t(textOf(error))}</Notice>
    </Page>
  );
}

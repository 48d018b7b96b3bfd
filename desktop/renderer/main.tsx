import './data/no-eval';
import '@fontsource-variable/inter/wght.css';
import '@mantine/core/styles.css';
import '@mantine/notifications/styles.css';
import '@mantine/spotlight/styles.css';
import './kit/kit.css';
import { createRoot } from 'react-dom/client';
import { installOfflineApp } from './data/offline-app';
import { openSession } from './data/session';
import { features } from './features/features';
import { App } from './shell/app';

const root = document.getElementById('root');
void installOfflineApp();
if (root) createRoot(root).render(<App session={await openSession()} features={features} />);

import './storefront.css';
import { hydrateRoot } from 'react-dom/client';
import { App } from './app';
import { PAGE_DATA_ID, type Page } from './page';

const root = document.getElementById('root');
const data = document.getElementById(PAGE_DATA_ID)?.textContent;
if (root && data) hydrateRoot(root, <App {...(JSON.parse(data) as Page)} />);

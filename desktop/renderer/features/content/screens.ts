// One chunk for all screens of the website.
export { ComponentList, ComponentScreen } from './components';
export { EntryList, EntryScreen } from './entries';
export { EventList, EventScreen } from './events';
export { PageScreen } from './pages/page-editor';
export { PageList } from './pages/page-list';
export { PersonList, PersonScreen } from './persons';
export { PlaceList, PlaceScreen } from './places';
export { LookSettings } from './settings/look-settings';
export { PrivacySettings } from './settings/privacy-settings';
export { SeoSettings } from './settings/seo-settings';

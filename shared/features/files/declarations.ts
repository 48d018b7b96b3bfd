import { storedFile } from './stored-file';

export const fileEntities = [storedFile];
export const fileCommands = [];

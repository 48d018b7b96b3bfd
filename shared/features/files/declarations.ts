import { download } from './download';
import { gallery } from './gallery';
import { quota } from './quota';
import { storedFile } from './stored-file';

export const fileEntities = [storedFile, gallery, download, quota];
export const fileCommands = [];

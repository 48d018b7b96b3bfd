import '../../data/no-eval';
import { wallSheetPdf } from '@presshaus/shared/features/production/wall-sheet';
import { servePdfs } from '../../kit/pdf/pdf-worker';

servePdfs(wallSheetPdf);

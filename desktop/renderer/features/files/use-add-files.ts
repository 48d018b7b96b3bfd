import { useState } from 'react';
import { useWorkspace } from '../../data/hooks';
import { useText } from '../../data/language';
import { failureText, notify, notifyProblem } from '../../kit/notify';
import { addFile, type Destination } from './add-files';
import { fileLabels } from './labels';

export interface Adder {
  /** Answers the ids of the files, also of those that were there before. A file that is refused does not stop the rest. */
  add: (files: readonly File[]) => Promise<string[]>;
  /** How many are still being read. */
  left: number;
}

export function useAddFiles(destination: Destination): Adder {
  const t = useText();
  const workspace = useWorkspace();
  const [left, setLeft] = useState(0);
  const add = async (files: readonly File[]): Promise<string[]> => {
    const ids: string[] = [];
    setLeft((count) => count + files.length);
    for (const file of files) {
      try {
        const { id, twin } = await addFile(workspace, file, destination);
        if (twin) notify(t(fileLabels.isDuplicate(file.name, twin.name)));
        ids.push(id);
      } catch (error) {
        notifyProblem(t(failureText(error)));
      }
      setLeft((count) => count - 1);
    }
    return [...new Set(ids)];
  };
  return { add, left };
}

import { signal } from "../../scene/state";

/** They outlast the dialog, which a marker closes to look at a question. */
export const answerFiles = signal<readonly File[]>([]);

const identityOf = ({ name, size, lastModified }: File) => `${name} ${size} ${lastModified}`;

/** A file that is picked again is no second file. */
export function addAnswerFiles(files: readonly File[]): void {
  const known = new Set(answerFiles.get().map(identityOf));
  answerFiles.set([...answerFiles.get(), ...files.filter((file) => !known.has(identityOf(file)))]);
}

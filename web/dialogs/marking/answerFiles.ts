import { signal } from "../../scene/state";

/** They outlast the dialog, which a marker closes to look at a question. */
export const answerFiles = signal<readonly File[]>([]);

export const addAnswerFiles = (files: readonly File[]) => answerFiles.set([...answerFiles.get(), ...files]);

/** Remembers the answer for each object, which must not change: a drawing asks the same of a chart many times. */
export function once<Subject extends object, Answer>(work: (subject: Subject) => Answer): (subject: Subject) => Answer {
  const known = new WeakMap<Subject, Answer>();
  return (subject) => {
    if (!known.has(subject)) known.set(subject, work(subject));
    return known.get(subject) as Answer;
  };
}

const MOST_RECENT = 16;

/** Remembers the last few answers by a key of plain data: a drag asks for the same axes and names at every frame. */
export function recent<Answer>(): (key: unknown, work: () => Answer) => Answer {
  const known = new Map<string, Answer>();
  return (key, work) => {
    const text = JSON.stringify(key);
    const answer = known.has(text) ? (known.get(text) as Answer) : work();
    known.delete(text);
    known.set(text, answer);
    if (known.size > MOST_RECENT) known.delete(known.keys().next().value as string);
    return answer;
  };
}

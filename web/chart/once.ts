/** Remembers the answer for each object, which must not change: a drawing asks the same of a chart many times. */
export function once<Subject extends object, Answer>(work: (subject: Subject) => Answer): (subject: Subject) => Answer {
  const known = new WeakMap<Subject, Answer>();
  return (subject) => {
    if (!known.has(subject)) known.set(subject, work(subject));
    return known.get(subject) as Answer;
  };
}

/** For a lab or a question. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(1)).join("");

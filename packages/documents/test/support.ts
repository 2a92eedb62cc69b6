import { createDocumentRepairer } from '../src/repair.js';

/** Returns a function from a document to its findings and its repaired `bytes`. */
export function repairerOf(options = {}, hosts = []) {
  const repair = createDocumentRepairer({ options, hosts });
  return (bytes, origin) => {
    const { findings, repairedBytes } = repair(bytes, origin);
    return { ...findings, bytes: repairedBytes() };
  };
}

// What explains a fault of shape. It is most of a check's code, so the command loads it only when a file has one.
export { shapeFaults, strayAnswers } from './features/page/answers-file-faults.ts';
export { errorsIn } from './schema/errors.generated.js';
export { schemaOf } from './schema/schemas.ts';

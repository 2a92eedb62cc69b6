export { charset } from './charset.js';
export { detect } from './detect/detect.js';

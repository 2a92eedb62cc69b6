import { scratchFolder } from '../scratch.js';
import { checkAnswers } from './answers.js';
import { measureGrowth } from './growth.js';
import { compareWithReadline, measureLongUrls } from './speed.js';

await checkAnswers();
await compareWithReadline(scratchFolder());
await measureLongUrls(scratchFolder());
await measureGrowth();

import { mountNowcastPage } from '../../shared/nowcast/mount.js';
import { answerCompare } from './answers.js';
import { ComparePage } from './page.js';
import { compareCodec } from './view.js';

mountNowcastPage(compareCodec, answerCompare, ComparePage);

import { mountNowcastPage } from '../../shared/nowcast/mount.js';
import { answerScenario } from './answers.js';
import { ScenarioPage } from './page.js';
import './scenarios.css';
import { scenarioCodec } from './view.js';

mountNowcastPage(scenarioCodec, answerScenario, ScenarioPage);

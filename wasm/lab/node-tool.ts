import { compileModule } from '../disk.js';
import { labTool, openLab } from './tool.js';
import type { LabTool } from './types.js';

export async function loadTool(): Promise<LabTool> {
  return labTool(await openLab(await compileModule('lab')));
}

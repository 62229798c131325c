import { fetchModule } from '../fetch.js';
import { moduleUrl } from '../module-urls.js';
import { labTool, openLab } from './tool.js';
import type { LabTool } from './types.js';

export async function loadTool(): Promise<LabTool> {
  return labTool(await openLab(await fetchModule(moduleUrl('lab'))));
}

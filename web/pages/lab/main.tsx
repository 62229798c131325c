import { mount } from '../../shared/mount.js';
import { LabPage } from './page.js';
import './lab.css';

mount(LabPage);

import './styles/base.css';
import './styles/controls.css';
import { render } from 'preact';
import { App } from './app/App';
import { startSession } from './app/session';
import { startTheme } from './app/theme';
import { closeDialogsOnBack } from './parts/dialogs';
import { guardTaps } from './touch/guard';

startTheme();
guardTaps();
closeDialogsOnBack();
startSession();
document.getElementById('needs')?.remove();
render(<App />, document.getElementById('app') as HTMLElement);

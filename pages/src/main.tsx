import './styles/base.css';
import './styles/controls.css';
import { render } from 'preact';
import { App } from './app/App';
import { startSession } from './app/session';
import { isPocket } from './app/site';
import { startTheme } from './app/theme';
import { closeDialogsOnBack } from './parts/dialogs';
import { Pocket } from './pocket/Pocket';
import { startPocket } from './pocket/start';
import { guardTaps } from './touch/guard';

startTheme();
guardTaps();
closeDialogsOnBack();
if (isPocket) {
  void startPocket();
} else {
  startSession();
}
document.getElementById('needs')?.remove();
render(isPocket ? <Pocket /> : <App />, document.getElementById('app') as HTMLElement);

import type { VerbDialogs } from '../../game';
import { RefreshDialog } from './RefreshDialog';
import { SignInDialog } from './SignInDialog';

/** The dialogs that start a game night. */
export const troupeDialogs: VerbDialogs = { refresh: RefreshDialog, 'sign-in': SignInDialog };

// The open dialogs. The browser's Back closes the top one, as on any phone.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';

interface OpenDialog {
  id: number;
  content: VNode;
}

export const dialogs = signal<OpenDialog[]>([]);

let lastID = 0;
/** The address at which the history has a step for dialogs, while that step is the present one. */
let stepAddress: string | undefined;

function addStep(): void {
  if (stepAddress !== location.href) {
    history.pushState({ dialog: true }, '');
    stepAddress = location.href;
  }
}

/** Opens a component that draws a Dialog, over any that are open. */
export function openDialog(content: VNode): void {
  addStep();
  lastID++;
  dialogs.value = [...dialogs.value, { id: lastID, content }];
}

export function closeDialog(): void {
  dialogs.value = dialogs.value.slice(0, -1);
}

export function closeDialogs(): void {
  dialogs.value = [];
}

/** Opens a dialog in place of the top one, as a menu does. */
export function replaceDialog(content: VNode): void {
  closeDialog();
  openDialog(content);
}

function onHistoryStep(): void {
  const cameBack = stepAddress === location.href;
  stepAddress = history.state?.dialog ? location.href : undefined;
  if (!cameBack) {
    closeDialogs();
  } else if (dialogs.value.length === 0) {
    // The step was left by a dialog that has been closed, and Back must not seem to do nothing.
    history.back();
  } else {
    closeDialog();
    if (dialogs.value.length > 0) {
      addStep();
    }
  }
}

export function closeDialogsOnBack(): void {
  addEventListener('popstate', onHistoryStep);
}

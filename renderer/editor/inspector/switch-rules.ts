import { changeRules, roundTripChanges, type StatChange } from '../../../engine/edits/rescale';
import type { Dungeon, RuleName } from '../../../engine/dungeon/model';
import { capitalize, counted } from '../../../engine/dungeon/names';
import type { Editor } from '../editor.svelte';

const MOST_LISTED = 6;

function describeChange({ owner, stat, before, after }: StatChange): string {
  return `• ${capitalize(owner)}: ${stat} ${before} would come back as ${after}`;
}

/** What a change of rules would lose, a paragraph for each kind of loss. */
function describeLosses(dungeon: Dungeon, rules: RuleName): string[] {
  const changes = roundTripChanges(dungeon, rules);
  const numbers = [
    `Every number is rescaled. Switching back would not restore ${counted(changes.length, 'number')}:`,
    ...changes.slice(0, MOST_LISTED).map(describeChange),
    ...(changes.length > MOST_LISTED ? [`• and ${(changes.length - MOST_LISTED).toLocaleString('en')} more`] : []),
  ];
  return [
    ...(changes.length > 0 ? [numbers.join('\n')] : []),
    ...(dungeon.game ? [`The game saved in this file, at turn ${dungeon.game.turn}, is discarded.`] : []),
  ];
}

/** Changes the rule set, after asking if switching back would not bring everything back. */
export async function switchRules(editor: Editor, rules: RuleName): Promise<void> {
  const losses = describeLosses(editor.dungeon, rules);
  if (losses.length > 0) {
    const text = [...losses, 'Undo restores everything.'].join('\n\n');
    if ((await editor.shell.ask(`Switch to ${rules} rules?`, text, ['Switch', 'Cancel'])) !== 'Switch') return;
  }
  editor.edit((dungeon) => changeRules(dungeon, rules));
}

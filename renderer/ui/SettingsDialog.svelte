<!-- @component The settings that the configuration file holds. Each takes effect at once. -->
<script lang="ts">
  import { TEXT_SIZES, THEMES } from '../../engine/file/settings';
  import CheckField from './CheckField.svelte';
  import Modal from './Modal.svelte';
  import SelectField from './SelectField.svelte';
  import type { Shell } from './shell.svelte';

  const { shell, onclose }: { shell: Shell; onclose: () => void } = $props();
  const NAMES = { dark: 'Torchlit dark', light: 'Parchment light', system: 'Follow the system' };
</script>

<Modal title="Settings" {onclose}>
  <div class="stack">
    <SelectField
      label="Theme"
      value={shell.settings.theme}
      options={THEMES.map((theme) => [theme, NAMES[theme]])}
      onchange={(theme) => shell.changeSettings({ theme })}
    />
    <label class="field">
      <span>Text size: {shell.settings.textSize}</span>
      <input
        type="range"
        min={TEXT_SIZES[0]}
        max={TEXT_SIZES[1]}
        value={shell.settings.textSize}
        oninput={({ currentTarget }) => shell.changeSettings({ textSize: currentTarget.valueAsNumber })}
      />
    </label>
    <p>The torch gutters, and something shifts in the dark.</p>
    <CheckField
      label="Reduce motion"
      value={shell.settings.reducedMotion}
      onchange={(reducedMotion) => shell.changeSettings({ reducedMotion })}
    />
  </div>
  {#snippet actions()}<button class="primary" onclick={onclose}>Done</button>{/snippet}
</Modal>

<style>
  p {
    font: var(--story-size) / 1.5 var(--serif);
  }
</style>

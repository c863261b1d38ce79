<script lang="ts">
  import { codeOf, LANGUAGES } from '../../text/languages';
  import { say } from '../../text/say';
  import { localeHere } from '../state/language.svelte';
  import SelectField from './SelectField.svelte';

  interface Props {
    label: string;
    /** None for the page's. */
    locale: string | undefined;
    onchange(locale: string | undefined): void;
  }

  const { label, locale, onchange }: Props = $props();
</script>

<SelectField
  {label}
  value={locale && codeOf(locale)}
  options={[
    { value: undefined, label: say('locale.asPage') },
    ...LANGUAGES.map((language) => ({ value: codeOf(language.locale), label: language.name })),
  ]}
  onchange={(code) => onchange(code && localeHere(code))}
/>

import { mount } from 'svelte';
import './styles/tokens.css';
import './styles/theme.css';
import './styles/controls.css';
import './styles/tables.css';
import './styles/layout.css';
import './styles/print.css';
// After the shared styles, so that a component's rule wins a tie.
import App from './App.svelte';
import { followLocale } from '../text/locale';
import { locales } from './state/language.svelte';

followLocale(() => locales.page);
mount(App, { target: document.body });

import { mount } from 'svelte';
import App from './App.svelte';
import './styles/tokens.css';
import './styles/theme.css';
import './styles/controls.css';
import './styles/tables.css';
import './styles/layout.css';

mount(App, { target: document.body });

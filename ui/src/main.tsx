import './styles/base.css';
import './locales';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from './api/queries';
import { App } from './app/App';
import { connect } from './app/connection';
import { keepFocus } from './app/keepFocus';
import { restoreLanguage } from './app/language';
import { restoreTheme } from './app/theme';
import { respectInputMethod } from './kit/inputMethod';
import { provideWays } from './kit/ways';
import { waysToMend } from './remedies/ways';

respectInputMethod();
provideWays(waysToMend);
restoreTheme();
connect();
keepFocus();
// Otherwise it is fetched only once there is text, which is then laid out twice.
void document.fonts.load("1em 'Figtree Variable'");

// Not awaited at the top level, where the language's code would wait for this module in turn.
void restoreLanguage().then(() =>
  createRoot(document.getElementById('root') ?? document.body).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <App />
      </QueryClientProvider>
    </StrictMode>,
  ),
);

import type { French } from '../shape';

export const talk: French<'talk'> = {
  title: 'Parler',
  conversation: 'Conversation',
  switchProfile: 'Profil : {{name}}',
  editProfile: 'Modifier ce profil',
  newConversation: 'Nouvelle conversation',
  busyElsewhere: 'Reachy répond dans une autre conversation.',
  showBusy: 'L’afficher',
  latest: 'Aller au dernier message',

  composer: { label: 'Message pour Reachy', placeholder: 'Dites quelque chose à Reachy…', send: 'Envoyer' },

  welcome: {
    title: 'Bonjour, je suis Reachy !',
    setUp: 'Trois clics, et je vous donne la météo.',
    ready: 'Écrivez-moi ci-dessous, et regardez mes outils travailler à droite.',
    steps: 'Premiers pas',
    done: 'Fait',
    model: { title: 'Choisir un modèle', hint: 'L’IA qui réfléchit pour moi.', action: 'Choisir' },
    download: { title: 'Obtenir le modèle intégré', hint: '{{size}}, sans compte. En anglais.' },
    nearby: 'Ou passez le téléchargement et utilisez un modèle plus puissant que vous avez déjà :',
    space: {
      title: 'Ajouter le Space météo',
      hint: 'Une petite appli en ligne.',
      action: 'Ajouter',
    },
    ask: { title: 'Posez-moi une question', hint: "What's the weather in Paris?", action: 'Demander' },
    greet: 'Dire bonjour',
  },

  held: {
    download: 'En attente du téléchargement du modèle intégré.',
    model: 'Partira quand le modèle sera prêt.',
    space: 'Partira quand le Space sera ajouté.',
    spaceFailed: 'Toujours en attente : le Space n’a pas pu être ajouté.',
    sendNow: 'Envoyer maintenant',
  },

  turn: {
    you: 'Vous',
    reachy: 'Reachy',
    greeting: 'Reachy dit bonjour',
    profile: 'Désormais avec « {{profile}} »',
    thinking: 'Réflexion…',
    waiting: 'Reachy attend votre réponse, sous Appels d’outils.',
    goToQuestion: 'Aller à la question',
    stopped: 'Arrêté',
    interrupted: 'Reachy Panel a été fermé avant la fin de cette réponse.',
    silent: 'Reachy n’avait rien à dire.',
    why: 'Pourquoi ?',
    whyHint: 'Voir ce qui était proposé à Reachy et ce qu’il a choisi',
    askAgain: 'Redemander',
    reading: 'Découverte de nouveaux outils : {{done, number}} sur {{total, number}}',
    tick: 'Cocher « {{tool}} » et redemander',
  },

  announce: {
    call: '{{tool}} : {{state}}',
    approval: 'Reachy peut-il utiliser {{tool}} ? Répondez dans Parler, sous Appels d’outils.',
    question: 'Un outil a une question pour vous. Répondez dans Parler, sous Appels d’outils.',
    reply: 'Reachy : {{text}}',
    longReply: 'Reachy : {{text}}… La suite est dans Parler.',
    stopped: 'Reachy s’est arrêté.',
  },

  history: {
    title: 'Conversations passées',
    none: 'Aucune conversation',
    noneHint: 'Dites quelque chose à Reachy, et vous le retrouverez ici.',
    search: 'Chercher par premier message',
    noMatch: 'Aucune conversation ne correspond',
    noMatchHint: 'Essayez moins de mots, ou d’autres.',
    about: '{{when}} · {{profile}}',
    save: 'Garder pour toujours',
    delete: 'Supprimer',
    deleted: 'Conversation supprimée',
    expiry_one: 'Les conversations sont supprimées après un jour, sauf si vous les gardez avec le signet.',
    expiry_many: 'Les conversations sont supprimées après {{count}} de jours, sauf si vous les gardez avec le signet.',
    expiry_other: 'Les conversations sont supprimées après {{count}} jours, sauf si vous les gardez avec le signet.',
  },
};

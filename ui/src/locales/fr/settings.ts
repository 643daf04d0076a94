import type { French } from '../shape';

export const settings: French<'settings'> = {
  title: 'Réglages',
  description: 'Les changements s’enregistrent seuls et s’appliquent dès le prochain message.',
  tabs: { label: 'Catégories de réglages', general: 'Général', voice: 'Voix et son', memory: 'Mémoire' },

  model: {
    title: 'Modèle',
    description: 'L’IA qui réfléchit pour Reachy. Choisissez où elle tourne.',
    provider: 'Où tourne le modèle',
    online: 'En ligne, avec une clé',
    local: 'Sur cet ordinateur',
    custom: 'Toute adresse',
    address: 'Adresse',
    addressHint: 'L’adresse du service. Elle se termine en général par /v1.',
    addressNeeded:
      'Saisissez l’adresse et appuyez sur Entrée pour utiliser ce service. Elle se termine en général par /v1.',
    addressPlaceholder: 'http://127.0.0.1:8080/v1',
    name: 'Nom du modèle',
    first: 'Le premier que propose le serveur',
    search: 'Cherchez ou tapez un nom',
    useTyped: 'Utiliser « {{name}} »',
    listing: 'Demande de la liste des modèles…',
    noneListed: 'Le serveur ne propose aucun modèle. Chargez-en un, ou tapez son nom ci-dessus.',
    withoutTools: 'Sans outils',
    tokens: '{{count, number(notation: compact)}} tokens',
    advanced: 'Avancé',
    context: 'Taille du contexte',
    contextHint:
      'Ce que le modèle peut lire à la fois, en tokens. Laissez vide, sauf si les longues conversations échouent.',
  },

  key: {
    label: 'Clé',
    optional: 'Clé, si le serveur en demande une',
    paste: 'Collez votre clé',
    replace: 'Collez une autre clé pour la remplacer',
    save: 'Enregistrer la clé',
    forget: 'Oublier la clé',
    get: 'Obtenir une clé chez {{title}}',
    place: {
      nowhere: 'Pas encore de clé. Une clé est un mot de passe pour les applications, et elle n’ira qu’à ce service.',
      keyring: 'Une clé est gardée dans le trousseau de cet ordinateur.',
      thisRun: 'Cet ordinateur n’a pas de trousseau : la clé n’est gardée que jusqu’à la fermeture de Reachy Panel.',
      environment: 'La clé de la variable d’environnement {{variable}} est utilisée.',
      hubLogin: 'Votre compte Hugging Face sur cet ordinateur est utilisé.',
    },
  },

  test: {
    action: 'Tester la connexion',
    good: 'Ça fonctionne',
    goodHint: 'Le modèle a répondu en {{time}} et a utilisé un outil sur demande.',
    noTool: 'Il répond, mais n’a pas utilisé d’outil',
    noToolHint:
      'Vous pouvez discuter avec lui, mais il risque d’ignorer les outils de Reachy. Dans ce cas, choisissez un modèle plus grand.',
  },

  personal: { title: 'Vous et cet ordinateur' },
  town: {
    label: 'Votre ville',
    hint: 'Indiquée au modèle, pour demander la météo sans préciser le lieu. Facultatif.',
    placeholder: 'Par exemple : Lyon',
  },
  language: {
    label: 'Langue (Language)',
    system: 'Automatique ({{name}})',
    hint: 'Le coréen et le français sont traduits par un modèle d’IA : certaines tournures peuvent surprendre. Le modèle intégré et la voix de cet ordinateur ne comprennent que l’anglais.',
  },
  theme: { label: 'Apparence', system: 'Automatique', light: 'Claire', dark: 'Sombre' },
  history: {
    label: 'Garder les conversations',
    hint: 'Les plus anciennes sont supprimées de cet ordinateur, sauf celles qui ont un signet.',
    days_one: 'Pendant {{count}} jour',
    days_many: 'Pendant {{count}} de jours',
    days_other: 'Pendant {{count}} jours',
    forever: 'Pour toujours',
  },

  about: {
    version: 'Reachy Panel {{version}}',
    folder: 'Vos profils, Spaces et conversations sont dans ce dossier :',
    fromEnvironment: 'Le profil actif a été choisi au démarrage par REACHY_MINI_CUSTOM_PROFILE.',
  },
};

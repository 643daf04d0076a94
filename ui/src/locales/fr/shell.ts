import type { French } from '../shape';

export const common: French<'common'> = {
  appName: 'Reachy Panel',
  builtIn: 'Intégré',
  cancel: 'Annuler',
  close: 'Fermer',
  detail: 'Détail technique',
  loading: 'Chargement…',
  megabytes: '{{amount, number}} Mo',
  milliseconds: '{{amount, number}} ms',
  notNow: 'Pas maintenant',
  notifications: 'Notifications',
  openSettings: 'Ouvrir les Réglages',
  pageTitle: '{{screen}} – Reachy Panel',
  reachUndo: 'Alt+T amène le clavier ici.',
  remarks_one: '{{count, number}} chose à savoir',
  remarks_many: '{{count, number}} de choses à savoir',
  remarks_other: '{{count, number}} choses à savoir',
  retry: 'Réessayer',
  seconds: '{{amount, number(minimumFractionDigits: 1; maximumFractionDigits: 1)}} s',
  skip: 'Aller au contenu',
  tools_one: '{{count, number}} outil',
  tools_many: '{{count, number}} d’outils',
  tools_other: '{{count, number}} outils',
  undo: 'Annuler',
  goTalk: 'Parler à Reachy',
  back: 'Retour',
  openRobot: 'Ouvrir l’écran Robot',
  openMemory: 'Ouvrir la mémoire',
  openSpaces: 'Ouvrir Spaces',
};

export const link: French<'link'> = {
  disconnected: {
    message: 'La connexion à Reachy Panel est perdue.',
    advice: 'Vérifiez qu’il tourne toujours dans le terminal. Cette page se reconnecte toute seule.',
  },
  unauthorized: {
    message: 'Cette page a besoin d’un nouveau lien.',
    advice: 'Ouvrez le lien que « reachy-panel serve » a affiché dans le terminal. Il change à chaque démarrage.',
  },
  nothingToUpload: {
    message: 'Cela ne contient aucun profil.',
    advice: 'Choisissez un fichier .reachy, ou un dossier contenant instructions.txt ou profile.md.',
  },
  uploadTooLarge: {
    message: 'Cela dépasse 25 Mo, c’est trop pour un seul import.',
    advice: 'Choisissez seulement le dossier du profil voulu.',
  },
  uploadUnreadable: {
    message: 'L’un de ces fichiers n’a pas pu être lu.',
    advice: 'Vérifiez qu’il est toujours là et que vous avez le droit de l’ouvrir, puis choisissez-le à nouveau.',
  },
  unexpected: {
    message: 'Un problème inattendu est survenu.',
    advice: 'Réessayez. Si cela se reproduit, redémarrez Reachy Panel.',
  },
};

export const sidebar: French<'sidebar'> = {
  label: 'Barre latérale',
  screens: 'Écrans',
  overview: 'Robot, profil et modèle',
  conversation: 'Conversation',
  profile: 'Profil',
  model: 'Modèle',
  noModel: 'Pas encore choisi',
  downloading: 'Téléchargé à {{fraction, number(style: percent)}}',
  preparing: 'Préparation…',
  notDownloaded: 'Non téléchargé',
  firstModel: 'Celui du serveur',
  whileVoice: 'Modèle vocal',
  stop: 'Arrêter',
  stopKey: 'Échap',
  reading: 'Lecture des outils {{fraction, number(style: percent)}}',
};

export const activity: French<'activity'> = {
  ready: 'Prêt',
  thinking: 'Réfléchit',
  usingTool: 'Utilise un outil',
  waiting: 'Vous attend',
  speaking: 'Parle',
};

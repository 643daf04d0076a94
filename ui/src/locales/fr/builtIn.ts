import type { French } from '../shape';

export const builtIn: French<'builtIn'> = {
  name: 'Modèle intégré',
  card: 'Sans compte ni clé',
  progress: 'Téléchargement du modèle intégré',
  state: {
    absent: 'Pas encore téléchargé ({{size}})',
    fetching: 'Téléchargement : {{here}} sur {{size}}',
    checking: 'Vérification des fichiers…',
    preparing: 'Découverte des outils…',
    paused: 'En pause à {{here}} sur {{size}}',
    stopped: 'Arrêté à {{here}} sur {{size}}',
    ready: 'Prêt, et fonctionne hors ligne',
    removing: 'Les fichiers seront supprimés dans un instant, sauf si vous annulez.',
  },
  action: {
    download: 'Télécharger',
    pause: 'Pause',
    resume: 'Reprendre',
    retry: 'Réessayer',
    repair: 'Vérifier et réparer',
    remove: 'Supprimer',
    open: 'Ouvrir le dossier',
  },
  checked: 'Vérifié : tous les fichiers sont en ordre.',
  size: 'Taille',
  source: 'Basé sur',
  licence: 'Licence {{licence}}',
  folder: 'Dossier',
  folderHint: 'Pour un ordinateur sans réseau, copiez ce dossier à l’endroit que ses Réglages indiquent ici.',
  unused: 'Les fichiers du modèle intégré',
  remove: {
    done: 'Modèle intégré supprimé : {{size}} de libérés',
  },

  good: {
    title: 'Ses points forts',
    list: [
      'Choisir et remplir des outils à partir de courtes demandes en anglais',
      'Les relances, comme « and in Rome? »',
      'La confidentialité : il tourne sur cet ordinateur, même hors ligne',
    ],
  },
  poor: {
    title: 'Pas fait pour',
    list: [
      'La conversation libre',
      'Suivre un personnage ou les instructions d’un profil',
      'Le français, ni aucune autre langue que l’anglais',
      'Voir des images',
    ],
  },
  limit: {
    talk: 'Le modèle intégré utilise des outils, en anglais, mais ne bavarde pas.',
    profile: 'Le modèle intégré ne suit ni ces instructions, ni l’accueil, ni la langue.',
    stronger: 'Utiliser un modèle plus puissant',
  },
  nearby: {
    title: 'Envie d’un modèle plus puissant ?',
    label: 'Modèles plus puissants',
    looking: 'Recherche sur cet ordinateur…',
    none: 'Aucun ne tourne sur cet ordinateur. Lancez Ollama, LM Studio ou llama.cpp, ou choisissez un service ci-dessus.',
    again: 'Chercher à nouveau',
    local: '{{name}}, sur cet ordinateur',
    online: 'Votre compte est connecté. En ligne, et peut demander du crédit payant.',
    use: 'Utiliser',
    useLabel: 'Utiliser {{title}}',
  },
};

export const scores: French<'scores'> = {
  title: 'Comment Reachy a choisi',
  request: '« {{request}} »',
  noTool: 'Aucun outil',
  unticked: 'Non coché',
  chance: '{{chance, number(style: percent)}}',
};

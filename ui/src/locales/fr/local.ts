import type { French } from '../shape';

export const local: French<'local'> = {
  description:
    'Des fichiers Python exécutés sur cet ordinateur, depuis le dossier external_tools ou celui d’un profil. Aucun ne s’exécute sans votre accord.',
  none: 'Pas encore d’outils à vous',
  noneHint:
    'Si vous connaissez un peu Python, partez d’un exemple qui fonctionne. Les fichiers faits pour l’application de conversation conviennent aussi.',
  state: {
    new: 'Pas encore autorisé',
    changed: 'Modifié, attend votre accord',
    ready: 'Autorisé',
    unreadable: 'Illisible',
  },
  next: {
    new: 'Rien n’en a été exécuté. Relisez-le pour que Reachy puisse l’utiliser.',
    changed: 'Il a été modifié après votre accord. Ses outils sont coupés jusqu’à ce que vous le relisiez.',
  },
  shared: 'Tous les profils peuvent l’utiliser.',
  onlyIn: 'Seul le profil « {{profile}} » peut l’utiliser.',
  openFolder: 'Ouvrir le dossier',
  tick: {
    title_one: 'Son outil n’est pas coché dans « {{profile}} »',
    title_many: 'Ses outils ne sont pas tous cochés dans « {{profile}} »',
    title_other: 'Ses outils ne sont pas tous cochés dans « {{profile}} »',
    action_one: 'Le cocher',
    action_many: 'Les cocher',
    action_other: 'Les cocher',
  },
  create: {
    action: 'Nouvel outil local',
    description: 'Écrit un petit exemple en Python, à modifier dans n’importe quel éditeur de texte.',
    name: 'Nom',
    nameHint: 'Lettres de A à Z sans accent, chiffres et espaces, comme « pile ou face ».',
    submit: 'Créer',
    done: 'Fichier {{file}} créé',
  },
  review: {
    action: 'Relire',
    title: 'Autoriser l’exécution de {{name}} ?',
    description: 'Voici le fichier entier. S’il change, la question vous sera reposée.',
    warning: 'Il peut faire tout ce que vous pouvez faire sur cet ordinateur',
    advice:
      'Y compris lire, envoyer et supprimer vos fichiers. Ne l’autorisez que si vous faites confiance à son auteur.',
    allow: 'Autoriser et exécuter',
  },
};

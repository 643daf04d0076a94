import type { French } from '../shape';

export const spaces: French<'spaces'> = {
  title: 'Spaces',
  description:
    'Les Spaces sont de petites applications sur Hugging Face. Ajoutez-en un et Reachy pourra utiliser ses outils. Un Space tourne là-bas, pas sur cet ordinateur.',
  tabs: {
    label: 'Catégories de Spaces',
    discover: 'Découvrir',
    installed_zero: 'Installés',
    installed: 'Installés ({{count}})',
    local: 'Vos outils',
    advanced: 'Avancé',
  },

  search: 'Un mot anglais (« weather ») ou l’adresse d’un Space',
  sort: {
    label: 'Trier par',
    likes: 'Les plus aimés',
    trending: 'Tendances',
    newest: 'Les plus récents',
    updated: 'Mis à jour récemment',
  },
  featured: 'Faits pour Reachy',
  community: 'De la communauté',
  results: 'Résultats pour « {{words}} »',
  searching: 'Recherche sur Hugging Face…',
  loadMore: 'Afficher plus',
  nothingFound: 'Aucun Space trouvé',
  nothingFoundHint:
    'Essayez un seul mot anglais, comme « time » ou « translate », ou collez l’adresse d’un Space que vous connaissez.',

  by: 'par {{author}}',
  likes_one: '{{count, number}} j’aime',
  likes_many: '{{count, number}} de j’aime',
  likes_other: '{{count, number}} j’aime',
  noDescription: 'Son auteur ne l’a pas décrit.',
  openOnHub: 'Ouvrir',
  openOnHubLabel: 'Ouvrir {{title}} sur Hugging Face',
  state: {
    running: 'En marche',
    starting: 'Démarre',
    asleep: 'En veille, se réveille à l’ajout',
    paused: 'Mis en pause par son propriétaire',
    broken: 'En panne',
    unknown: 'État inconnu',
  },

  add: 'Ajouter',
  addHint: 'Coche ses outils dans le profil « {{profile}} »',
  inUse: 'Ajouté',
  addOptions: 'Autres façons d’ajouter {{title}}',
  addToProfile: 'Ajouter à un profil',
  installOnly: 'Installer seulement, cocher plus tard',
  installed: 'Installé',
  stage: {
    checking: 'Vérification sur Hugging Face',
    waking: 'Réveil, parfois plusieurs minutes',
    connecting: 'Connexion',
    listing: 'Lecture de ses outils',
  },
  added: {
    toProfile: 'Ajouté au profil « {{profile}} »',
    only: 'Installé, mais coché dans aucun profil',
    more: 'et {{count, number}} de plus',
    tickIt: 'Choisir un profil',
  },

  missing: {
    title_one: 'Ce profil a besoin d’un Space qui n’est pas installé',
    title_many: 'Ce profil a besoin de {{count}} de Spaces qui ne sont pas installés',
    title_other: 'Ce profil a besoin de {{count}} Spaces qui ne sont pas installés',
    add_one: 'L’ajouter',
    add_many: 'Les ajouter',
    add_other: 'Les ajouter',
  },

  none: 'Aucun Space installé',
  noneHint: 'Ajoutez-en un pour donner à Reachy un nouveau talent, comme consulter la météo.',
  discover: 'Découvrir des Spaces',
  health: {
    untried: 'Pas encore vérifié',
    connecting: 'Connexion',
    waking: 'Se réveille',
    ready: 'Fonctionne',
    failing: 'Ne fonctionne pas',
  },
  usedBy: 'Utilisé par',
  unused: 'Aucun profil ne l’utilise encore. Cochez ses outils dans Profils.',
  remove: {
    action: 'Supprimer',
    losing: 'Ses outils sont retirés de {{profiles, list}}.',
    done: 'Supprimé : {{title}}',
    keys: 'Ses réglages et ses clés sont oubliés.',
  },
};

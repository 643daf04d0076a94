import type { French } from '../shape';

export const agents: French<'agents'> = {
  open: 'Agents tout prêts…',
  title: 'Un profil à partir d’un agent tout prêt',
  description:
    'Un agent, ce sont des instructions et des outils, au format tiny-agents. Vous voyez d’abord ce qu’il ferait.',
  examples: 'Exemples',
  example: {
    browser: 'Lit le Web avec Playwright',
    painter: 'Crée des images avec FLUX.1 schnell',
  },
  hub: 'Sur Hugging Face',
  filter: 'Filtrer les agents',
  noMatch: 'Aucun agent ne porte ce nom. Essayez un autre mot.',
  hubEmpty: 'Hugging Face ne propose aucun agent. Essayez un exemple ou l’un des vôtres.',
  path: 'Sur cet ordinateur',
  pathHint: 'Le chemin du dossier d’un agent, ou de son agent.json.',
  browse: 'Choisir un dossier…',
  look: 'Examiner',

  review: {
    title: 'Créer un profil à partir de « {{name}} » ?',
    origin: {
      bundled: 'Cet exemple est fourni avec l’application.',
      hub: 'Quelqu’un l’a publié sur Hugging Face : lisez-le attentivement.',
      local: 'Il vient d’un fichier de cet ordinateur.',
    },
    servers: 'D’où viennent ses outils',
    noServers: 'Il n’a pas d’outils : il ne lance et ne contacte rien.',
    prompt: 'Ses instructions',
    noPrompt: 'Il n’en a pas, il reçoit donc des instructions générales.',
    inputs: 'Ce qu’il vous demande',
    goesTo: 'Transmis à',
    goesNowhere: 'Aucun de ses serveurs ne reçoit cette valeur.',
    blankUses: 'Si le champ reste vide, la variable d’environnement {{variable}} est utilisée.',
    model: 'Son modèle',
    useModel: 'Utiliser {{name}}',
    firstModel: 'le modèle par défaut de son serveur',
    useModelHint: 'Pour tous les profils. Vos conversations iraient alors à {{endpoint}}',
    submit: 'Oui, créer le profil',
    working: 'Connexion à ses outils. Le premier lancement d’un programme peut être long.',
  },
  done: {
    title: 'Le profil « {{profile}} » est prêt',
    description_zero: 'Il n’a pas encore d’outils.',
    description_one: 'Il a {{count, number}} outil coché.',
    description_many: 'Il a {{count, number}} d’outils cochés.',
    description_other: 'Il a {{count, number}} outils cochés.',
    leftOut: 'Certains de ses outils ont été écartés :',
  },
};

export const phrases = {
  // Names of things, in lists and as the subjects of problems
  'Another service': 'Un autre service',
  'This computer': 'Cet ordinateur',
  'Combined tools': 'Outils combinés',
  'The built-in model': 'Le modèle intégré',
  'The voice on this computer': 'La voix de cet ordinateur',
  'A speech model': 'Un modèle vocal',
  'The import': 'L’import',
  'The pasted text': 'Le texte collé',
  'the pasted text': 'le texte collé',
  'this server': 'ce serveur',
  'server {0} of agent.json': 'serveur {0} de agent.json',
  '“{0}” of {1}': '« {0} » de {1}',
  'the move': 'le mouvement',
  roll: 'inclinaison latérale',
  pitch: 'inclinaison avant-arrière',
  yaw: 'rotation de la tête',
  'body yaw': 'rotation du corps',
  'right antenna': 'antenne droite',
  'left antenna': 'antenne gauche',

  // Causes
  'it lists no server': 'aucun serveur n’y figure',
  'it has no url': 'il n’a pas d’url',
  'it has neither a command nor a url': 'il n’a ni command ni url',
  'its type is stdio, and it has no command': 'son type est stdio, et il n’a pas de command',
  'its type is “{0}”, and must be stdio, http or sse': 'son type est « {0} », et doit être stdio, http ou sse',
  '“{0}” has a character that is not allowed in its name or value':
    'le nom ou la valeur de « {0} » contient un caractère interdit',
  'expected text in quotes': 'il faut un texte entre guillemets',
  'a check has nothing to say': 'un test n’a pas de phrase',
  'the arguments of “{0}” must be grouped by the IDs in its `expect`':
    'les valeurs de « {0} » doivent être groupées selon les identifiants de son `expect`',
  'another tool has that name': 'un autre outil porte ce nom',
  'a step cannot be a combined tool': 'une étape ne peut pas être un outil combiné',
  '“{0}” must be lower-case letters, digits and single underscores':
    '« {0} » ne peut contenir que des minuscules sans accent, des chiffres et des tirets bas simples',
  "the input's name “{0}” is taken": 'le nom d’entrée « {0} » est déjà pris',
  'it needs from 1 to {0} steps': 'il lui faut de 1 à {0} étapes',
  'step {0} has a placeholder inside a list or an object': 'l’étape {0} place une entrée dans une liste ou un objet',
  '{0} in step {1} is neither an input nor a step that runs before it':
    '{0}, à l’étape {1}, n’est ni une entrée ni une étape antérieure',
  'the name “{0}” may have only letters, digits, - and _':
    'le nom « {0} » ne peut contenir que des lettres, des chiffres, - et _',
  'it did not load in {0} seconds': 'il ne s’est pas chargé en {0} secondes',
  'it has no subclass of Tool with a name': 'il n’a aucune sous-classe de Tool dotée d’un nom',
  'it used the robot while loading': 'il a utilisé le robot pendant son chargement',
  'it answered out of turn': 'il a répondu hors de son tour',
  'its answer was too large or not of the right shape': 'sa réponse était trop grande ou mal formée',
  'Python ended{0}': 'Python s’est arrêté{0}',

  // Progress
  'Waking the Space…': 'Réveil du Space…',
  'Starting the server…': 'Démarrage du serveur…',

  // Built-in tools. Models are given the English.
  'Turn your head to look left, right, up, down or to the front.':
    'Tourne la tête à gauche, à droite, en haut, en bas ou vers l’avant.',
  'Look all around the room, turning head and body both ways.':
    'Regarde tout autour de la pièce, en tournant la tête et le corps des deux côtés.',
  'Do a dance.': 'Fait une danse.',
  'Stop dancing.': 'Arrête de danser.',
  'Show a feeling with your head and antennas.': 'Exprime une émotion avec la tête et les antennes.',
  'Stop showing a feeling.': 'Arrête d’exprimer une émotion.',
  "Start or stop following the person's face with your head.": 'Commence ou arrête de suivre le visage de la personne.',
  'Stay still, when asked to wait or when nothing needs doing.':
    'Reste immobile, quand on lui demande d’attendre ou qu’il n’y a rien à faire.',
  'Lower your head and turn your motors off. Only when the person asks you to sleep.':
    'Baisse la tête et coupe les moteurs. Seulement quand on lui demande de dormir.',
  'Take a picture, to see what is in front of you.': 'Prend une photo pour voir ce qui est devant lui.',
  'Keep one lasting fact about the person for later conversations.':
    'Retient un fait durable sur la personne, pour les prochaines conversations.',
  'Erase one fact that you remember about the person.': 'Efface un souvenir sur la personne.',
  'See how tools running in the background are doing, and their results.':
    'Regarde où en sont les outils en arrière-plan, et leurs résultats.',
  'Stop a tool that is running in the background.': 'Arrête un outil qui tourne en arrière-plan.',
  "Plan a day out: today's weather in a town together with the events that are on there.":
    'Prépare une sortie : la météo du jour dans une ville, avec les événements qui s’y tiennent.',

  // The first lines of the bundled profiles, which the list shows
  'You are Reachy Mini, a small robot who sits on a desk.{0}':
    'Reachy Mini, un petit robot de bureau chaleureux, curieux et un peu joueur.',
  'You look up anything that may have changed lately.': 'Cherche tout ce qui a pu changer récemment.',
  'You help people plan their day, with live weather and web search.':
    'Aide à organiser la journée, avec la météo en direct et la recherche Web.',
  'You play an old lighthouse keeper who has watched the sky for forty years.':
    'Un vieux gardien de phare qui observe le ciel depuis quarante ans.',
  'You are a patient tutor for pupils of about ten.': 'Un tuteur patient pour des élèves d’une dizaine d’années.',
  'You host a cheerful quiz of five questions.': 'Anime un joyeux quiz en cinq questions.',
};

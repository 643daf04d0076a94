import type { Problems } from '../../shape';

export const problems: Problems = {
  badRequest: ['Reachy Panel n’a pas compris cette demande.', 'Rechargez la page et réessayez.'],
  badUrl: ['« {0} » n’est pas une adresse Web.', 'Écrivez-la en entier, comme http://127.0.0.1:8080/v1.'],
  busy: ['Reachy est encore en train de répondre.', 'Attendez la réponse, ou appuyez sur Arrêter.'],
  emptyMessage: ['Il n’y a rien à dire.', 'Tapez d’abord un message.'],
  messageTooLong: ['Ce message dépasse {0} caractères.', 'Raccourcissez-le, ou envoyez-le en plusieurs fois.'],
  cannotOpen: [
    'Impossible d’ouvrir {0}.',
    'Ouvrez-le vous-même, depuis votre navigateur ou votre gestionnaire de fichiers.',
  ],
  cannotServe: [
    'Impossible d’utiliser le port {0}.',
    'Choisissez-en un autre avec --port, ou fermez le programme qui l’occupe.',
  ],

  noDataFolder: [
    'Cet ordinateur n’a pas de dossier pour les données des applications.',
    'Indiquez le dossier de votre choix dans REACHY_PANEL_HOME.',
  ],
  fileUnreadable: ['Impossible de lire {0}.', 'Vérifiez que vous avez le droit de l’ouvrir.'],
  fileUnwritable: [
    'Impossible d’enregistrer {0}, qui reste inchangé.',
    'Vérifiez qu’il reste de la place sur le disque et que le dossier n’est pas en lecture seule.',
  ],
  fileNotText: ['{0} n’est pas du texte UTF-8 ou Unicode.', 'Ouvrez-le dans un éditeur et enregistrez-le en UTF-8.'],
  fileTooLarge: ['{0} dépasse {1} Mo.', 'Réduisez sa taille.'],
  fileMalformed: [
    '{0} contient une erreur et a été laissé tel quel.',
    'Corrigez-le dans un éditeur, ou déplacez-le pour repartir de zéro.',
  ],
  jsonMalformed: ['{0} contient une erreur à la ligne {1} : {2}.', 'Corrigez-la et réessayez.'],
  fileTooNew: ['{0} a été écrit par un programme plus récent et a été laissé tel quel.', 'Mettez Reachy Panel à jour.'],
  fileSetAside: [
    '{0} était abîmé : il a été renommé en {1} et un nouveau fichier le remplace.',
    'Rien n’en a été effacé. Si vous pouvez le réparer, redonnez-lui son ancien nom.',
  ],
  editConflict: ['{0} a été modifié ailleurs entre-temps.', 'Regardez cette version et choisissez laquelle garder.'],
  historyUnavailable: [
    'L’historique des conversations dans {0} est inutilisable.',
    'Vérifiez qu’il reste de la place sur le disque et que le dossier n’est pas en lecture seule.',
  ],
  conversationMissing: ['Cette conversation n’existe plus.', 'Commencez-en une nouvelle.'],

  backupInvalid: [
    'Ce fichier n’est pas une sauvegarde de Reachy Panel, ou il est incomplet.',
    'Choisissez un fichier qui se termine par .reachy-backup. S’il a été copié ou téléchargé, recommencez.',
  ],
  backupDamaged: [
    'Cette sauvegarde est endommagée : rien n’a été modifié.',
    'Essayez-en une autre copie, ou une sauvegarde plus ancienne.',
  ],
  backupTooNew: [
    'Cette sauvegarde vient d’un Reachy Panel plus récent : rien n’a été modifié.',
    'Mettez Reachy Panel à jour, puis restaurez-la.',
  ],
  backupTooLarge: [
    'Une sauvegarde peut contenir au plus {0} Mo et {1} fichiers.',
    'Sortez les gros fichiers du dossier de données ou effacez l’historique, puis refaites la sauvegarde.',
  ],
  backupNotErased: [
    'C’est effacé ici, mais il peut en rester une copie dans {0}.',
    'Supprimez ce fichier, puis effacez à nouveau.',
  ],
  restoreUnfinished: [
    'La sauvegarde n’est restaurée qu’en partie. Ce qui était ici est à l’abri dans le dossier backups.',
    'Fermez les autres programmes qui utilisent le dossier de données, puis relancez Reachy Panel pour terminer.',
  ],
  eraseNotAgreed: ['Rien n’a été effacé.', 'Répondez oui dans un terminal, ou ajoutez --yes.'],

  profileMissing: ['Aucun profil ne s’appelle « {0} ».', 'Choisissez-en un dans la liste des profils.'],
  profileExists: ['Un profil nommé « {0} » existe déjà.', 'Choisissez un autre nom.'],
  profileNameInvalid: ['Ce nom est vide ou trop long.', 'Utilisez un nom de 1 à {0} caractères.'],
  profileBundled: [
    '« {0} » est fourni avec Reachy Panel : il garde son nom et sa place.',
    'Dupliquez-le pour avoir votre propre copie.',
  ],

  hubUnreachable: ['Hugging Face est injoignable.', 'Vérifiez votre connexion Internet, puis réessayez.'],
  hubRateLimited: [
    'Hugging Face a reçu trop de requêtes de ce réseau (limite de débit).',
    'Attendez environ {0} secondes, puis réessayez.',
  ],
  hubFailed: ['Hugging Face a donné une réponse inutilisable.', 'Réessayez dans quelques minutes.'],
  slugInvalid: [
    '« {0} » n’est pas le nom d’un Space.',
    'Écrivez-le sous la forme owner/name, ou collez l’adresse de la page du Space.',
  ],
  spaceMissing: [
    'Le Space {0} est introuvable sur Hugging Face.',
    'Vérifiez l’orthographe. S’il est privé, identifiez-vous d’abord avec un jeton Hugging Face autorisé à le lire.',
  ],
  spacePrivate: [
    'Le Space {0} est privé.',
    'Demandez à son propriétaire de le rendre public, ou identifiez-vous avec un jeton Hugging Face autorisé à le lire.',
  ],
  spacePaused: [
    'Le Space {0} est en pause.',
    'Seul son propriétaire peut le relancer. Demandez-le-lui, ou choisissez un autre Space.',
  ],
  spaceCrashed: [
    'Le Space {0} est en panne : il a planté ou n’a pas démarré.',
    'Son propriétaire doit le réparer. Réessayez plus tard, ou choisissez un autre Space.',
  ],
  spaceNotGradio: [
    'Le Space {0} n’est pas fait avec Gradio.',
    'Choisissez un Space Gradio. Si celui-ci a son propre serveur MCP, ajoutez-le dans Avancé ou avec --any-sdk.',
  ],
  spaceWithoutMcp: [
    'Le Space {0} fonctionne, mais n’a pas de serveur MCP : Reachy ne peut pas l’utiliser.',
    'Choisissez un autre Space, ou demandez à son propriétaire de le lancer avec mcp_server=True.',
  ],
  spaceWithoutTools: [
    '{0} a répondu, mais ne propose aucun outil.',
    'Choisissez-en un autre, ou prévenez son propriétaire.',
  ],
  spaceWontWake: [
    'Le Space {0} est encore en train de se réveiller.',
    'Certains mettent plusieurs minutes. Réessayez dans un instant.',
  ],
  spaceNotIdentified: [
    'Impossible de trouver le Space des outils qui commencent par {0}.',
    'Cherchez-le parmi les Spaces et ajoutez-le de là.',
  ],

  gpuQuotaSpent: [
    'Votre temps de GPU gratuit sur Hugging Face est épuisé pour aujourd’hui : {0} n’a pas été exécuté.',
    'Réessayez plus tard. Pour avoir plus de temps, ajoutez-le comme Space et laissez-le utiliser votre jeton Hugging Face.',
  ],
  serverInvalid: ['Il y a une erreur dans la description ({0}) : {1}.', 'Corrigez-la et réessayez.'],
  serverNotFound: [
    'L’adresse de {0} répond, mais pas comme un serveur MCP.',
    'Vérifiez l’adresse. Elle se termine souvent par /mcp ou /sse.',
  ],
  serverKeyRejected: ['{0} n’a pas accepté sa clé.', 'Ajoutez à nouveau le serveur avec une clé valide.'],
  secretMissing: [
    '{0} a besoin d’une valeur que cet ordinateur n’a pas pu garder.',
    'Ajoutez à nouveau le serveur, ou définissez {1}.',
  ],
  programMissing: [
    '{0} a besoin du programme « {1} », absent de cet ordinateur.',
    'Installez-le, ou donnez son chemin complet. npx est fourni avec Node.js, et uvx avec uv.',
  ],
  programFailed: [
    'Le programme de {0} n’a pas démarré comme serveur MCP.',
    'Ses derniers messages sont dans le détail. Vérifiez la commande et ses valeurs.',
  ],
  signInNeeded: [
    '{0} vous demande de vous identifier.',
    'Choisissez S’identifier à côté, ou lancez : reachy-panel servers sign-in {0}',
  ],
  signInFailed: [
    'L’identification auprès de {0} a échoué.',
    'Réessayez. S’il demande plutôt une clé, ajoutez-le avec un en-tête Authorization.',
  ],
  signInCancelled: ['L’identification auprès de {0} a été annulée.', 'Réessayez quand vous voulez.'],
  changedSinceShown: ['{0} a changé depuis que vous l’avez vu.', 'Examinez-le à nouveau.'],
  agentMissing: [
    'Aucun agent ne s’appelle « {0} », ni sur cet ordinateur ni sur le Hub.',
    'Donnez un dossier contenant un agent.json, ou un nom comme owner/agent.',
  ],
  agentNotAgreed: [
    'L’agent {0} n’a pas été lancé, faute d’accord sur ce qu’il exécuterait ou enverrait.',
    'Lancez-le dans un terminal et répondez yes, ou ajoutez --yes.',
  ],
  agentWithoutServers: [
    'Aucun des serveurs de {0} n’a pu être utilisé.',
    'Corrigez ce qui est signalé pour chacun, puis relancez-le.',
  ],
  sourceNotInstalled: ['{0} n’est pas installé.', 'Vérifiez son nom dans la liste de ce qui est installé.'],
  sourceUnreachable: ['{0} est injoignable.', 'Vérifiez votre connexion Internet, ou réessayez dans un instant.'],
  sourceFailed: ['{0} n’a pas répondu correctement.', 'Réessayez. Si cela se reproduit, prévenez son propriétaire.'],
  sourceLost: [
    'La connexion à {0} a été coupée pendant l’appel, qui a pu s’exécuter ou non.',
    'Il n’a pas été renvoyé. Redemandez si vous voulez réessayer.',
  ],
  sourceBusy: ['{0} reçoit trop de requêtes (limite de débit).', 'Attendez une minute, puis réessayez.'],
  nameClash: ['{1} et {2} revendiquent tous deux le nom {0}.', 'N’en gardez qu’un : supprimez l’autre.'],

  toolUnknown: ['Aucun outil ne s’appelle {0}.', 'Seuls les outils proposés peuvent être utilisés.'],
  toolNotTicked: [
    'L’outil {0} n’est pas coché dans le profil « {1} » : il n’a pas été exécuté.',
    'Cochez-le dans le profil pour l’autoriser.',
  ],
  toolDeclined: ['L’outil {0} a été refusé : il n’a pas été exécuté.', 'Redemandez si vous le voulez finalement.'],
  toolNeedsApproval: [
    'L’outil {0} demande un accord avant de s’exécuter, et personne n’était là pour le donner.',
    'Demandez dans la fenêtre ou un terminal, désactivez « Demander avant » pour cet outil, ou donnez à run l’option --yes.',
  ],
  toolTimedOut: ['L’outil {0} n’a pas terminé en {1} s.', 'Il travaille peut-être encore. Réessayez plus tard.'],
  toolCancelled: ['L’outil {0} a été arrêté avant la fin.', 'Redemandez pour le relancer.'],
  argumentsInvalid: [
    'Les valeurs données pour {0} ne conviennent pas : rien n’a été exécuté.',
    'Le modèle peut les corriger et refaire l’appel.',
  ],
  resultTooLarge: ['Le résultat de {0} dépasse {1} Mo.', 'Demandez-en moins.'],
  tooManyCalls: [
    'Le modèle a demandé plus de {0} appels à la fois : aucun n’a été exécuté.',
    'Procédez par petites étapes, ou essayez un modèle plus puissant.',
  ],
  tooManyToolsOffered: ['{0} propose plus de {1} outils.', 'Choisissez-en un autre, ou prévenez son propriétaire.'],
  roundLimit: [
    'Le modèle appelait encore des outils après {0} tours : l’échange a été arrêté.',
    'Procédez par petites étapes, ou essayez un modèle plus puissant.',
  ],

  modelNotSetUp: [
    'Reachy Panel ne sait pas où est ce modèle, ou lequel utiliser.',
    'Choisissez-en un dans les Réglages, ou ajoutez --endpoint et --model. Le modèle intégré s’appelle builtin.',
  ],
  modelUnreachable: [
    'Le modèle ({0}) est injoignable.',
    'S’il tourne sur cet ordinateur, lancez-le. Sinon, vérifiez votre connexion Internet.',
  ],
  modelKeyMissing: ['{0} a besoin d’une clé.', 'Collez-en une dans les Réglages, ou définissez {1}.'],
  modelKeyRejected: [
    '{0} n’a pas accepté la clé.',
    'Copiez la clé entière depuis votre compte et collez-la dans les Réglages.',
  ],
  modelCreditSpent: [
    'Votre compte chez {0} n’a plus de crédit.',
    'Ajoutez-y du crédit, ou choisissez un modèle qui tourne sur cet ordinateur.',
  ],
  modelRateLimited: ['{0} reçoit trop de requêtes.', 'Attendez une minute, puis redemandez.'],
  modelUnknown: ['{0} n’a aucun modèle nommé « {1} ».', 'Choisissez-en un dans la liste des Réglages.'],
  modelWithoutTools: [
    'Le modèle « {0} » ne sait pas utiliser d’outils.',
    'Choisissez un modèle capable d’appeler des outils, ou décochez-les tous.',
  ],
  modelContextFull: [
    'Les instructions, les outils et le message sont trop longs pour le modèle « {0} ».',
    'Raccourcissez les instructions, décochez des outils, ou donnez au modèle un contexte plus grand.',
  ],
  modelCutOff: [
    'La réponse du modèle a été coupée.',
    'Redemandez. Si cela se reproduit, demandez quelque chose de plus court.',
  ],
  modelSilent: [
    'Le modèle ({0}) a cessé de répondre.',
    'Redemandez. Si cela se reproduit, redémarrez-le ou choisissez-en un autre.',
  ],
  modelNotChat: [
    '{0} ne répond pas comme un modèle de conversation.',
    'Vérifiez l’adresse dans les Réglages. Elle se termine en général par /v1.',
  ],
  modelFailed: ['{0} n’a pas pu répondre.', 'Redemandez. Si cela se reproduit, choisissez un autre modèle.'],
  modelIgnoredTool: [
    'Le modèle répond, mais n’a pas utilisé l’outil demandé.',
    'Vous pouvez discuter avec lui, mais il risque d’ignorer les outils de Reachy. Dans ce cas, choisissez un modèle plus grand.',
  ],
  modelMayCut: [
    'Ce profil demande environ {0} tokens, et le serveur n’a peut-être de place que pour {1}. Il couperait les instructions sans prévenir.',
    'Agrandissez le contexte du modèle sur le serveur (OLLAMA_CONTEXT_LENGTH dans Ollama) et indiquez-le dans les Réglages, ou décochez des outils.',
  ],

  builtInMissing: [
    'Le modèle intégré n’est pas encore téléchargé (il reste {0} Mo).',
    'Téléchargez-le dans les Réglages, ou lancez : reachy-panel models download',
  ],
  builtInDamaged: [
    'Un modèle dans {0} est abîmé.',
    'Cliquez sur Vérifier et réparer dans les Réglages, ou lancez : reachy-panel models download',
  ],
  downloadFailed: [
    'Le téléchargement depuis Hugging Face s’est interrompu.',
    'Vérifiez votre connexion Internet et réessayez. Il reprend là où il s’est arrêté.',
  ],
  downloadDamaged: [
    '{0} n’est pas arrivé tel qu’il a été publié et a été supprimé.',
    'Réessayez. Si cela se reproduit, quelque chose sur ce réseau modifie les téléchargements.',
  ],
  downloadBusy: ['Un modèle est déjà en cours de téléchargement.', 'Attendez la fin, ou mettez-le en pause.'],

  speechMissing: [
    'Les modèles vocaux ne sont pas encore téléchargés (il reste {0} Mo).',
    'Cliquez sur le micro dans la fenêtre, ou lancez : reachy-panel models download',
  ],
  microphoneMissing: ['Aucun micro n’a été trouvé.', 'Branchez-en un, ou choisissez-en un dans les Réglages.'],
  speakerMissing: ['Aucun haut-parleur n’a été trouvé.', 'Branchez-en un, ou choisissez-en un dans les Réglages.'],
  soundStandIn: [
    'L’appareil choisi dans les Réglages est inutilisable : « {0} » le remplace.',
    'Branchez-le, ou choisissez-en un autre dans les Réglages.',
  ],
  soundFailed: [
    'Impossible d’utiliser l’appareil « {0} ».',
    'Fermez les autres programmes qui l’occupent, vérifiez que Reachy Panel a le droit de l’utiliser, ou choisissez-en un autre dans les Réglages.',
  ],
  microphoneSilent: [
    'Le micro « {0} » n’a capté aucun son.',
    'Vérifiez qu’il n’est pas coupé et que Reachy Panel a le droit de l’utiliser, ou choisissez-en un autre.',
  ],
  audioUnreadable: [
    '{0} n’est pas un fichier son lisible.',
    'Enregistrez-le en WAV, MP3, FLAC, Ogg Vorbis, M4A ou AIFF.',
  ],
  audioTooLong: ['{0} dure plus de {1} minutes.', 'Ne gardez que la question.'],
  noSpeechHeard: [
    'Aucun mot n’a pu être compris dans {0}.',
    'Enregistrez à nouveau, plus près du micro et en anglais.',
  ],
  voiceInUse: [
    'Le micro est activé, ou un autre test de son est en cours.',
    'Désactivez-le ou patientez, puis réessayez.',
  ],
  voiceEnglishOnly: [
    'La voix de cet ordinateur ne parle qu’anglais, et ce profil répond dans une autre langue ({0}).',
    'Choisissez une voix en ligne dans les Réglages, ou effacez la langue du profil.',
  ],
  voiceIdle: [
    'Personne n’a parlé depuis un moment : le micro a été désactivé et la liaison avec {0} coupée.',
    'Réactivez-le pour poursuivre la conversation.',
  ],
  voiceSignInNeeded: [
    'Le service vocal de Hugging Face vous demande de vous identifier.',
    'Collez un jeton Hugging Face dans les Réglages, ou définissez HF_TOKEN.',
  ],
  voiceServiceFull: [
    '{0} n’a pas de place pour une autre conversation en ce moment.',
    'Réessayez dans environ {1} secondes, ou utilisez la voix de cet ordinateur.',
  ],
  voiceLinkLost: [
    'La liaison avec {0} a été coupée avant la fin de la réponse.',
    'Elle se rétablit toute seule et garde la conversation. Répétez votre phrase.',
  ],
  voiceNotRealtime: [
    '{0} répond, mais pas comme un service vocal en temps réel.',
    'Vérifiez l’adresse. Elle se termine en général par /v1/realtime.',
  ],

  noChecks: [
    'Le profil « {0} » n’a pas de tests.',
    'Ajoutez-en un dans Débogage, ou écrivez checks.toml dans le dossier du profil.',
  ],
  checkInvalid: ['Le test n’a pas été enregistré : {0}.', 'Corrigez-le et enregistrez à nouveau.'],
  checkToolUnknown: ['Un test attend {0}, qui n’est pas installé.', 'Ajoutez son Space, ou corrigez l’identifiant.'],
  rehearsalCancelled: ['L’opération a été annulée.', 'Rien n’a été modifié.'],
  recipeInvalid: [
    'L’outil combiné « {0} » ne peut pas fonctionner : {1}.',
    'Corrigez-le dans Spaces, ou dans combined_tools.json.',
  ],
  tooManyTools: ['{0} outils sont cochés, et ce modèle en accepte {1} au plus.', 'Décochez-en dans le profil.'],
  keyInvalid: [
    'Cela ne ressemble pas à une clé.',
    'Copiez-la à nouveau : une clé tient sur une ligne de lettres, de chiffres et de signes.',
  ],
  keyringFailed: ['Le trousseau du système a refusé la modification.', 'Déverrouillez le trousseau, puis réessayez.'],

  robotAddressInvalid: [
    '« {0} » n’est pas l’adresse d’un robot.',
    'Écrivez-la comme reachy-mini.local ou 192.168.1.20, ou choisissez le robot virtuel.',
  ],
  robotNoneFound: [
    'Aucun robot n’a répondu.',
    'Un Lite a besoin de son câble USB, de son alimentation et de son daemon sur cet ordinateur : ouvrez Reachy Mini Control ou lancez reachy-mini-daemon. Un Wireless doit être allumé et sur ce réseau.',
  ],
  robotNameUnknown: [
    'Aucun robot nommé {0} n’est sur ce réseau.',
    'Allumez-le et attendez une minute. Un Wireless neuf doit d’abord être relié à votre Wi-Fi avec Reachy Mini Control. Ou tapez son adresse IP.',
  ],
  robotUnreachable: [
    'Le robot à l’adresse {0} ne répond pas.',
    'Vérifiez qu’il est allumé et sur le même réseau que cet ordinateur.',
  ],
  robotDaemonAbsent: [
    'Le daemon du robot ne tourne pas sur cet ordinateur ({0}).',
    'Branchez le Lite et son alimentation, puis ouvrez Reachy Mini Control ou lancez reachy-mini-daemon.',
  ],
  robotNotDaemon: [
    'Quelque chose répond à l’adresse {0}, mais ce n’est pas un Reachy Mini.',
    'Vérifiez l’adresse et le port, qui est en général 8000.',
  ],
  robotNotRunning: [
    'Le daemon à l’adresse {0} répond, mais n’a pas démarré les moteurs.',
    'Patientez un instant, ou choisissez Réveiller. En cas d’échec, vérifiez l’alimentation et le câble USB.',
  ],
  robotLinkLost: [
    'La liaison avec le robot a été coupée.',
    'Elle se rétablit toute seule. Sinon, vérifiez son alimentation et le réseau.',
  ],
  robotInUse: ['Un autre Reachy Panel de cet ordinateur utilise le robot.', 'Utilisez celui-là, ou fermez-le.'],
  robotHeld: [
    'L’application « {0} » utilise le robot : rien n’a bougé.',
    'Arrêtez-la depuis l’écran Robot, ou avec : reachy-panel robot stop-app',
  ],
  robotAsleep: [
    'Le robot dort ou ses moteurs sont coupés : rien n’a bougé.',
    'Réveillez-le avec le bouton Réveiller, ou avec : reachy-panel robot wake',
  ],
  robotRefused: ['Le robot a refusé.', 'Sa raison est dans le détail.'],
  robotInterrupted: ['Le robot a été arrêté, ou n’a pas fini à temps.', 'Réessayez.'],
  robotOutOfReach: [
    'Cette pose est hors de portée du robot ({0}) : rien n’a bougé.',
    'Demandez un mouvement plus petit.',
  ],
  robotQueueFull: ['Le robot a trop de mouvements en attente.', 'Laissez-le finir, ou arrêtez-le.'],
  robotWithoutCamera: [
    'Ce robot n’a pas de caméra en état de marche : il ne peut pas suivre un visage.',
    'Connectez un vrai robot dont le daemon a activé la caméra.',
  ],
  robotIsVirtual: ['Le robot virtuel n’a ni moteurs ni haut-parleur à régler.', 'Connectez un vrai robot.'],
  moveUnknown: ['Aucune danse ni émotion ne s’appelle « {0} ».', 'Choisissez-en une dans la galerie.'],

  nothingToImport: [
    '{0} ne contient ni profil, ni Spaces, ni souvenirs.',
    'Choisissez un dossier contenant instructions.txt ou profile.md, le dossier de l’application de conversation, ou un fichier .reachy.',
  ],
  archiveRefused: [
    '{0} n’est pas un profil partagé que l’on peut ouvrir sans risque.',
    'Demandez qu’il soit à nouveau partagé depuis Reachy Panel.',
  ],
  linkRefused: [
    '{0} est un lien vers un fichier situé ailleurs : son profil n’a pas été lu.',
    'Si vous lui faites confiance, mettez une copie de ce fichier à sa place.',
  ],
  olderFilesIgnored: [
    'Son instructions.txt diffère de son profile.md. C’est ce dernier, utilisé par l’application de conversation, qui est repris.',
    'Pour reprendre les anciens fichiers, déplacez d’abord profile.md.',
  ],
  scriptLeftBehind: [
    'Le fichier Python {0} n’est pas repris.',
    'Si vous lui faites confiance, copiez-le dans external_tools et autorisez-le là.',
  ],
  toolNotHere: [
    'Aucun outil ne s’appelle {0} ici : cette ligne ne fait rien.',
    'Remplacez-la ou supprimez-la dans le profil.',
  ],
  spaceNotHere: [
    'Le Space de {0} n’est pas installé ici : il ne peut pas être nommé.',
    'Ajoutez-le d’abord ici, ou ajoutez-le vous-même là-bas.',
  ],
  includeNotHere: [
    'Les instructions incluent [{0}], et ce texte partagé n’existe pas ici.',
    'Écrivez son texte à la place de cette ligne.',
  ],
  instructionsEmpty: [
    'Le profil « {0} » n’a pas d’instructions, et l’application de conversation en a besoin.',
    'Écrivez d’abord une phrase.',
  ],
  exportTargetTaken: ['{0} existe déjà et a été laissé tel quel.', 'Choisissez un autre nom, ou déplacez-le.'],
  serverStaysHere: [
    '{0} vient d’un serveur MCP configuré sur cet ordinateur et ne fonctionnera pas là-bas.',
    'Utilisez un Space qui fait la même chose.',
  ],
  combinedStaysHere: ['{0} est un outil combiné et ne fonctionnera pas là-bas.', 'Cochez les outils qui le composent.'],
  scriptStaysHere: [
    '{0} est un outil Python de cet ordinateur et ne fonctionnera pas là-bas.',
    'Copiez son fichier dans le dossier des outils externes, là-bas.',
  ],
  spaceTooOldForApp: [
    '{0} vient d’un Space dont le Gradio est trop ancien pour l’application de conversation.',
    'Demandez à son propriétaire de mettre Gradio à jour, ou choisissez un autre Space.',
  ],
  wordingStaysHere: [
    'La description reformulée et les exemples de {0} ne serviront pas là-bas.',
    'Dites dans les instructions quand l’utiliser.',
  ],
  voiceReplaced: [
    'L’application de conversation n’a pas de voix nommée {0} : {1} la remplace.',
    'Choisissez l’une des voix de Hugging Face pour décider vous-même.',
  ],
  appLacksTool: [
    'L’application de conversation n’a pas d’outil nommé {0}.',
    'Décochez-le, ou mettez l’application à jour.',
  ],
  appNeedsRobot: [
    'L’application de conversation tourne sur un vrai robot, et c’est le robot virtuel qui est choisi.',
    'Connectez un robot, ou exportez le profil dans un dossier.',
  ],
  appNotRunning: [
    'L’application de conversation n’est pas lancée à l’adresse {0}.',
    'Lancez-la depuis l’écran Robot, ou avec : reachy-panel robot app start',
  ],
  appNotInstalled: ['Ce robot n’a pas l’application de conversation.', 'Installez-la avec Reachy Mini Control.'],
  appTooOld: [
    'L’application de conversation du robot est antérieure à la version 1.0 et ne peut pas recevoir de profils.',
    'Mettez-la à jour, ou exportez le profil et copiez ce dossier dans son user_personalities.',
  ],
  appLocked: [
    'L’application de conversation du robot est verrouillée sur un profil.',
    'Installez l’application ordinaire pour changer ses profils.',
  ],
  appLinkLost: [
    'L’application de conversation à l’adresse {0} a cessé de répondre.',
    'Vérifiez qu’elle tourne toujours, puis réessayez.',
  ],
  appSpaceFailed: [
    'Le robot n’a pas pu ajouter le Space {0} : le profil n’a pas été envoyé.',
    'Vérifiez la connexion Internet du robot. Pour un Space privé, le robot doit être identifié sur Hugging Face.',
  ],
  appRefused: ['L’application de conversation du robot a refusé.', 'Sa raison est dans le détail.'],
  appDiffers: [
    'Le robot ne contient pas ce qui a été envoyé.',
    'Envoyez-le à nouveau. Le détail indique ce qui diffère.',
  ],
  pushNotAgreed: [
    '{0} a été laissé tel quel sur le robot.',
    'Pour le remplacer, regardez la différence et acceptez, ou ajoutez --yes.',
  ],
  noRobotCamera: ['Il n’y a pas de robot dont voir la caméra.', 'Connectez un vrai robot sur l’écran Robot.'],
  sensesOff: [
    'Le robot ne partage pas sa caméra, son micro et son haut-parleur ({0} ne répond pas).',
    'Fermez toute application qui les occupe, lancez son daemon sans --no-media, et ouvrez ce port dans le pare-feu.',
  ],
  sensesNotOffered: [
    'La caméra et le micro du robot n’ont pas démarré.',
    'Patientez un instant. S’ils restent éteints, vérifiez leurs câbles et redémarrez le robot.',
  ],
  sensesNotConnected: [
    'Le robot a proposé son image et son son, mais la connexion a échoué.',
    'Vérifiez que cet ordinateur est sur le réseau du robot, et qu’aucun pare-feu ni VPN ne bloque l’UDP entre eux.',
  ],
  sensesLinkLost: [
    'La liaison image et son du robot a été coupée.',
    'Elle se rétablit toute seule. Sinon, vérifiez l’alimentation du robot et le réseau.',
  ],
  sensesWithoutCamera: [
    'Le robot n’a pas trouvé sa caméra.',
    'Vérifiez le câble de la caméra, puis redémarrez le robot.',
  ],
  sensesWithoutH264: [
    'Le robot ne propose pas son image en H.264, le seul format vidéo que lit Reachy Panel.',
    'Mettez le robot à jour. Pour un Lite, installez le module x264 ou OpenH264 de GStreamer là où tourne son daemon.',
  ],
  sensesNoPicture: [
    'Aucune image n’est arrivée du robot à temps.',
    'Réessayez. Si cela se reproduit, rapprochez le robot du routeur Wi-Fi.',
  ],

  cameraMissing: ['Cet ordinateur n’a pas de caméra.', 'Branchez une webcam.'],
  cameraFailed: [
    'La caméra n’a donné aucune image.',
    'Fermez les autres programmes qui l’utilisent, et vérifiez que Reachy Panel a le droit de s’en servir.',
  ],
  factInvalid: ['Un souvenir doit compter de 1 à {0} caractères.', 'Dites-le en une courte phrase.'],
  memoryFull: ['La mémoire est pleine, avec {0} souvenirs.', 'Effacez-en un qui ne compte plus.'],

  pythonMissing: [
    'Les outils locaux ont besoin de Python, et « {0} » est introuvable.',
    'Installez Python 3, ou indiquez-le dans REACHY_PANEL_PYTHON.',
  ],
  pythonPackageMissing: [
    '{0} a besoin du paquet Python « {1} ».',
    'Installez-le avec pip, ou indiquez dans REACHY_PANEL_PYTHON un Python qui l’a.',
  ],
  localToolFailed: ['{0} a échoué : {1}.', 'Corrigez le fichier, puis autorisez-le à nouveau.'],
  localToolMissing: [
    '{0} n’est pas un outil local.',
    'Placez le fichier .py dans external_tools ou dans le dossier d’un profil, et nommez-le à partir de là, comme external_tools/mine.py.',
  ],
  localToolExists: ['{0} existe déjà.', 'Choisissez un autre nom.'],
  localToolNameInvalid: [
    'Cela ne peut pas être le nom d’un outil.',
    'Utilisez jusqu’à 64 lettres de A à Z, chiffres et tirets bas simples.',
  ],
  localToolNotAgreed: [
    '{0} n’a pas été autorisé : rien n’en a été exécuté.',
    'Répondez yes dans un terminal, ou ajoutez --yes.',
  ],
};

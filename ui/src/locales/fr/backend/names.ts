export const names = {
  // Built-in tools
  move_head: 'Tourner la tête',
  sweep_look: 'Regarder autour',
  dance: 'Danser',
  stop_dance: 'Arrêter la danse',
  play_emotion: 'Exprimer une émotion',
  stop_emotion: 'Arrêter l’émotion',
  head_tracking: 'Suivre un visage',
  idle_do_nothing: 'Ne rien faire',
  go_to_sleep: 'S’endormir',
  camera: 'Caméra',
  remember: 'Retenir',
  forget: 'Oublier',
  task_status: 'État des tâches',
  task_cancel: 'Annuler une tâche',
  weather_and_events: 'Météo et sorties',

  // The tools of the featured Spaces
  get_weather: 'Consulter la météo',
  search_web: 'Chercher sur le Web',
  get_time: 'Donner l’heure',

  // What those tools are asked with
  direction: 'Direction',
  move: 'Mouvement',
  repeat: 'Répétitions',
  emotion: 'Émotion',
  enabled: 'Activé',
  reason: 'Raison',
  question: 'Question',
  fact: 'Souvenir',
  query: 'Recherche',
  town: 'Ville',
  location: 'Lieu',
  max_results: 'Résultats au plus',
  timezone: 'Fuseau horaire',
  compare_timezone: 'Fuseau à comparer',

  // What a forecast holds
  conditions: 'Conditions',
  temperature: 'Température',
  high: 'Maximum',
  low: 'Minimum',
  rain_chance: 'Risque de pluie',
};
